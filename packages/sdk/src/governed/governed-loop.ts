import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { actHash } from '../acts/act-hash.ts';
import type { Checkrein } from '../client/checkrein.ts';
import { RateLimitError } from '../client/errors.ts';
import { backOff } from '../client/transport.ts';
import type { Act } from '../wire/act.ts';
import type { ActionRecord, Claim } from '../wire/actions.ts';
import type { GuardRequest, GuardResponse } from '../wire/guard.ts';
import { runClaimed } from './claimed-run.ts';
import {
  ApprovalDeniedError,
  ApprovalEditedError,
  ApprovalExpiredError,
  ApprovalPendingError,
  ExecutionClaimError,
  GuardBlockedError,
} from './errors.ts';
import {
  type Effect,
  type PendingCall,
  proposalFor,
  type ResumeOptions,
  type RunOptions,
  snapshotOf,
} from './governor.ts';

/** A request outlives the wait for it, so that a person can answer after the agent has stopped. */
const ANSWERABLE_SECONDS = 12 * 3600;

function confirm(reply: Partial<Claim> | GuardResponse, actionId: string, attemptId: string): void {
  if (reply.claimed === true && reply.action_id === actionId && reply.attempt_id === attemptId) return;
  throw new ExecutionClaimError(
    actionId,
    ('claim_error' in reply && reply.claim_error) || 'the reply is for another claim',
  );
}

/** A call that passes is claimed in the same request, which is therefore sent once. */
async function guardAndClaim(client: Checkrein, request: GuardRequest, attemptId: string, signal?: AbortSignal) {
  try {
    return await client.guard({ ...request, claim_execution: true, attempt_id: attemptId }, { record: true, signal });
  } catch (error) {
    if (!(error instanceof RateLimitError)) throw error;
    await backOff(error, 0, signal);
    return client.guard(request, { record: true, signal });
  }
}

function approvedAct<Result>(asked: Act, action: ActionRecord, { acceptEdit }: ResumeOptions<Result>): Act {
  if (!action.original_act || !action.act) return asked;
  // The server shows acts redacted. One that lost a secret that way is not the act that was approved.
  if (actHash(action.act) === action.act_content_hash && acceptEdit?.(action.act)) return action.act;
  throw new ApprovalEditedError(action.act);
}

/** Waits for the answer, claims, acts and records. Of all who resume one call, one at most gets the claim. */
export async function resume<Result>(
  client: Checkrein,
  pending: PendingCall,
  effect: Effect<Result>,
  options: ResumeOptions<Result>,
): Promise<Result> {
  const { actionId, agentId, cwd } = pending;
  const asked = snapshotOf(pending.act);
  const { state, action } = await client.approvals.wait(actionId, options);
  if (state === 'denied') throw new ApprovalDeniedError(action.approval_reasoning ?? undefined);
  if (state === 'expired') throw new ApprovalExpiredError();
  if (state !== 'approved') throw new ApprovalPendingError(pending);
  const act = approvedAct(asked, action, options);

  options.signal?.throwIfAborted();
  const attemptId = randomUUID();
  const claim = await client.actions
    .claim(actionId, { attempt_id: attemptId, agent_id: agentId, act, cwd })
    .catch((cause) => {
      throw new ExecutionClaimError(actionId, cause);
    });
  confirm(claim, actionId, attemptId);
  return runClaimed(client.actions, actionId, () => effect(act, { actionId }), options);
}

/** Guard, record, approval if the call is held, claim, effect, outcome. */
export async function runGoverned<Result>(
  client: Checkrein,
  given: Act,
  effect: Effect<Result>,
  options: RunOptions<Result>,
): Promise<Result> {
  const act = snapshotOf(given);
  const proposal = proposalFor(act, options);
  const request = {
    ...proposal,
    agent_id: proposal.agent_id ?? client.agentId,
    cwd: resolve(proposal.cwd ?? '.'),
    approval_wait_seconds: proposal.approval_wait_seconds ?? ANSWERABLE_SECONDS,
    client_capabilities: ['execution_claims'],
  };
  const attemptId = randomUUID();
  const reply = await guardAndClaim(client, request, attemptId, options.signal);
  const { action_id: actionId, decision, findings = [] } = reply;
  for (const warning of reply.warnings ?? []) options.onWarning?.(warning);
  if (decision === 'block') throw new GuardBlockedError(findings);
  if (!reply.recorded) throw new ExecutionClaimError(actionId, reply.recorded_error ?? 'the server recorded no action');
  if (reply.claimed !== undefined) {
    confirm(reply, actionId, attemptId);
    return runClaimed(client.actions, actionId, () => effect(act, { actionId, undoId: reply.undo_id }), options);
  }
  const pending = { actionId, agentId: request.agent_id, act, cwd: request.cwd, findings };
  // A rerun is led to the earlier action, which may have its answer.
  const isAnswered = (reply.action_status ?? 'pending_approval') !== 'pending_approval';
  if (decision === 'require_approval' && !isAnswered) await options.onPending?.(structuredClone(pending));
  return resume(client, pending, effect, options);
}
