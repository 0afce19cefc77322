import { REVIEWER } from '@checkrein/hooks-core';
import { actionOf } from '@checkrein/sdk/acts';
import type { ApprovalAnswer, ApprovalAnswered } from '@checkrein/sdk/wire';
import { type ActionRow, actionRecord, fromJson } from '../actions/action-row.ts';
import { changeAction } from '../actions/action-table.ts';
import { closedAs } from '../actions/closing.ts';
import { currentAction } from '../actions/sweep.ts';
import { addGrant, askBehind, offered } from '../controls/grants.ts';
import { learning } from '../controls/lessons.ts';
import { ApiError } from '../http/api-error.ts';
import { masked } from '../http/masking.ts';
import { inputOf } from '../ledger/draft.ts';
import { GRANT_TAKES_ADMIN, mayGrant, rosterOf, subjectOf } from '../people/approvers.ts';
import { type Answerer, identify } from '../people/owners.ts';
import { after } from '../storage/times.ts';
import { isTeamSigner } from '../team-link/ownership.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { exactActHash } from './binding.ts';
import { ANSWER_MS } from './earlier-request.ts';
import { edited } from './edits.ts';
import { refuseForTeam, refuseSelfApproval, tooLate } from './refusals.ts';

export const overridesReviewer = (row: ActionRow): boolean => JSON.parse(row.seen_rules).includes(`${REVIEWER}-deny`);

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
