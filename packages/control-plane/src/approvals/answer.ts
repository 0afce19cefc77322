import { REVIEWER } from '@checkrein/hooks-core';
import { actHash, actionOf, wireFindings } from '@checkrein/sdk/acts';
import type { Act, ApprovalAnswer, ApprovalAnswered, WireFinding } from '@checkrein/sdk/wire';
import { type ActionRow, actionRecord, fromJson } from '../actions/action-row.ts';
import { changeAction } from '../actions/action-table.ts';
import { proposalOf } from '../actions/claim.ts';
import { closedAs } from '../actions/closing.ts';
import { currentAction } from '../actions/sweep.ts';
import { addGrant, askBehind, offered } from '../controls/grants.ts';
import { learning } from '../controls/lessons.ts';
import { assess } from '../guard/assess.ts';
import { reasonsOf } from '../guard/guard-response.ts';
import { ApiError, invalid } from '../http/api-error.ts';
import { masked } from '../http/masking.ts';
import { inputOf } from '../ledger/draft.ts';
import type { Signer } from '../ledger/entry.ts';
import { GRANT_TAKES_ADMIN, mayGrant, rosterOf, subjectOf } from '../people/approvers.ts';
import { type Answerer, identify } from '../people/owners.ts';
import { after } from '../storage/times.ts';
import { asksTeam, isTeamSigner } from '../team-link/ownership.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { exactActHash } from './binding.ts';
import { ANSWER_MS } from './earlier-request.ts';

export function refuseSelfApproval(createdBy: string, by: Signer): void {
  if (createdBy !== by.id) return;
  const message = 'The credential that asked cannot approve. Ask with a member key, and approve with an admin key';
  throw new ApiError(403, message, { code: 'SELF_APPROVAL_FORBIDDEN' });
}

/** On a laptop, the user may deny what the team asks about, but never allow it. */
function refuseForTeam({ guard }: Workspace, by: Signer, findings: WireFinding[]): void {
  if (guard.machine.remote || isTeamSigner(by.id) || !asksTeam(findings)) return;
  const message = "The team's policy asks about this call, so it can only be approved on the team's server";
  throw new ApiError(403, message, { code: 'TEAM_APPROVAL_REQUIRED' });
}

function tooLate({ status, retry_key, approved_by, denied_by }: ActionRow): ApiError {
  const fields = { current_status: status };
  if (retry_key === null)
    return new ApiError(400, 'The action was never held for approval', { ...fields, code: 'illegal_transition' });
  const first = (approved_by && `approved by ${approved_by}`) || (denied_by && `denied by ${denied_by}`);
  if (first) return new ApiError(409, `The request was already ${first}`, { ...fields, code: 'ALREADY_ANSWERED' });
  if (status === 'cancelled')
    return new ApiError(409, 'The request was cancelled', { ...fields, code: 'ALREADY_ANSWERED' });
  return new ApiError(409, 'The request has expired', { ...fields, code: 'APPROVAL_EXPIRED' });
}

export const isEditable = ({ act, origin }: ActionRow): boolean =>
  act !== null && origin !== 'invoke' && (origin !== 'hook' || fromJson(act)?.kind === 'shell');

export const overridesReviewer = (row: ActionRow): boolean => JSON.parse(row.seen_rules).includes(`${REVIEWER}-deny`);

export function faultIn(edit: Act, row: ActionRow): string | undefined {
  const asked: Act | null = fromJson(row.act);
  if (!asked || !isEditable(row)) {
    return 'this call cannot be edited. Deny it with a reason that says what to do instead';
  }
  if (edit.kind !== asked.kind) return `must be of the kind that was asked for, ${asked.kind}`;
  if (edit.kind === 'tool' && edit.name !== asked.name) return 'must be for the tool that was asked for';
  // The agent reads the edited act from the store, which keeps no secret.
  const hasSecret = JSON.stringify(masked({ edit }).fields).includes('[REDACTED:');
  return hasSecret ? 'holds a secret or a redaction marker. Name a variable in its place' : undefined;
}

