import { exactHash } from '@checkrein/sdk/acts';
import type { GuardRequest, GuardResponse } from '@checkrein/sdk/wire';
import { RecentMap } from '@checkrein/sdk/world';
import { claimAction } from '../actions/claim.ts';
import { ApiError, invalid } from '../http/api-error.ts';
import { after, MINUTE_MS } from '../storage/times.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';
import { type Caller, type Proposed, propose, recordAction, recordDecision, replayOf } from './propose.ts';

const REPLAY_MS = 10 * MINUTE_MS;
const recentStops = perWorkspace(
  () => new RecentMap<string, { until: string; outcome: string; decisionId: string }>(1000),
);

async function claimed(workspace: Workspace, { principal }: Caller, id: string, request: GuardRequest) {
  const { agent_id = '', attempt_id = '', act, cwd } = request;
  try {
    return await claimAction(workspace, principal, id, { claim_execution: true, attempt_id, agent_id, act, cwd });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { attempt_id, claimed: false, claim_error: String(error.fields.code) };
  }
}

async function withAction(
  workspace: Workspace,
  caller: Caller,
  request: GuardRequest,
  proposed: Proposed,
): Promise<GuardResponse> {
  const { agent_id, declared_goal } = request;
  if (!agent_id || !declared_goal) {
    await recordDecision(workspace, proposed, request);
    return { ...proposed.response, recorded: false, recorded_error: 'An action needs agent_id and declared_goal' };
  }
  const first = await replayOf(workspace, request);
  if (first) await recordDecision(workspace, proposed, request, first.action_id);
  const { row, isReplay } = first
    ? { row: first, isReplay: true }
    : await recordAction(workspace, caller, { ...request, agent_id, declared_goal }, proposed, 'guard');
  const recorded = { recorded: true, action_id: row.action_id, action_status: row.status };
  const response = { ...proposed.response, ...recorded, idempotent_replay: isReplay };
  const passes = response.decision === 'allow' || response.decision === 'warn';
  if (!request.claim_execution || !passes) return response;
  return { ...response, ...(await claimed(workspace, caller, row.action_id, request)) };
}

/** A stopped call that is sent again is judged again. If nothing changed, it keeps its first decision's id. */
function markRepeat(workspace: Workspace, request: GuardRequest, response: GuardResponse): GuardResponse {
  const { decision, matched_policies, decision_id, action_id, recorded } = response;
  if (!request.idempotency_key || (decision !== 'block' && decision !== 'require_approval')) return response;
  const key = exactHash(request);
  const outcome = JSON.stringify([decision, matched_policies, recorded && action_id]);
  const first = recentStops(workspace).get(key);
  if (first?.outcome === outcome && first.until > workspace.now().toISOString()) {
    const ids = { decision_id: first.decisionId, action_id: recorded ? action_id : first.decisionId };
    return { ...response, ...ids, idempotent_replay: true };
  }
  recentStops(workspace).set(key, { until: after(workspace.now(), REPLAY_MS), outcome, decisionId: decision_id });
  return response;
}

/** With `record` the call becomes an action. With no word on that, only a call that needs approval does. */
export async function guardRequest(
  workspace: Workspace,
  caller: Caller,
  request: GuardRequest,
  record: boolean | undefined,
): Promise<GuardResponse> {
  if (request.claim_execution && !request.attempt_id) throw invalid('attempt_id: is required with claim_execution');
  const proposed = await propose(workspace, caller, request);
  if (record) return withAction(workspace, caller, request, proposed);
  const mayOpen = record === undefined && !request.self_test && request.agent_id && request.declared_goal;
  if (mayOpen && (proposed.entry.decision === 'ask' || proposed.earlier)) {
    // This key names the question. It must not tie a later question to an action that has since closed.
    const opening = { ...request, idempotency_key: undefined, claim_execution: false };
    return markRepeat(workspace, request, await withAction(workspace, caller, opening, proposed));
  }
  await recordDecision(workspace, proposed, request);
  return markRepeat(workspace, request, proposed.response);
}
