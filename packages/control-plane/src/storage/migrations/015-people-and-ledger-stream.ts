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
  await workspaceSchema(db).addText('api_keys', 'owner');
}
