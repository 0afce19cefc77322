import { setTimeout as sleep } from 'node:timers/promises';
import { actionRecord } from '../actions/action-row.ts';
import { actionsIn } from '../actions/action-table.ts';
import { log } from '../daemon/log.ts';
import type { WorkspaceEvent } from '../workspaces/event-bus.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { Workspaces } from '../workspaces/workspaces.ts';

const MAX_REQUESTS = 1000;
const RETRY_MS = 250;
const MAX_TRIES = 20;

async function requestsChangedSince({ store }: Workspace, since: Date): Promise<WorkspaceEvent[]> {
  const rows = await actionsIn(store)
    .where('approval_expires_at', 'is not', null)
    .where('updated_at', '>=', since.toISOString())
    .orderBy('updated_at', 'desc')
    .limit(MAX_REQUESTS)
    .execute();
  return rows.reverse().map((row) => ({
    name: row.status === 'pending_approval' ? 'action.created' : 'action.updated',
    data: actionRecord(row),
  }));
}

/** The pool may still hold connections that died with the listener's. */
async function persistently<T>(read: () => Promise<T>, closing: AbortSignal): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await read();
    } catch (error) {
      if (tries === MAX_TRIES) throw error;
      await sleep(RETRY_MS, undefined, { signal: closing });
    }
  }
}

/** After a gap in the events, tells this instance's listeners of the controls, policies and answers as they now stand. */
export function catchUpAfterGaps(workspaces: Workspaces, closing: AbortSignal): void {
  workspaces.cluster.gaps.add(({ since, replay }) => {
    async function catchUp(workspace: Workspace): Promise<void> {
      replay(workspace.id, { name: 'resync', data: {} });
      for (const name of ['controls.updated', 'policy.updated'])
        replay(workspace.id, { name, data: { change: 'resync' } });
      for (const event of await persistently(() => requestsChangedSince(workspace, since), closing))
        replay(workspace.id, event);
    }
    persistently(() => workspaces.all(), closing)
      .then((all) => Promise.all(all.map(catchUp)))
      .catch((error) => closing.aborted || log(error));
  });
}
