import type { StateLayout } from '@checkrein/sdk/local';
import { ControlFiles } from '@checkrein/sdk/world';
import type { Records } from '../guard/records.ts';
import { storable } from '../incognito/entries.ts';
import { policiesInCopy } from '../policy/policy-source.ts';
import { sessionTable } from '../sessions/session-table.ts';
import { settingsTable } from '../sessions/settings-table.ts';
import { stateTable } from '../sessions/state-table.ts';
import type { Store } from '../storage/schema.ts';
import { spoolDraft, spooledSession, spoolSession } from './spool.ts';

/** Writes to the spool alone. It reads the database if it can, but that may be the very thing that is broken. */
export function spoolRecords(layout: StateLayout): Records {
  const stored = <T>(read: (store: Store) => Promise<T>) =>
    import('../storage/sqlite.ts').then(({ readSqlite }) => readSqlite(layout.database, read)).catch(() => undefined);
  return {
    append: async (draft) => spoolDraft(layout, storable(draft)),
    sessions: {
      find: async (id) => spooledSession(layout, id) ?? stored((store) => sessionTable(store).find(id)),
      save: async (session) => spoolSession(layout, session),
    },
    controls: new ControlFiles(layout.folder),
    // What was stored still holds, such as a spent budget. Nothing is added to it.
    states: {
      list: async (kind) => (await stored((store) => stateTable(store).list(kind))) ?? [],
      find: (kind, id) => stored((store) => stateTable(store).find(kind, id)),
      save: async () => {},
    },
    policies: policiesInCopy(layout.folder),
    settings: {
      find: (path) => stored((store) => settingsTable(store).find(path)),
      // The daemon reads the files again at the next session that it sees.
      save: async () => {},
    },
  };
}
