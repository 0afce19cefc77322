import type { Kysely } from 'kysely';
import { required, workspaceSchema } from './workspace-schema.ts';

export async function policiesVaultCapabilities(db: Kysely<unknown>): Promise<void> {
  const { table, index } = workspaceSchema(db);
  const dated = (name: string) =>
    table(name).addColumn('created_at', 'text', required).addColumn('updated_at', 'text', required);
  const steps = [
    dated('policies')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('name', 'text', required)
      .addColumn('policy_type', 'text', required)
      .addColumn('rules', 'text', required)
      .addColumn('active', 'integer', required)
      .addColumn('agent_ids', 'text')
      .addColumn('created_by', 'text', required)
      .addColumn('revision', 'text', required),
    index('policies_by_name', 'policies').column('name').unique(),
    dated('vault_secrets')
      .addColumn('name', 'text', required)
      .addColumn('agent', 'text', required)
      .addColumn('key_id', 'text', required)
      .addColumn('sealed', 'text', required)
      .addColumn('terms', 'text', required)
      .addPrimaryKeyConstraint('vault_secrets_key', ['workspace_id', 'name', 'agent']),
    dated('capabilities')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('slug', 'text', required)
      .addColumn('definition', 'text', required)
      .addColumn('failures', 'integer', required)
      .addColumn('last_call_at', 'text'),
    index('capabilities_by_slug', 'capabilities').column('slug').unique(),
    table('capability_replies')
      .addColumn('key_hash', 'text', required)
      .addColumn('status', 'integer', required)
      .addColumn('body', 'text', required)
      .addColumn('created_at', 'text', required)
      .addPrimaryKeyConstraint('capability_replies_key', ['workspace_id', 'key_hash']),
    index('capability_replies_by_time', 'capability_replies').column('created_at'),
  ];
  for (const step of steps) await step.execute();
}
