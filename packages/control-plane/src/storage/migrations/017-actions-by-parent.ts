import { type Kysely, sql } from 'kysely';
import { workspaceSchema } from './workspace-schema.ts';

export async function actionsByParent(db: Kysely<unknown>): Promise<void> {
  await workspaceSchema(db)
    .index('actions_by_parent', 'actions')
    .columns(['parent_action_id', 'created_at'])
    .where(sql<boolean>`parent_action_id is not null`)
    .execute();
}
