import type { CreateTableBuilder, Kysely } from 'kysely';
import { required, workspaceSchema } from './workspace-schema.ts';

export async function devices(db: Kysely<unknown>): Promise<void> {
  const { table } = workspaceSchema(db);
  const withTexts = (name: string, columns: string[]) =>
    columns.reduce<CreateTableBuilder<string, string>>(
      (built, column) => built.addColumn(column, 'text', required),
      table(name),
    );
  const steps = [
    withTexts('device_invites', ['id', 'hash', 'owner', 'created_by', 'created_at', 'expires_at'])
      .addColumn('silent_after_hours', 'double precision', required)
      .addPrimaryKeyConstraint('device_invites_key', ['workspace_id', 'id'])
      .addUniqueConstraint('device_invites_by_hash', ['hash']),
    withTexts('devices', ['id', 'hash', 'name', 'owner', 'state', 'version', 'chain', 'last_contact_at', 'created_at'])
      .addColumn('policy_hash', 'text')
      .addColumn('doctor', 'text')
      .addColumn('ended_at', 'text')
      .addColumn('excluded_folders', 'integer', required)
      .addColumn('silent_after_hours', 'double precision', required)
      .addColumn('shipped_through', 'bigint', required)
      .addColumn('shipped_entries', 'bigint', required)
      .addColumn('lost_entries', 'bigint', required)
      .addPrimaryKeyConstraint('devices_key', ['workspace_id', 'id'])
      .addUniqueConstraint('devices_by_hash', ['hash']),
    withTexts('device_bundles', ['signing_key', 'hash'])
      .addColumn('version', 'bigint', required)
      .addPrimaryKeyConstraint('device_bundles_key', ['workspace_id']),
  ];
  for (const step of steps) await step.execute();
}
