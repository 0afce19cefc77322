import type { Kysely } from 'kysely';
import { required, workspaceSchema } from './workspace-schema.ts';

export async function policyVersions(db: Kysely<unknown>): Promise<void> {
  await ['text', 'document', 'hash', 'note', 'created_by', 'created_at']
    .reduce((built, column) => built.addColumn(column, 'text', required), workspaceSchema(db).table('policy_versions'))
    .addColumn('version', 'integer', required)
    .addPrimaryKeyConstraint('policy_versions_key', ['workspace_id', 'version'])
    .execute();
}
