import { randomUUID } from 'node:crypto';
import type { ActionCreate, ActionCreated, ActionStatus, InvokeResult } from '@checkrein/sdk/wire';
import { claimAction } from '../actions/claim.ts';
import { createAction } from '../actions/create.ts';
import { currentAction } from '../actions/sweep.ts';
import { reasonsOf } from '../guard/guard-response.ts';
import type { Caller } from '../guard/propose.ts';
import { ApiError } from '../http/api-error.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { InvokeReply } from './replies.ts';

const STATES: Partial<Record<ActionStatus, InvokeResult['execution_state']>> = {
  completed: 'completed',
  failed: 'failed',
};

function stopped(
  status: InvokeReply['status'],
  error: string,
  action_id: string,
  message: string,
  more = {},
): InvokeReply {
  return { status, body: { success: false, error, action_id, message, execution_state: 'not_started', ...more } };
}

/** The answer to a request whose call another request has taken. */
export function takenElsewhere(actionId: string, status: ActionStatus = 'running'): InvokeReply {
  const message = 'Another request has taken this call. Read the action to see what came of it.';
  return stopped(409, 'execution_claim_conflict', actionId, message, {
    execution_state: STATES[status] ?? 'unknown',
    retry_safe: false,
  });
}

function obstacle({ action, action_id, decision }: ActionCreated): InvokeReply | undefined {
  if (action.execution_attempt_id) return takenElsewhere(action_id, action.status);
  if (action.status === 'running') return undefined;
  if (action.status === 'blocked') {
    const reasons = reasonsOf(action.findings);
    const matched_policies = decision?.matched_policies ?? action.findings.map(({ rule }) => rule);
    return stopped(403, 'blocked_by_policy', action_id, reasons.join('; '), {
      guard_decision: { decision: 'block', reasons, matched_policies },
    });
  }
  if (action.status === 'pending_approval') {
    const lines = [
      'A person has to approve this call. Then send the same request again.',
      ...(decision?.warnings ?? []),
    ];
    return stopped(202, 'pending_approval', action_id, lines.join(' '));
  }
  return action.denied_by
    ? stopped(403, 'approval_denied', action_id, action.approval_reasoning ?? 'A person denied this call.')
    : stopped(
        409,
        'execution_claim_conflict',
        action_id,
        `The action is ${action.status}. Ask again with a new idempotency key.`,
      );
}

/** Guards, records and claims a call. Returns its action's id if it may be made now, and else the reply. */
export async function admit(
  workspace: Workspace,
  caller: Caller,
  proposal: ActionCreate,
  leaseSeconds: number,
): Promise<string | InvokeReply> {
  const created = await createAction(workspace, caller, proposal, 'invoke');
  const { action_id: id } = created;
  // An action that the agent recorded itself was judged on its own words, not on the capability's.
  if ((await currentAction(workspace, id)).origin !== 'invoke') {
    return stopped(409, 'execution_claim_conflict', id, 'This request matches an action that no invoke recorded.');
  }
  const reply = obstacle(created);
  if (reply) return reply;
  const { agent_id, act } = proposal;
  try {
    const claim = {
      claim_execution: true,
      attempt_id: randomUUID(),
      agent_id,
      act,
      outcome_timeout_seconds: leaseSeconds,
    } as const;
    await claimAction(workspace, caller.principal, id, claim);
    return id;
  } catch (error) {
    if (!(error instanceof ApiError) || !error.fields.action_id) throw error;
    const { message } = error;
    if (error.fields.claim_reason === 'decision_not_permissive') {
      return stopped(403, 'blocked_by_policy', id, message, {
        guard_decision: { decision: 'block', reasons: [message], matched_policies: [] },
      });
    }
    const { execution_attempt_id, status } = await currentAction(workspace, id);
    return execution_attempt_id ? takenElsewhere(id, status) : stopped(409, 'execution_claim_conflict', id, message);
  }
}
