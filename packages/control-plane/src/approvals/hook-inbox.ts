import { type Asking, answerFor, type Call, type HookAnswer, type HostAsking } from '@checkrein/hooks-core';
import { RecentMap } from '@checkrein/sdk/world';
import { type ActionRow, fromJson } from '../actions/action-row.ts';
import { changeAction } from '../actions/action-table.ts';
import { takeAttempt } from '../actions/claim.ts';
import { insertAction } from '../actions/insert.ts';
import { reportOutcome } from '../actions/outcome.ts';
import { type Finish, tellOfFinish } from '../channels/finish.ts';
import { activityOf } from '../fleet/activity.ts';
import type { Evaluation } from '../guard/evaluation.ts';
import { ApiError } from '../http/api-error.ts';
import { closeIncognito } from '../incognito/closing.ts';
import { askKey, column } from '../ledger/draft.ts';
import type { Entry } from '../ledger/entry.ts';
import { refer } from '../reviewer/referrals.ts';
import { HOUR_MS, SECOND_MS } from '../storage/times.ts';
import { cannotAsk, isTeamRequest, isTeamSigner, reachOf } from '../team-link/ownership.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type Binding, bindingOf } from './binding.ts';
import { applyEarlier, earlierRequests } from './earlier-request.ts';
import { exactActOf, shownActOf } from './hook-act.ts';
import { waitForAnswer } from './wait.ts';

const HOOKS = { id: 'hook', name: 'hook', role: 'member' };
const MAX_IN_MEMORY = 500;

/** Keeps the hook waiting until its reply. The signal aborts if the hook leaves, or the daemon stops. */
export type Hold = () => AbortSignal;

interface HeldCall {
  asking: Asking;
  callId: string | undefined;
  hold: Hold;
}

const refusal = (...lines: (string | false | null)[]): HookAnswer => ({
  decision: 'deny',
  message: lines.filter(Boolean).join('\n'),
});

const bindingOfCall = (call: Call): Binding =>
  bindingOf(HOOKS.id, { agent_id: call.agent, cwd: call.cwd, action_type: call.tool, act: exactActOf(call) });

const commandKey = ({ agent, cwd }: Call, command: string) => JSON.stringify([agent, cwd, command]);

/** `obstacle` is why the team cannot be reached. */
function unanswered(row: ActionRow, entry: Entry, obstacle?: string): HookAnswer {
  const { action_id: id, status } = row;
  const { message } = answerFor(entry, entry.id);
  const isTeams = isTeamRequest(row);
  const excuse = row.close_source === 'team' ? row.error_message : isTeams && obstacle && cannotAsk(obstacle);
  if (excuse) return refusal(message, `The call is denied. ${excuse}`, 'Go on with other work, and tell the user.');
  if (status !== 'pending_approval') return refusal(message, `The request ${id} is ${status}. Retry to ask again.`);
  const waitsFor = isTeams ? 'the team' : `the user, who can answer with "checkrein approve ${id}"`;
  return refusal(
    message,
    `The call has not run: request ${id} still waits for ${waitsFor}.`,
    'Go on with other work, and retry this exact call later. Once approved, it passes one time.',
  );
}

/** Puts hooks' asks in the inbox, and holds their calls for an answer. */
export class HookInbox {
  /** The actions whose calls were let through, until the host tells that they ran. */
  private readonly running = new RecentMap<string, string>(MAX_IN_MEMORY);
  /** The edited commands that agents were told to run. */
  private readonly edits = new RecentMap<string, true>(MAX_IN_MEMORY);

  constructor(private readonly workspace: Workspace) {}

  /** Whether the call is an approver's edit, which belongs to its action even if no rule asks about it. */
  expects(call: Call): boolean {
    return (
      this.edits.size > 0 && call.action.kind === 'shell' && this.edits.delete(commandKey(call, call.action.command))
    );
  }

  /** Gives the reviewer its turn, in at most half the time for which the host lets a call be held. */
  async review(
    evaluation: Evaluation,
    { maxHoldSeconds }: HostAsking,
    hold: Hold,
    { transcript, callId }: { transcript?: string; callId?: string } = {},
  ): Promise<Evaluation> {
    const { call } = evaluation.setting;
    const settled = await refer(this.workspace, evaluation, {
      binding: () => bindingOfCall(call),
      said: transcript,
      begin: () => (hold().aborted ? 0 : (maxHoldSeconds * SECOND_MS) / 2),
    });
    // The session guards have reserved a slot for a sub-agent that will not start.
    if (call.action.kind === 'spawn' && settled.decision === 'deny' && evaluation.decision !== 'deny')
      await this.workspace.guard.watch.note(call.session, {
        kind: 'result',
        callId,
        call,
        result: { size: 0, failed: true },
      });
    return settled;
  }

