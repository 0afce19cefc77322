import type { Kysely } from 'kysely';
import { required, workspaceSchema } from './workspace-schema.ts';

export async function pseudonyms(db: Kysely<unknown>): Promise<void> {
  await ['key_id', 'sealed', 'created_at']
    .reduce((built, column) => built.addColumn(column, 'text', required), workspaceSchema(db).table('pseudonyms'))
    .addColumn('pseudonym', 'text', required)
    .addPrimaryKeyConstraint('pseudonyms_key', ['workspace_id', 'pseudonym'])
    .execute();
  await workspaceSchema(db).index('pseudonyms_by_age', 'pseudonyms').column('created_at').execute();
}
