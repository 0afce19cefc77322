import type { GuardSettings } from '@checkrein/hooks-core';
import type { Store } from '../storage/schema.ts';

const MAX_FILES = 5000;

/** What each host settings file last meant for the guard, against which a mid-run change is compared. */
export function settingsTable({ db, workspace }: Store) {
  const files = db.selectFrom('host_settings').where('workspace_id', '=', workspace);
  return {
    async find(path: string): Promise<GuardSettings | undefined> {
      const row = await files.select('settings').where('path', '=', path).executeTakeFirst();
      return row && JSON.parse(row.settings);
    },

    async save(path: string, settings: GuardSettings): Promise<void> {
      const values = { settings: JSON.stringify(settings), seen_at: new Date().toISOString() };
      await db
        .insertInto('host_settings')
        .values({ workspace_id: workspace, path, ...values })
        .onConflict((conflict) => conflict.columns(['workspace_id', 'path']).doUpdateSet(values))
        .execute();
    },

    async prune(): Promise<void> {
      const kept = files.select('path').orderBy('seen_at', 'desc').limit(MAX_FILES);
      await db
        .deleteFrom('host_settings')
        .where('workspace_id', '=', workspace)
        .where('path', 'not in', kept)
        .execute();
    },
  };
}
