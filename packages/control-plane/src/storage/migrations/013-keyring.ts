import type { Kysely } from 'kysely';
import { required, workspaceSchema } from './workspace-schema.ts';

export async function keyring(db: Kysely<unknown>): Promise<void> {
  await workspaceSchema(db)
    .table('keyring')
    .addColumn('salt', 'text', required)
    .addColumn('sealed', 'text', required)
    .addPrimaryKeyConstraint('keyring_key', ['workspace_id'])
    .execute();
}