  /** Records the evaluation and answers it, never with an ask. */
  async settle(first: Evaluation, { asking, callId, hold }: HeldCall): Promise<HookAnswer> {
    const { workspace } = this;
    const { call } = first.setting;
    const binding = bindingOfCall(call);
    const deadline = first.setting.judgedAt + asking.holdSeconds * SECOND_MS;
    let gone: AbortSignal | undefined;

    for (let judged = first; ; judged = await workspace.guard.evaluate(call, { occasion: 'claim', callId })) {
      const { evaluation, earlier } = applyEarlier(judged, await earlierRequests(workspace, binding));
      const entry = { ...evaluation.draft(), about: earlier?.row.action_id };
      if (entry.decision === 'deny' || (entry.decision !== 'ask' && earlier?.state !== 'approved')) {
        await workspace.ledger.append(entry);
        return answerFor(entry, entry.id);
      }
      if (earlier?.state === 'approved') {
        if (!(await this.claim(earlier.row, askKey(call.session, callId ?? entry.id)))) continue;
        // A call that was held is on the ledger already.
        if (judged === first) await workspace.ledger.append(entry);
        return answerFor(entry, entry.id);
      }
      if (earlier) await workspace.ledger.append(entry);
      if (earlier && earlier.state !== 'pending') return this.tell(earlier.row, call);

      let row = earlier?.row ?? (await this.open(call, entry, binding, asking));
      const team = isTeamRequest(row) ? reachOf(workspace) : undefined;
      if (performance.now() >= deadline) return unanswered(row, entry, team?.obstacle);
      gone ??= hold();
      row = await waitForAnswer(
        workspace,
        row.action_id,
        deadline - performance.now(),
        team ? [gone, team.signal] : [gone],
      );
      // An answer must not be used up on a hook that has left.
      if (gone.aborted || !(row.approved_by || row.denied_by)) return unanswered(row, entry, team?.obstacle);
      if (row.denied_by || row.exact_act_hash !== binding.exact_act_hash) return this.tell(row, call);
    }
  }

  /** Stores the outcome of a call that an approval let through. */
  async ran(session: string, callId: string, failed = false): Promise<void> {
    const key = this.running.size > 0 ? askKey(session, callId) : '';
    const id = this.running.get(key);
    if (!id) return;
    this.running.delete(key);
    await reportOutcome(this.workspace, HOOKS, id, { status: failed ? 'failed' : 'completed' }).catch((error) => {
      // The sweep has closed a call that ran for long.
      if (!(error instanceof ApiError)) throw error;
    });
  }

  prompted(session: string): void {
    activityOf(this.workspace).noteTurn(session, false);
  }

  finished(finish: Finish): void {
    activityOf(this.workspace).noteTurn(finish.session, true);
    tellOfFinish(this.workspace, finish);
  }

  closeIncognito(session: string): Promise<void> {
    return closeIncognito(this.workspace, session);
  }

  private async open(call: Call, entry: Entry, binding: Binding, { expiryHours }: Asking): Promise<ActionRow> {
    const tool = column(call.tool);
    const act = shownActOf({ ...call, tool });
    const row = await insertAction(this.workspace, {
      fields: {
        agent_id: entry.agent,
        session_id: entry.session,
        cwd: column(call.cwd),
        action_type: entry.actionType ?? tool,
        declared_goal: `${tool}: ${column(entry.input)}`,
        tool: { name: tool },
        act,
      },
      entry,
      binding,
      origin: 'hook',
      status: 'pending_approval',
      createdBy: HOOKS,
      verified: false,
      answerableMs: expiryHours * HOUR_MS,
    });
    if (!row) throw new Error('the request could not be stored');
    return row;
  }

  private async claim(row: ActionRow, key: string): Promise<boolean> {
    const taken = await takeAttempt(this.workspace, row, { id: `hook-${key}`, by: HOOKS });
    if (taken) this.running.set(key, row.action_id);
    return taken !== undefined;
  }

  /** Gives the agent a denial or an edit, once. The same call after that is a new request. */
  private async tell(row: ActionRow, call: Call): Promise<HookAnswer> {
    const { action_id: id, approval_reasoning: feedback } = row;
    await changeAction(this.workspace, id, {
      when: (stored) => stored('answer_told', '=', 0),
      set: { answer_told: 1 },
    });
    const said = feedback && `They said: ${feedback}`;
    const who = isTeamSigner(row.denied_by ?? row.approved_by) ? 'the team' : 'the user';
    if (row.denied_by) return refusal(`Checkrein: ${who} denied this call (request ${id}). Do not retry it.`, said);
    const { command } = fromJson(row.act);
    this.edits.set(commandKey(call, command), true);
    return refusal(
      `Checkrein: ${who} edited this call (request ${id}). Run exactly this in its place, in the same folder:`,
      command,
      said,
    );
  }
}
