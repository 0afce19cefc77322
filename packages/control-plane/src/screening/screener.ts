import { randomBytes } from 'node:crypto';
import type { Call, Finding } from '@checkrein/hooks-core';
import {
  type Leaf,
  type Origin,
  originOf,
  type Placeholders,
  type Screened,
  screenPrompt,
  screenTexts,
  standInObjection,
  stops,
  WRITE_BACK_RULE,
  writeBack,
} from '@checkrein/hooks-core/output';
import { pause, RecentMap, realWorld } from '@checkrein/sdk/world';
import { log } from '../daemon/log.ts';
import type { Evaluation } from '../guard/evaluation.ts';
import type { Guard } from '../guard/guard.ts';
import { inputOf } from '../ledger/draft.ts';
import type { Entry } from '../ledger/entry.ts';
import { HOUR_MS } from '../storage/times.ts';
import { placeholdersOf } from './placeholder-key.ts';
import { contentDecision, recordScreening } from './record.ts';

export type Place = Pick<Call, 'agent' | 'session' | 'cwd'>;

interface Output {
  leaves: readonly Leaf[];
  /** The call that returned it. */
  of?: Call;
  canReplace: boolean;
  /** By default, what the call shows. */
  origin?: Origin;
  isClosed?: boolean;
}

const MAX_TAGS = 5000;
const NOT_REPLACED = 'The host let nothing replace this output, so the model saw it.';

export const masksPersonalData = ({ setting }: Evaluation): boolean => setting.policy.some(({ privacy }) => privacy);

const serverOf = ({ session, action }: Call) => (action.kind === 'mcp' ? `${session}\n${action.server}` : undefined);

/** Screens content for hooks and the gateway, and keeps the records. */
export class Screener {
  private readonly placeholders: Placeholders;
  /** The secrets that each MCP server has shown. A server may be on another machine, so it gets back no others. */
  private readonly shown = new RecentMap<string, true>(MAX_TAGS);
  /** When a prompt was held back for each secret. */
  private readonly warned = new RecentMap<string, number>(MAX_TAGS);

  constructor(private readonly guard: Guard) {
    this.placeholders = placeholdersOf(guard.machine.stateFolder);
  }

  async output(place: Place, { leaves, of, canReplace, origin, isClosed }: Output): Promise<Screened> {
    const { guard, placeholders } = this;
    const from = origin ?? originOf(of, () => realWorld(guard.machine, undefined));
    const boundaryId = () => randomBytes(8).toString('hex');
    const policy = await guard.policyAt(place);
    const screened = await screenTexts(leaves, {
      origin: from,
      policy,
      placeholders,
      boundaryId,
      isClosed,
      pause,
      tool: of?.tool,
    });
    const { findings, tags, taints } = screened;
    if (screened.pseudonyms.size > 0 && canReplace && !screened.refusal)
      await (await import('../privacy/pseudonyms.ts')).keepLocally(guard, screened.pseudonyms).catch(log);
    const server = of && serverOf(of);
    if (server) for (const tag of tags.slice(0, MAX_TAGS)) this.shown.set(`${server}\n${tag}`, true);
    if (taints.length > 0) await guard.watch.note(place.session, { kind: 'taint', taints });
    if (findings.length > 0) {
      const source = of ? `${of.tool} ${of.action.kind === 'patch' ? '' : inputOf(of.action)}`.trim() : '';
      const note = canReplace || !screened.isAltered ? undefined : NOT_REPLACED;
      await this.record(place, 'tool-output', source, findings, note);
    }
    return screened;
  }

  /** A prompt that asks is held back once: to send it again is the answer. `remembers` is false without a daemon. */
  async prompt(place: Place, text: string, remembers: boolean): Promise<Entry | undefined> {
    const policy = await this.guard.policyAt(place);
    const screened = await screenPrompt(text, { policy, placeholders: this.placeholders, pause });
    const findings = screened.findings.map((finding): Finding => {
      if (finding.decision !== 'ask' || !stops(finding)) return finding;
      const keys = finding.rule === 'secret-in-prompt' ? screened.tags : [this.placeholders.mask(text, 'prompt')];
      const isRepeat = keys.every((key) => Date.now() - (this.warned.get(key) ?? 0) < HOUR_MS);
      if (isRepeat || !remembers) return { ...finding, decision: 'warn' };
      for (const key of keys) this.warned.set(key, Date.now());
      return { ...finding, decision: 'deny', instead: 'Take it out, or send the same prompt again to let it through.' };
    });
    return findings.length > 0 ? this.record(place, 'prompt', '', findings) : undefined;
  }

  /** For a call that may hold placeholders: its refusal, which is recorded, or its arguments with the real values. */
  async writeBack(
    call: Call,
    input: unknown,
    canRewrite: boolean,
  ): Promise<{ refusal?: Entry; input?: unknown; keepsSecrets?: boolean }> {
    const { guard, placeholders } = this;
    const server = serverOf(call);
    const outcome = writeBack(call, input, {
      world: realWorld(guard.machine, undefined),
      placeholders,
      mayRestore: (tags) => canRewrite && (!server || tags.every((tag) => this.shown.has(`${server}\n${tag}`))),
    });
    return outcome.objection ? { refusal: await this.refuse(call, outcome.objection) } : outcome;
  }

  /** The refusal of a call that would write masks over personal data. Only a policy with privacy settings needs it. */
  async keepPersonalData({ judgement, setting }: Evaluation): Promise<Entry | undefined> {
    const objection = await standInObjection(judgement, this.placeholders);
    return objection && this.refuse(setting.call, objection);
  }

  private refuse(
    { agent, session, cwd, tool, action }: Call,
    why: Pick<Finding, 'reason' | 'instead'>,
  ): Promise<Entry> {
    const event = { kind: 'screening', agent, session, cwd, tool, input: inputOf(action) } as const;
    return this.guard.refuse(event, { rule: WRITE_BACK_RULE, ...why });
  }

  private async record(place: Place, what: string, source: string, findings: Finding[], note?: string) {
    // A ledger that cannot be written is no reason to show a secret.
    const records = { append: (draft: Entry) => this.guard.records.append(draft).catch(log) };
    return recordScreening(records, { ...place, what, source, findings, decision: contentDecision(findings), note });
  }
}
