import {
  answerFor,
  HOST_CODECS,
  type HookAnswer,
  type HookEvent,
  type HostCodec,
  NO_OBJECTION,
  PayloadError,
} from '@checkrein/hooks-core';
import { mayHoldMarker } from '@checkrein/hooks-core/output';
import { mayLoadSkill } from '@checkrein/hooks-core/session';
import { failureReply, type HookTarget, type Reply } from '@checkrein/sdk/local';
import { jobOfProcess } from '@checkrein/sdk/world';
import type { Hold, HookInbox } from '../approvals/hook-inbox.ts';
import { HostAnswers } from '../controls/host-answers.ts';
import type { HookedCalls } from '../gateway/hooked-calls.ts';
import type { Guard } from '../guard/guard.ts';
import { enterFor } from '../incognito/hosts.ts';
import { Screener } from '../screening/screener.ts';
import type { Session } from '../sessions/session.ts';
import { CallAnswers } from './call-answers.ts';
import { answerOutput, answerPrompt, withholdOutput } from './content-answers.ts';
import { decode } from './decode.ts';
import { Progress } from './progress.ts';
import { Repeats } from './repeats.ts';
import { SettingsWatch } from './settings-watch.ts';

const NO_HOLD: Hold = () => AbortSignal.abort();

/** The hosts' entrance to the guard: payload in, reply out. */
export class HookService {
  private readonly settings: SettingsWatch;
  private readonly screener: Screener;
  private readonly calls: CallAnswers;
  private readonly progress: Progress;
  private readonly repeats = new Repeats();
  private readonly seen = new WeakSet<Session>();

  /** Without an inbox, an ask that the host cannot put to the person is denied. */
  constructor(
    private readonly guard: Guard,
    private readonly inbox?: HookInbox,
    private readonly hooked?: HookedCalls,
  ) {
    const hostAnswers = new HostAnswers(guard.records.controls);
    this.screener = new Screener(guard);
    this.calls = new CallAnswers(guard, this.screener, hostAnswers, inbox, hooked);
    this.progress = new Progress(guard, hostAnswers, inbox);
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
    const { refusal, input, keepsSecrets } = await this.screener.writeBack(
      event.call,
      event.input,
      codec.rewrites?.input === true,
    );
    if (refusal) return answerFor(refusal, refusal.id);
    event.call.keepsSecrets = keepsSecrets;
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

  private handle(codec: HostCodec, event: HookEvent, session: Session, hold: Hold): Promise<HookAnswer> {
    if (event.kind === 'config-change') return this.checkSettings(codec, event, session);
    if (!this.seen.has(session)) return this.handleFirst(codec, event, session, hold);
    if (event.kind === 'pre-tool') return this.calls.answer(codec, event, session, hold);
    return this.progress.note(codec, event, session).then(() => NO_OBJECTION);
  }

  /** A later change to the host's settings is judged against those that the session began with. */
  private async handleFirst(codec: HostCodec, event: HookEvent, session: Session, hold: Hold): Promise<HookAnswer> {
    this.seen.add(session);
    await this.settings.remember(codec, this.settingsFiles(codec, event, session));
    return this.handle(codec, event, session, hold);
  }

  private settingsFiles(codec: HostCodec, { configFolder }: HookEvent, { startFolder }: Session): string[] {
    return codec.settingsFiles({ home: this.guard.machine.home, startFolder, configFolder });
  }

  private async checkSettings(
    codec: HostCodec,
    event: Extract<HookEvent, { kind: 'config-change' }>,
    session: Session,
  ): Promise<HookAnswer> {
    const { cwd = '', path } = event;
    const files = this.settingsFiles(codec, event, session);
    const found = await this.settings.findWeakening(codec, path ? [path, ...files] : files);
    if (!found) return NO_OBJECTION;
    const entry = await this.guard.refuse(
      { kind: 'config-change', agent: codec.id, session: event.session, cwd, tool: 'settings', input: found.path },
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
