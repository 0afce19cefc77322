import type { ApprovalWait } from '@checkrein/sdk/wire';
import type { ActionRow } from '../actions/action-row.ts';
import { currentAction } from '../actions/sweep.ts';
import type { Workspace } from '../workspaces/workspace.ts';

/** No event tells of expiry, and another server's may be lost. */
const RECHECK_MS = 1000;

export function approvalState({
  status,
  approved_by,
  retry_key,
  execution_attempt_id,
}: ActionRow): ApprovalWait['state'] {
  if (status === 'pending_approval') return 'pending';
  if (status === 'expired') return 'expired';
  if (status === 'blocked' || (status === 'cancelled' && !execution_attempt_id)) return 'denied';
  return approved_by !== null || retry_key === null ? 'approved' : 'denied';
}

/** Resolves with the action once it is no longer held, when the time is up, or when any of `signals` aborts. */
export async function waitForAnswer(
  workspace: Workspace,
  id: string,
  timeoutMs: number,
  signals: readonly AbortSignal[],
): Promise<ActionRow> {
  const deadline = performance.now() + timeoutMs;
  let wake = () => {};
  let timer: NodeJS.Timeout | undefined;
  const onAbort = () => wake();
  const unsubscribe = workspace.events.subscribe(({ name, data }) => {
    if (name === 'action.updated' && (data as Pick<ActionRow, 'action_id'>).action_id === id) wake();
  });
  for (const signal of signals) signal.addEventListener('abort', onAbort);
  try {
    for (;;) {
      // Set before the read, so that an answer during it is not missed.
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const row = await currentAction(workspace, id);
      const left = deadline - performance.now();
      if (row.status !== 'pending_approval' || left <= 0 || signals.some((signal) => signal.aborted)) return row;
      timer = setTimeout(wake, Math.min(left, RECHECK_MS));
      await woken;
      clearTimeout(timer);
    }
  } finally {
    unsubscribe();
    for (const signal of signals) signal.removeEventListener('abort', onAbort);
  }
}
