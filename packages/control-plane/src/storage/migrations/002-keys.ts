import type { Kysely } from 'kysely';
import { required, workspaceSchema } from './workspace-schema.ts';

export async function keys(db: Kysely<unknown>): Promise<void> {
  const { table, index } = workspaceSchema(db);
  const steps = [
    table('api_keys')
      .addColumn('hash', 'text', (column) => column.primaryKey())
      .addColumn('id', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('role', 'text', required)
      .addColumn('prefix', 'text', required)
      .addColumn('created_by', 'text', required)
      .addColumn('created_at', 'text', required)
      .addColumn('revoked_at', 'text'),
    index('api_keys_by_id', 'api_keys').column('id'),
  ];
  for (const step of steps) await step.execute();
}
