import type { CreateTableBuilder, Kysely } from 'kysely';
import { required, workspaceSchema } from './workspace-schema.ts';

export async function peopleAndLedgerStream(db: Kysely<unknown>): Promise<void> {
  const withTexts = (name: string, columns: string[], optional: string[]) =>
    [...columns, 'created_at', ...optional].reduce<CreateTableBuilder<string, string>>(
      (built, column) => built.addColumn(column, 'text', optional.includes(column) ? undefined : required),
      workspaceSchema(db).table(name),
    );
  await withTexts('people', ['id', 'name', 'handle', 'group_names', 'chat'], ['removed_at'])
    .addPrimaryKeyConstraint('people_key', ['workspace_id', 'handle'])
    .execute();
  await withTexts('ledger_streams', ['id', 'host', 'cursors'], ['delivered_at', 'fault', 'failing_since', 'retry_at'])
    .addColumn('delivered', 'bigint', required)
    .addColumn('lost', 'bigint', required)
    .addPrimaryKeyConstraint('ledger_streams_key', ['workspace_id'])
    .execute();
  await db.schema
    .alterTable('api_keys')
    .addColumn('owner', 'text')
    .execute()
    // SQLite runs a step again after a crash, and has no "if not exists" for a column.
    .catch((error) => /duplicate column/.test(String(error)) || Promise.reject(error));
}
