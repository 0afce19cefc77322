import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Call, World } from '@checkrein/hooks-core';
import { isIncognito } from '@checkrein/sdk/acts';
import { remoteWorld } from '@checkrein/sdk/world';
import type { Entry } from '../ledger/entry.ts';
import { entryOf } from '../ledger/row.ts';
import { actionIn } from '../ledger/scan.ts';
import { after, DAY_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';

const SAMPLE = 5000;
const CALLS_PER_TURN = 20;
export const MAX_LISTED = 200;

export interface PastCall {
  entry: Entry;
  call: Call;
  /** The disk is no longer as it was, so none is read. */
  world: World;
}

/** The newest calls of some days, oldest first. Hooks are answered in between. */
export async function* pastCalls({ store, now }: Workspace, days: number): AsyncGenerator<PastCall> {
  const rows = await store.db
    .selectFrom('ledger_entries')
    .selectAll()
    .where((row) => row.and({ workspace_id: store.workspace, kind: 'call' }))
    .where('at', '>', after(now(), -days * DAY_MS))
    .orderBy('at', 'desc')
    .orderBy('seq', 'desc')
    .limit(SAMPLE)
    .execute();
  for (const [at, row] of rows.reverse().entries()) {
    if (at % CALLS_PER_TURN === 0) await nextTurn();
    if (isIncognito(row.session)) continue;
    const entry = entryOf(row);
    const { agent, session, cwd, tool, project, input } = entry;
    const action = actionIn(entry) ?? { kind: 'other', input: input || undefined };
    yield { entry, call: { agent, session, cwd, tool, action }, world: remoteWorld(project ?? (cwd || '/')) };
  }
}