/** The columns that put an edited act in place of the one asked for, once the guard has seen it. */
async function edited(workspace: Workspace, by: Signer, row: ActionRow, edit: Act): Promise<Partial<ActionRow>> {
  const fault = faultIn(edit, row);
  if (fault) throw invalid(`act: ${fault}`);
  const act = row.origin === 'hook' ? ({ kind: 'shell', command: String(edit.command) } as const) : edit;
  const { evaluation } = await assess(workspace, proposalOf(row, act), {
    verified: row.verified === 1,
    occasion: 'claim',
  });
  const entry = evaluation.draft();
  const findings = wireFindings(entry.findings);
  refuseForTeam(workspace, by, findings);
  if (entry.decision === 'deny') {
    await workspace.ledger.append({
      ...entry,
      kind: 'answer',
      event: 'refused',
      by,
      about: row.action_id,
      actionType: undefined,
    });
    throw new ApiError(422, `The edited act is blocked: ${reasonsOf(findings).join('; ')}`, {
      code: 'EDIT_BLOCKED',
      findings,
    });
  }
  return {
    act: JSON.stringify(act),
    act_content_hash: actHash(act),
    exact_act_hash: exactActHash(act),
    original_act: row.act,
    original_act_hash: row.exact_act_hash,
    findings: JSON.stringify(findings),
    explanation: JSON.stringify(entry.explain?.() ?? null),
    risk_score: entry.risk,
    seen_rules: JSON.stringify([...new Set([...JSON.parse(row.seen_rules), ...evaluation.askingRules])]),
  };
}

function approval(row: ActionRow, by: Answerer, now: Date): Partial<ActionRow> {
  const soon = after(now, ANSWER_MS);
  // An agent behind a hook retries when it gets round to it.
  const until = row.origin === 'hook' && row.due_at && row.due_at > soon ? row.due_at : soon;
  return {
    status: 'running',
    approved_by: by.owner ?? by.id,
    approved_at: now.toISOString(),
    grant_expires_at: until,
    due_at: until,
  };
}

/** Answers a held action. The first answer wins, against another person and against expiry. */
export async function answerRequest(
  workspace: Workspace,
  answerer: Answerer,
  id: string,
  { decision, act, reasoning, always }: ApprovalAnswer,
): Promise<ApprovalAnswered> {
  const by = await identify(workspace.store, answerer);
  const row = await currentAction(workspace, id);
  if (row.status !== 'pending_approval') throw tooLate(row);
  if (decision === 'allow') refuseSelfApproval(row.created_by, by);
  if (decision === 'allow') refuseForTeam(workspace, by, fromJson(row.findings));
  const roster = decision === 'allow' && !isTeamSigner(by.id) ? await rosterOf(workspace) : undefined;
  await roster?.require([subjectOf(row)], by);
  if (always && !mayGrant(roster, by))
    throw new ApiError(403, `This call can be approved once: ${GRANT_TAKES_ADMIN}`, { code: 'NOT_AN_APPROVER' });
  const ask = await askBehind(workspace.store, id);
  const lasting = always && offered(ask, always);
  const edit = act && exactActHash(act) !== row.exact_act_hash ? await edited(workspace, by, row, act) : undefined;
  // An edit may meet other rules, which are other people's.
  if (edit) await roster?.require([subjectOf({ ...row, ...edit })], by);
  const { fields, security } = masked({ note: reasoning });
  const now = workspace.now();
  const at = now.toISOString();
  const overrides = overridesReviewer(row);
  const denial = {
    ...closedAs('failed', 'denial', at),
    denied_by: by.owner ?? by.id,
    error_message: fields.note || 'Denied by the approver',
  };
  const answered = await changeAction(workspace, id, {
    when: (stored) => stored('status', '=', 'pending_approval').and('due_at', '>', at),
    set: { ...(decision === 'allow' ? approval(row, by, now) : denial), ...edit, approval_reasoning: fields.note },
    happening: {
      kind: 'answer',
      // An edit does not allow the call that was asked about.
      decision: edit ? 'warn' : decision,
      event: decision === 'deny' ? 'denied' : edit ? 'edited' : overrides ? 'overrode the reviewer' : 'approved',
      by,
      note: fields.note,
    },
  });
  if (!answered) throw tooLate(await currentAction(workspace, id));
  const kind = decision === 'deny' ? 'refused' : edit ? 'edited' : 'approved';
  const lesson = { kind, note: fields.note, edit: edit && inputOf(actionOf(fromJson(answered.act))) } as const;
  // The team's answers teach its own server.
  if (ask && !isTeamSigner(by.id)) await workspace.guard.records.controls.change(learning(ask, lesson, now));
  const grant = lasting && (await addGrant(workspace, by, lasting));
  return { success: true, action: actionRecord(answered), security, grant };
}
