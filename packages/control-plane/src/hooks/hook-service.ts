import {
  answerFor,
  askingUnder,
  HOST_CODECS,
  type HookAnswer,
  type HookEvent,
  type HostCodec,
  NO_OBJECTION,
  PayloadError,
} from '@checkrein/hooks-core';
import { mayHoldMarker } from '@checkrein/hooks-core/output';
import { mayLoadSkill } from '@checkrein/hooks-core/session';
import { isIncognito } from '@checkrein/sdk/acts';
import { failureReply, type HookTarget, type Reply, SELF_TEST_SESSION } from '@checkrein/sdk/local';
import { jobOfProcess } from '@checkrein/sdk/world';
import type { Hold, HookInbox } from '../approvals/hook-inbox.ts';
import { HostAnswers } from '../controls/host-answers.ts';
import type { HookedCalls } from '../gateway/hooked-calls.ts';
import type { Evaluation } from '../guard/evaluation.ts';
import type { Guard } from '../guard/guard.ts';
import { enterFor } from '../incognito/hosts.ts';
import { masksPersonalData, Screener } from '../screening/screener.ts';
import type { Session } from '../sessions/session.ts';
import { answerOutput, answerPrompt, withholdOutput } from './content-answers.ts';
import { decode } from './decode.ts';
import { PassedPatches } from './passed-patches.ts';
import { Repeats } from './repeats.ts';
import { sessionEventOf } from './session-events.ts';
import { SettingsWatch } from './settings-watch.ts';

const NO_HOLD: Hold = () => AbortSignal.abort();
const NO_INBOX =
  'The call is denied, as nobody can be asked while the daemon cannot start. ' +
  'Go on with other work, and tell the user to run "checkrein doctor".';

/** The hosts' entrance to the guard: payload in, reply out. */
export class HookService {
  private readonly settings: SettingsWatch;
  private readonly hostAnswers: HostAnswers;
  private readonly screener: Screener;
  private readonly patches = new PassedPatches();
  private readonly repeats = new Repeats();
  /** The policy problems that each session was last told of. */
  private readonly told = new WeakMap<Session, string>();

  /** Without an inbox, an ask that the host cannot put to the person is denied. */
  constructor(
    private readonly guard: Guard,
    private readonly inbox?: HookInbox,
    private readonly hooked?: HookedCalls,
  ) {
    this.hostAnswers = new HostAnswers(guard.records.controls);
    this.screener = new Screener(guard);
    this.settings = new SettingsWatch(guard.records.settings);
  }

  /** It never rejects: on any failure a blocking event is denied. */
  async answer({ host, mode, scope, folder, pid }: HookTarget, body: Buffer, hold: Hold = NO_HOLD): Promise<Reply> {
    try {
      const installed = HOST_CODECS.get(host);
      if (!installed) throw new Error(`there is no host "${host}"`);
      const [codec, event] = decode(installed, body, folder);
      if (event instanceof PayloadError) {
        if (mode === 'output') return failureReply(mode, event.message);
        return codec.encode(
          'pre-tool',
          mode === 'passive' ? NO_OBJECTION : await this.refuseUnreadable(codec.id, event),
        );
      }
      if (event.kind === 'pre-tool' && pid) event.call.job = jobOfProcess(this.guard.machine.stateFolder, pid);
      let session: Session;
      try {
        session = await enterFor(this.guard, event, pid);
      } catch (error) {
        if (event.kind !== 'post-tool') throw error;
        return codec.encode(event.kind, withholdOutput(codec, event, error), event);
      }
      const plainly = () => {
        if (event.kind !== 'pre-tool') return this.screen(codec, event, session, hold);
        return mayHoldMarker(body)
          ? this.writeBack(codec, event, session, hold)
          : this.handle(codec, event, session, hold);
      };
      const handle = mayLoadSkill(event)
        ? async () => (await import('../skills/under-skills.ts')).underSkills(this.guard, codec.id, event, plainly)
        : plainly;
      if (event.kind !== 'pre-tool')
        return codec.encode(event.kind, await this.guard.ruleFiles.onEvent(codec.id, event, await handle()), event);
      return codec.encode(event.kind, await this.repeats.answer(event, `${host} ${scope}`, handle, hold), event);
    } catch (error) {
      return failureReply(mode, error);
    }
  }

