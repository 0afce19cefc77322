import type { Kysely } from 'kysely';
import { required, workspaceSchema } from './workspace-schema.ts';

export async function controls(db: Kysely<unknown>): Promise<void> {
  await workspaceSchema(db)
    .table('controls')
    .addColumn('revision', 'integer', required)
    .addColumn('state', 'text', required)
    .addPrimaryKeyConstraint('controls_key', ['workspace_id'])
    .execute();
}
