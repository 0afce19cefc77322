import { type ControlState, NO_CONTROLS } from '@checkrein/hooks-core';
import { onceATurn } from '../storage/once-a-turn.ts';
import type { Store } from '../storage/schema.ts';

export interface ControlsRow {
  workspace_id: string;
  revision: number;
  /** JSON. */
  state: string;
}

/** Where a workspace's controls are kept: files on a laptop, a row on a server. */
export interface ControlStore {
  read(): ControlState | Promise<ControlState>;
  /** `update` returns the lists that change. It may be called again if another server came first. */
  change(update: (state: ControlState) => Partial<ControlState>): void | Promise<void>;
}

export function controlsInDatabase({ db, workspace }: Store): ControlStore {
  let known = { revision: 0, state: NO_CONTROLS };
  const rows = db.selectFrom('controls').selectAll().where('workspace_id', '=', workspace);
  const newerThan = (revision: number) => rows.where('revision', '>', revision).compile();
  let newer = newerThan(0);

  // Each call looks, so that a halt on one server holds at once on the others.
  async function current() {
    const [row] = (await db.executeQuery(newer)).rows;
    if (row && row.revision > known.revision) {
      known = { revision: row.revision, state: JSON.parse(row.state) };
      newer = newerThan(row.revision);
    }
    return known;
  }

  // Calls that arrive together share a look, unless a change was made here between them.
  let changesMade = 0;
  const look = onceATurn<number, typeof known>(current);

  return {
    read: async () => (await look(changesMade)).state,
    async change(update) {
      for (;;) {
        const { revision, state } = await current();
        const changes = update(state);
        if (Object.keys(changes).length === 0) return;
        const next = { revision: revision + 1, state: JSON.stringify({ ...state, ...changes }) };
        const stored = await db
          .insertInto('controls')
          .values({ workspace_id: workspace, ...next })
          .onConflict((row) => row.column('workspace_id').doUpdateSet(next).where('controls.revision', '=', revision))
          .returning('revision')
          .executeTakeFirst();
        if (!stored) continue;
        changesMade++;
        return;
      }
    },
  };
}
