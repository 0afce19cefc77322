import { prepared } from '../storage/prepared.ts';
import type { Store } from '../storage/schema.ts';
import type { Session } from './session.ts';

const MAX_SESSIONS = 20_000;

export function sessionTable(store: Store) {
  const { db, workspace } = store;
  const sessions = db.selectFrom('sessions').where('workspace_id', '=', workspace);
  const select = prepared(store, ({ id }: { id: string }) => sessions.selectAll().where('id', '=', id));
  const upsert = prepared(store, (row: { id: string; start: string; root: string | null; at: string }) =>
    db
      .insertInto('sessions')
      .values({ workspace_id: workspace, id: row.id, start_folder: row.start, project_root: row.root, seen_at: row.at })
      .onConflict((conflict) => conflict.columns(['workspace_id', 'id']).doUpdateSet({ seen_at: row.at })),
  );

  return {
    async find(id: string): Promise<Session | undefined> {
      const [row] = await select({ id });
      return row && { id, startFolder: row.start_folder, projectRoot: row.project_root ?? undefined };
    },

    /** A session that is already known keeps its folders. */
    async save({ id, startFolder, projectRoot }: Session): Promise<void> {
      await upsert({ id, start: startFolder, root: projectRoot ?? null, at: new Date().toISOString() });
    },

    /** Forgets all but the most recently seen. */
    async prune(keep = MAX_SESSIONS): Promise<void> {
      const kept = sessions.select('id').orderBy('seen_at', 'desc').limit(keep);
      await db.deleteFrom('sessions').where('workspace_id', '=', workspace).where('id', 'not in', kept).execute();
    },
  };
}
