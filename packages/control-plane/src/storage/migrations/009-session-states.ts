import type { Kysely } from 'kysely';
import { required, workspaceSchema } from './workspace-schema.ts';

export async function sessionStates(db: Kysely<unknown>): Promise<void> {
  const { table, index } = workspaceSchema(db);
  await ['kind', 'id', 'seen_at', 'account', 'state']
    .reduce((built, column) => built.addColumn(column, 'text', required), table('session_states'))
    .execute();
  await index('session_states_by_id', 'session_states').columns(['kind', 'id']).unique().execute();
}
