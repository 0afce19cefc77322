import { REVIEWER } from '@checkrein/hooks-core';
import type { Act, Claim, ClaimReason, ClaimRequest, Proposal } from '@checkrein/sdk/wire';
import { exactActHash, placeHash } from '../approvals/binding.ts';
import { approvalGrant, isUnspentApproval } from '../approvals/earlier-request.ts';
import { assess, underPlan } from '../guard/assess.ts';
import { ApiError } from '../http/api-error.ts';
import { declaredWith } from '../incognito/action-rows.ts';
import type { Entry, Signer } from '../ledger/entry.ts';
import { spendStep } from '../plans/standing.ts';
import type { Store } from '../storage/schema.ts';
import { after, SECOND_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type ActionRow, fromJson } from './action-row.ts';
import { changeAction, entryAbout } from './action-table.ts';
import { OUTCOME_TIMEOUT_MS } from './closing.ts';
import { currentAction } from './sweep.ts';

const MARKER = /\[REDACTED:[\w-]+\]/g;

/** The stored request with an exact act. A marker is dropped from the goal, as its own words would add to the risk. */
export function proposalOf(row: ActionRow, act: Act | undefined): Proposal {
  const { request, declared_goal } = declaredWith(row);
  return { ...fromJson(request), declared_goal: declared_goal.replace(MARKER, ''), act };
}

interface Attempt {
  id: string;
  by: Signer;
  timeoutMs?: number;
  also?(store: Store): Promise<void>;
}

/** Takes an action's one attempt and spends its approval. Returns nothing if that is no longer possible. */
export function takeAttempt(workspace: Workspace, row: ActionRow, attempt: Attempt): Promise<ActionRow | undefined> {
  const now = workspace.now();
  const at = now.toISOString();
  return changeAction(workspace, row.action_id, {
    when: (stored) =>
      stored
        .and({ status: 'running', execution_attempt_id: null, exact_act_hash: row.exact_act_hash })
        .and(stored('grant_expires_at', 'is', null).or('grant_expires_at', '>', at)),
    set: {
      execution_attempt_id: attempt.id,
      execution_claimed_at: at,
      approval_grant_used_at: row.approved_by && at,
      due_at: after(now, attempt.timeoutMs ?? OUTCOME_TIMEOUT_MS),
      request: null,
    },
    happening: { kind: 'claim', decision: 'allow', event: 'claimed', by: attempt.by },
    also: attempt.also,
  });
}

function obstacleTo(row: ActionRow, by: Signer, { agent_id, cwd, act }: ClaimRequest, now: string): string | undefined {
  if (row.execution_attempt_id !== null) return 'it has been claimed';
  if (row.status !== 'running') return `it is ${row.status}`;
  if (row.approved_by !== null && !isUnspentApproval(row, now)) return 'its approval has lapsed';
  if (row.created_by !== by.id) return 'another credential recorded it';
  if (row.place_hash !== placeHash(agent_id, cwd)) return 'it is for another agent or folder';
  if (row.exact_act_hash === exactActHash(act)) return undefined;
  return row.original_act ? 'the approver edited its act' : 'it is for another act';
}

/**
 * Claims the one attempt at an action, after judging it afresh. Run the effect only if this resolves.
 * @throws a 422 if it cannot be claimed, and a 409 if another claim won the race.
 */
export async function claimAction(workspace: Workspace, by: Signer, id: string, claim: ClaimRequest): Promise<Claim> {
  const row = await currentAction(workspace, id);
  const refuse = async (why: string, reason: ClaimReason | 'conflict', findings: Entry['findings'] = []) => {
    const entry = entryAbout(row, { kind: 'claim', decision: 'deny', event: 'refused', by, note: why });
    await workspace.ledger.append({ ...entry, findings });
    const message = `The action cannot be claimed: ${why}`;
    return reason === 'conflict'
      ? new ApiError(409, message, { code: 'EXECUTION_CLAIM_CONFLICT', action_id: id })
      : new ApiError(422, message, { code: 'EXECUTION_CLAIM_UNAVAILABLE', claim_reason: reason, action_id: id });
  };
  const obstacle = obstacleTo(row, by, claim, workspace.now().toISOString());
  if (obstacle) throw await refuse(obstacle, 'no_candidate');

  const proposal = { ...proposalOf(row, claim.act), agent_id: claim.agent_id, cwd: claim.cwd };
  const assessment = await assess(workspace, proposal, { verified: row.verified === 1, occasion: 'claim' });
  const reviewed = row.reviewed_rules && { id: REVIEWER, rules: fromJson(row.reviewed_rules) };
  const grant = row.approved_by === null ? reviewed : approvalGrant(row);
  const approved = grant ? assessment.evaluation.given(grant) : assessment.evaluation;
  const { evaluation, stepIds } = underPlan({ ...assessment, evaluation: approved });
  if (evaluation.decision === 'ask' || evaluation.decision === 'deny') {
    const { findings } = evaluation.draft();
    const why = `the policy ${evaluation.decision === 'ask' ? 'now asks about' : 'now denies'} it. ${findings[0]?.reason}`;
    throw await refuse(why, 'decision_not_permissive', findings);
  }

  const stepIsGone = new Error('the plan step was used or withdrawn');
  const taken = await takeAttempt(workspace, row, {
    id: claim.attempt_id,
    by,
    timeoutMs: claim.outcome_timeout_seconds && claim.outcome_timeout_seconds * SECOND_MS,
    async also(store) {
      const isSpent = await spendStep(store, stepIds, id, workspace.now().toISOString());
      if (!isSpent && approved.decision === 'ask') throw stepIsGone;
    },
  }).catch(async (error) => {
    throw error === stepIsGone ? await refuse(stepIsGone.message, 'conflict') : error;
  });
  if (!taken) throw await refuse('another claim came first, or it was closed', 'conflict');
  return { claimed: true, action_id: id, attempt_id: claim.attempt_id, claimed_at: taken.execution_claimed_at ?? '' };
}
