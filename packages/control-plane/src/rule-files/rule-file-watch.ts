import {
  type Effect,
  HOST_CODECS,
  type HookAnswer,
  type HookEvent,
  isOnDrive,
  ruleFileWrites,
} from '@checkrein/hooks-core';
import type { TextScan } from '@checkrein/hooks-core/injection';
import { type Machine, RecentMap, scanRules, scanWithImports, statOf } from '@checkrein/sdk/world';
import type { Records } from '../guard/records.ts';
import { injectionFindings } from '../screening/injection.ts';
import { recordScreening } from '../screening/record.ts';
import type { Sessions } from '../sessions/sessions.ts';
import { ruleFilesOf } from './session-files.ts';
import { type Flagged, warningFor, withWarning } from './warning.ts';

type Answer = HookAnswer | Promise<HookAnswer>;
/** The rule files of one call, and whether the user was warned of each before it ran. */
type Writes = Map<string, boolean>;

const MAX_REMEMBERED = 200;

const callKey = ({ session, callId = '' }: { session: string; callId?: string }) => `${session} ${callId}`;

/** The files that are not clean, worst first. */
export const flaggedAmong = (scans: ReadonlyMap<string, TextScan>): Flagged[] =>
  Array.from(scans, ([path, scan]) => ({ path, ...scan }))
    .filter(({ verdict }) => verdict !== 'clean')
    .sort((a, b) => b.score - a.score);

/**
 * Scans the rule and memory files that a session starts with, and those that its agent writes, and adds a warning to
 * the hook's answer. An event that concerns no such file gets its answer back at once.
 */
export class RuleFileWatch {
  /** The files that were flagged after a write, wherever they lie. */
  readonly written = new RecentMap<string, true>(MAX_REMEMBERED);
  private readonly started = new RecentMap<string, true>(MAX_REMEMBERED);
  /** By session, the warning from its start that the host may have dropped. */
  private readonly owed = new RecentMap<string, string>(MAX_REMEMBERED);
  private readonly underWay = new RecentMap<string, Writes>(MAX_REMEMBERED);

  constructor(
    private readonly machine: Machine,
    private readonly records: Records,
    private readonly sessions: Sessions,
  ) {}

  onCall(
    agent: string,
    event: Extract<HookEvent, { kind: 'pre-tool' }>,
    effects: readonly Effect[],
    answer: HookAnswer,
  ): Answer {
    const texts = answer.decision !== 'deny' && ruleFileWrites(event.call.action, effects);
    return texts ? this.beforeWrite(agent, event, texts, answer) : answer;
  }

  onEvent(agent: string, event: HookEvent, answer: HookAnswer): Answer {
    // A prompt stands in for a start that no hook saw.
    if (event.kind === 'session-start' || (event.kind === 'prompt' && !this.started.has(event.session)))
      return this.atStart(agent, event, answer);
    if (event.kind !== 'post-tool') return answer;
    const context = event.failed ? undefined : this.owed.get(event.session);
    if (context) this.owed.delete(event.session);
    const told = context ? withWarning(answer, { context }) : answer;
    const writes = this.underWay.size > 0 && this.underWay.get(callKey(event));
    return writes ? this.afterWrite(agent, event, writes, told) : told;
  }

  private async atStart(agent: string, event: HookEvent, answer: HookAnswer): Promise<HookAnswer> {
    if (!event.cwd || isOnDrive(event.cwd) || answer.decision === 'deny') return answer;
    this.started.set(event.session, true);
    const session = await this.sessions.enter(event.session, event.cwd);
    const flagged = await this.flaggedFiles(ruleFilesOf(session, this.machine.home));
    await this.record(agent, event, flagged);
    const warning = warningFor(flagged, 'loaded');
    if (warning.context && HOST_CODECS.get(agent)?.hearsAfterCalls) this.owed.set(event.session, warning.context);
    return withWarning(answer, warning);
  }

  private async beforeWrite(agent: string, event: HookEvent, texts: Map<string, string>, answer: HookAnswer) {
    const scans = new Map<string, TextScan>();
    for (const [path, text] of texts) scans.set(path, await scanRules(path, text));
    const flagged = flaggedAmong(scans);
    const isFlagged = (path: string) => flagged.some((file) => file.path === path);
    this.underWay.set(callKey(event), new Map([...texts.keys()].map((path) => [path, isFlagged(path)])));
    await this.record(agent, event, flagged);
    return withWarning(answer, warningFor(flagged, 'to-be-written'));
  }

  /** Only the file itself shows what a download or a copy brought, and what several edits add up to. */
  private async afterWrite(agent: string, event: HookEvent, writes: Writes, answer: HookAnswer) {
    this.underWay.delete(callKey(event));
    const present = [...writes.keys()].filter((path) => statOf(path)?.isFile());
    const flagged = await this.flaggedFiles(present);
    for (const { path } of flagged) this.written.set(path, true);
    const news = flagged.filter(({ path }) => !writes.get(path));
    await this.record(agent, event, news);
    // Not every host lets a hook speak to the agent before a call, so the agent is told in any case.
    const { context } = warningFor(flagged, 'written');
    return withWarning(answer, { notice: warningFor(news, 'written').notice, context });
  }

  private async flaggedFiles(paths: readonly string[]): Promise<Flagged[]> {
    return flaggedAmong(await scanWithImports(paths, this.machine.home));
  }

  private async record(agent: string, { session, cwd }: HookEvent, flagged: readonly Flagged[]): Promise<void> {
    for (const { path, findings } of flagged) {
      const project = cwd ? (await this.sessions.enter(session, cwd)).projectRoot : undefined;
      const screening = { what: 'rule-file', source: path, findings: injectionFindings(findings, 'warn') };
      await recordScreening(this.records, { agent, session, cwd, project, ...screening });
    }
  }
}
