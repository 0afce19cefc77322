import {
  answerFor,
  askingUnder,
  type HookAnswer,
  type HookEvent,
  type HostCodec,
  NO_OBJECTION,
} from '@checkrein/hooks-core';
import { SELF_TEST_SESSION } from '@checkrein/sdk/local';
import type { Hold, HookInbox } from '../approvals/hook-inbox.ts';
import type { HostAnswers } from '../controls/host-answers.ts';
import type { HookedCalls } from '../gateway/hooked-calls.ts';
import type { Evaluation } from '../guard/evaluation.ts';
import type { Guard } from '../guard/guard.ts';
import { masksPersonalData, type Screener } from '../screening/screener.ts';
import type { Session } from '../sessions/session.ts';
import { PassedPatches } from './passed-patches.ts';

const NO_INBOX =
  'The call is denied, as nobody can be asked while the daemon cannot start. ' +
  'Go on with other work, and tell the user to run "checkrein doctor".';

/** Answers a call before it runs: has it judged, puts an ask to whoever can answer, and records the result. */
export class CallAnswers {
  private readonly patches = new PassedPatches();
  /** The policy problems that each session was last told of. */
  private readonly told = new WeakMap<Session, string>();

  constructor(
    private readonly guard: Guard,
    private readonly screener: Screener,
    private readonly hostAnswers: HostAnswers,
    private readonly inbox?: HookInbox,
    private readonly hooked?: HookedCalls,
  ) {}

  async answer(
    codec: HostCodec,
    event: Extract<HookEvent, { kind: 'pre-tool' }>,
    session: Session,
    hold: Hold,
  ): Promise<HookAnswer> {
    if (this.patches.covers(event.call, event.parentCallId)) return NO_OBJECTION;

    const judged = await this.guard.evaluate(this.hooked?.withHint(event.call) ?? event.call, {
      callId: event.callId,
      transcript: event.usageFile,
    });
    const loss = masksPersonalData(judged) && (await this.screener.keepPersonalData(judged));
    if (loss) return answerFor(loss, loss.id);
    const evaluation = (await this.inbox?.review(judged, codec.asking, hold, event)) ?? judged;
    const answer = await this.settle(codec, evaluation, event.callId, hold);
    if (answer.decision === 'allow' || answer.decision === 'warn') this.patches.remember(event.call, event.callId);
    this.hooked?.noteAnswer(
      event.call,
      evaluation.decision === 'ask' && answer.decision !== 'deny',
      evaluation.asksTeam,
    );
    const problems = evaluation.setting.policyProblems.join('\n');
    const notes = [problems !== this.told.get(session) && problems, answer.notice, ...evaluation.setting.floods].filter(
      Boolean,
    );
    const notice = notes.length > 0 ? `Checkrein: ${notes.join('\n')}` : undefined;
    this.told.set(session, problems);
    return this.guard.ruleFiles.onCall(codec.id, event, evaluation.judgement.effects, { ...answer, notice });
  }

  private async settle(
    codec: HostCodec,
    evaluation: Evaluation,
    callId: string | undefined,
    hold: Hold,
  ): Promise<HookAnswer> {
    const { call, policy } = evaluation.setting;
    // Nobody sits at the prompt of an unattended job.
    const asking = askingUnder(policy, call.job ? { ...codec.asking, prompts: false } : codec.asking);
    const needsInbox = evaluation.decision === 'ask' && (asking.via === 'inbox' || evaluation.asksTeam);
    const isSelfTest = needsInbox && call.session.startsWith(SELF_TEST_SESSION);
    if (this.inbox?.expects(call) || (this.inbox && needsInbox && !isSelfTest))
      return this.inbox.settle(evaluation, { asking, callId, hold });
    const entry = evaluation.draft(callId);
    await this.guard.records.append(entry);
    const answer = answerFor(entry, entry.id);
    if (isSelfTest) return { ...answer, decision: 'deny' };
    if (needsInbox) return { decision: 'deny', message: `${answer.message}\n${NO_INBOX}` };
    const [notice] = await this.hostAnswers.asked(entry, callId);
    return { ...answer, notice };
  }
}
