import { actHash, exactHash, isIncognito } from '@checkrein/sdk/acts';
import type { ActionCreate, ActionStatus, GuardResponse, Proposal, SecurityReport } from '@checkrein/sdk/wire';
import type { Principal } from '../access/principal.ts';
import type { ActionRow } from '../actions/action-row.ts';
import { actionsIn } from '../actions/action-table.ts';
import { insertAction } from '../actions/insert.ts';
import { currentAction } from '../actions/sweep.ts';
import { type Binding, bindingOf } from '../approvals/binding.ts';
import { applyEarlier, type EarlierRequest, earlierRequests, isStandingDenial } from '../approvals/earlier-request.ts';
import { ApiError } from '../http/api-error.ts';
import { masked } from '../http/masking.ts';
import { storable } from '../incognito/entries.ts';
import type { Entry } from '../ledger/entry.ts';
import { noteStanding } from '../plans/deviations.ts';
import type { PlanStanding } from '../plans/standing.ts';
import { refer } from '../reviewer/referrals.ts';
import { MINUTE_MS, SECOND_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { assess, underPlan } from './assess.ts';
import type { Evaluation } from './evaluation.ts';
import { decisionRecord, guardResponse } from './guard-response.ts';

const DEFAULT_WAIT_SECONDS = 300;
/** A request can be answered this much longer than its caller waits. */
const GRACE_MS = 15 * MINUTE_MS;

export interface Caller {
  principal: Principal;
  /** The request was signed with the key that its agent paired. */
  verified?: boolean;
}

/** A request, judged with every grant that it may use. Nothing is recorded yet. */
export interface Proposed {
  evaluation: Evaluation;
  entry: Entry;
  response: GuardResponse;
  standing: PlanStanding;
  stepId?: string;
  earlier?: EarlierRequest;
}

function tellOf({ state, row }: EarlierRequest, response: GuardResponse): void {
  const feedback = row.approval_reasoning ? `: ${row.approval_reasoning}` : '.';
  const notes: Partial<Record<typeof state, string>> = {
    denied: `This call was denied when it was asked for as ${row.action_id}${feedback}`,
    edited: `An edited act was approved in its place. Run and claim the act of ${row.action_id}${feedback}`,
  };
  const note = notes[state];
  if (!note) return;
  response.warnings.push(note);
  response.signals.unshift(note);
}

export async function propose(
  workspace: Workspace,
  { principal, verified = false }: Caller,
  request: Proposal & Pick<ActionCreate, 'status' | 'action_id'>,
): Promise<Proposed> {
  const assessment = await assess(workspace, request, { verified, occasion: 'call', owner: principal.owner });
  const planned = underPlan(assessment);
  const binding = () => bindingOf(principal.id, request);
  // A caller that asks for a person gets one.
  if (request.status !== 'pending_approval')
    planned.evaluation = await refer(workspace, planned.evaluation, { binding, said: request.user_messages });
  const { decision } = planned.evaluation;
  const needsPerson = decision === 'ask' || (request.status === 'pending_approval' && decision !== 'deny');
  // An action that names its own id is a new one, whatever was asked before.
  const requests = needsPerson && !request.action_id ? await earlierRequests(workspace, binding()) : [];
  const { evaluation, earlier } = applyEarlier(planned.evaluation, requests);
  const entry = evaluation.draft(undefined, request.agent_name);
  const response = guardResponse(request, evaluation, entry, verified);
  if (earlier) tellOf(earlier, response);
  return { evaluation, entry, response, standing: assessment.standing, stepId: planned.stepIds[0], earlier };
}

async function recorded(workspace: Workspace, proposed: Proposed, request: Proposal, actionId?: string) {
  workspace.events.publish('guard.decision.created', decisionRecord(storable(proposed.entry)));
  if (proposed.standing.planId && !isIncognito(request.session_id))
    await noteStanding(workspace, { ...proposed, request, actionId });
}

/** Puts the decision on the ledger, with no new action. */
export async function recordDecision(workspace: Workspace, proposed: Proposed, request: Proposal, about?: string) {
  await workspace.ledger.append(about ? { ...proposed.entry, about } : proposed.entry);
  await recorded(workspace, proposed, request, about);
}

const idempotencyHash = (key: string | undefined, { place_hash, exact_act_hash }: Binding) =>
  key ? exactHash([key, place_hash, exact_act_hash]) : undefined;

/** The action that an earlier request with this key, agent, folder and act recorded. */
export async function replayOf(workspace: Workspace, request: Proposal): Promise<ActionRow | undefined> {
  const hash = request.idempotency_key && idempotencyHash(request.idempotency_key, bindingOf('', request));
  const row = hash && (await actionsIn(workspace.store).where('idempotency_hash', '=', hash).executeTakeFirst());
  return row ? currentAction(workspace, row.action_id) : undefined;
}

function statusOf({ entry }: Proposed, requested: ActionStatus = 'running'): ActionStatus {
  if (entry.decision === 'deny') return 'blocked';
  return entry.decision === 'ask' ? 'pending_approval' : requested;
}

export interface Recorded {
  row: ActionRow;
  security: SecurityReport;
  /** Another request with the same idempotency key came first. */
  isReplay?: boolean;
}

/** Records the action of a judged request. A retry goes on with the action that was held, and so shares its one claim. */
export async function recordAction(
  workspace: Workspace,
  caller: Caller,
  request: ActionCreate,
  proposed: Proposed,
  origin: ActionRow['origin'],
): Promise<Recorded> {
  const { fields, security } = masked(request);
  const { earlier } = proposed;
  const isSecondRecord = earlier?.state === 'pending' && origin === 'record' && earlier.row.origin === 'record';
  // These callers ask again to learn the answer. For the others, to ask again is a new request.
  const rerunsToPoll =
    origin === 'invoke' || (origin === 'guard' && request.client_capabilities?.includes('execution_claims'));
  const goesOn =
    earlier?.state === 'denied' ? rerunsToPoll && isStandingDenial(earlier.row, workspace.now()) : !isSecondRecord;
  if (earlier && goesOn) {
    await recordDecision(workspace, proposed, request, earlier.row.action_id);
    return { row: earlier.row, security };
  }
  const binding = bindingOf(caller.principal.id, request);
  const row = await insertAction(workspace, {
    fields,
    entry: proposed.entry,
    binding,
    origin,
    status: statusOf(proposed, request.status),
    createdBy: caller.principal,
    verified: caller.verified ?? false,
    answerableMs: (request.approval_wait_seconds ?? DEFAULT_WAIT_SECONDS) * SECOND_MS + GRACE_MS,
    act_content_hash: request.act && actHash(request.act),
    idempotency_hash: idempotencyHash(request.idempotency_key, binding),
    plan_step_id: proposed.stepId,
  });
  if (row) {
    await recorded(workspace, proposed, request, row.action_id);
    return { row, security };
  }
  const first = await replayOf(workspace, request);
  if (!first) throw new ApiError(409, 'An action with this action_id exists');
  return { row: first, security, isReplay: true };
}