  /** The call is judged and recorded with its placeholders. Only the tool gets the real values. */
  private async writeBack(
    codec: HostCodec,
    event: Extract<HookEvent, { kind: 'pre-tool' }>,
    session: Session,
    hold: Hold,
  ): Promise<HookAnswer> {
    if (this.hooked?.passesGateway(event.call)) return this.handle(codec, event, session, hold);
    const { refusal, input } = await this.screener.writeBack(event.call, event.input, codec.rewrites?.input === true);
    if (refusal) return answerFor(refusal, refusal.id);
    const answer = await this.handle(codec, event, session, hold);
    return answer.decision === 'deny' ? answer : { ...answer, input };
  }

  /** Handles an event that is no call, and screens the content that it carries. */
  private async screen(codec: HostCodec, event: HookEvent, session: Session, hold: Hold): Promise<HookAnswer> {
    try {
      const answer = await this.handle(codec, event, session, hold);
      if (event.kind === 'prompt') return await answerPrompt(this.screener, codec, event, this.inbox !== undefined);
      if (event.kind !== 'post-tool') return answer;
      const call = event.output?.of;
      return await answerOutput(this.screener, codec, event, !!call && !!this.hooked?.passesGateway(call));
    } catch (error) {
      if (event.kind !== 'post-tool') throw error;
      return withholdOutput(codec, event, error);
    }
  }

  private async handle(codec: HostCodec, event: HookEvent, session: Session, hold: Hold): Promise<HookAnswer> {
    const { home } = this.guard.machine;
    const files = codec.settingsFiles({ home, startFolder: session.startFolder, configFolder: event.configFolder });
    if (event.kind === 'config-change') return this.checkSettings(codec, event, files);
    if (!this.told.has(session)) {
      this.told.set(session, '');
      await this.settings.remember(codec, files);
    }
    // Only the daemon, which has the inbox, outlives the hook. Nobody waits for a checkpoint or relies on it.
    if (event.kind === 'session-start' && this.inbox && session.projectRoot)
      this.guard.checkpoint(codec.id, event.session, session.projectRoot).catch(() => {});
    const happened = sessionEventOf(event);
    if (happened) await this.guard.watch.note(event.session, happened);
    // No call follows an agent's last response, so that one is counted here.
    if (event.usageFile && event.cwd && (event.kind === 'subagent-stop' || event.kind === 'session-end')) {
      const policy = await this.guard.policyAt({ session: event.session, cwd: event.cwd });
      await this.guard.watch.catchUp(event.session, event.usageFile, policy);
    }
    if (event.kind === 'prompt') this.inbox?.prompted(event.session);
    if ((event.kind === 'stop' || event.kind === 'session-end') && !event.subagent)
      this.inbox?.finished({ agent: codec.id, session: event.session, cwd: event.cwd, isOver: event.kind !== 'stop' });
    if (happened?.kind === 'session-end' && isIncognito(event.session)) await this.inbox?.closeIncognito(event.session);
    if (event.kind === 'post-tool') await this.guard.snapshots?.ran(event.session, event.callId);
    if (event.kind === 'post-tool' && event.callId) {
      await this.guard.ran(codec.id, event.session, event.callId);
      await this.hostAnswers.ran(event.session, event.callId);
      await this.inbox?.ran(event.session, event.callId, event.failed);
    }
    if (event.kind !== 'pre-tool' || this.patches.covers(event.call, event.parentCallId)) return NO_OBJECTION;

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

  private async checkSettings(
    codec: HostCodec,
    { session, cwd = '', path }: Extract<HookEvent, { kind: 'config-change' }>,
    files: string[],
  ): Promise<HookAnswer> {
    const found = await this.settings.findWeakening(codec, path ? [path, ...files] : files);
    if (!found) return NO_OBJECTION;
    const entry = await this.guard.refuse(
      { kind: 'config-change', agent: codec.id, session, cwd, tool: 'settings', input: found.path },
      {
        rule: 'guard-disabled',
        reason: `The change to ${found.path} would weaken the guard: ${found.how}. This run keeps its earlier settings.`,
        instead: 'Undo the change, as the next run would load it. To remove the guard, run "checkrein uninstall".',
      },
    );
    return answerFor(entry, entry.id);
  }

  private async refuseUnreadable(host: string, { message }: PayloadError): Promise<HookAnswer> {
    const entry = await this.guard.refuse(
      { kind: 'bad-input', agent: host, session: '', cwd: '', tool: 'unknown', input: message },
      {
        rule: 'unreadable-call',
        reason: `The hook's payload cannot be checked: ${message}.`,
        instead: 'Retry, in smaller parts if the call was large. If this goes on, run "checkrein doctor".',
      },
    );
    return answerFor(entry, entry.id);
  }
}
