import type { ActionCreate, ActionCreated } from '@checkrein/sdk/wire';
import { findDecision } from '../guard/decisions.ts';
import { type Caller, propose, recordAction, replayOf } from '../guard/propose.ts';
import { ApiError, invalid } from '../http/api-error.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type ActionRow, actionRecord } from './action-row.ts';
import { updateAction } from './outcome.ts';

const replay = (row: ActionRow): ActionCreated => ({
  action: actionRecord(row),
  action_id: row.action_id,
  idempotent_replay: true,
});

/**
 * Guards and records an action. Its status is `blocked`, `pending_approval`, or else the one asked for.
 * A request with the status `pending_approval` is held whatever the policy says, and passes once it is approved.
 */
export async function createAction(
  workspace: Workspace,
  caller: Caller,
  request: ActionCreate,
  origin: 'record' | 'invoke' = 'record',
): Promise<ActionCreated> {
  const { action_type, guard_decision_id, status } = request;
  if (action_type === 'containment_promote') {
    throw new ApiError(400, 'action_type: containment_promote is reserved', { code: 'RESERVED_ACTION_TYPE' });
  }
  if (guard_decision_id && !(await findDecision(workspace.store, guard_decision_id))) {
    throw invalid('guard_decision_id: there is no such decision');
  }
  const first = await replayOf(workspace, request);
  if (first) return replay(first);

  const proposed = await propose(workspace, caller, request);
  const { row, security, isReplay } = await recordAction(workspace, caller, request, proposed, origin);
  if (isReplay) return replay(row);
  // To record an approved call as done spends its approval.
  const closes = proposed.earlier?.state === 'approved' && (status === 'completed' || status === 'failed');
  const action = closes
    ? (await updateAction(workspace, caller.principal, row.action_id, request)).action
    : actionRecord(row);
  return { action, action_id: row.action_id, decision: { ...proposed.response, action_id: row.action_id }, security };
}
