import { isInScope } from '@checkrein/hooks-core';
import { actionsIn } from '../actions/action-table.ts';
import { cancelUnclaimed } from '../actions/cancel.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';

const carriedOut = perWorkspace(() => ({ upTo: '' }));

/** Cancels the requests and unused approvals that a halt with `kill` has met, once for each such halt. */
export async function cancelHalted(workspace: Workspace): Promise<void> {
  const done = carriedOut(workspace);
  const { halts } = await workspace.guard.records.controls.read();
  const kills = halts.filter(({ kill, at }) => kill && at > done.upTo);
  if (kills.length === 0) return;
  const open = await actionsIn(workspace.store)
    .where('status', 'in', ['pending_approval', 'running'])
    .where('retry_key', 'is not', null)
    .where('execution_attempt_id', 'is', null)
    .execute();
  for (const { action_id, agent_id, session_id } of open) {
    if (!kills.some((halt) => isInScope(halt, { agent: agent_id, session: session_id ?? '' }))) continue;
    await cancelUnclaimed(workspace, action_id, 'halt', 'Cancelled by a halt');
  }
  done.upTo = kills.at(-1)?.at ?? '';
}
