import { inputOf } from '@checkrein/control-plane';
import { counts, type Decision, redact } from '@checkrein/hooks-core';
import { type Review, stops } from './hindsight.ts';
import type { PastCall, Skip } from './sources.ts';

const MAX_INPUT = 300;
/** Redaction looks this far past the cut, so that a secret across it is still known for one. */
const LOOKAHEAD = 4096;

interface Example {
  at: string | null;
  agent: string;
  session: string;
  cwd: string;
  tool: string;
  input: string;
}

export interface RuleTally {
  rule: string;
  decision: Decision;
  reason: string;
  count: number;
  /** The newest calls that it stops, newest first. */
  examples: Example[];
}

const safe = (text: string) => {
  const redacted = redact(text.slice(0, MAX_INPUT + LOOKAHEAD));
  return redacted.length > MAX_INPUT ? `${redacted.slice(0, MAX_INPUT)}…` : redacted;
};

function exampleOf({ at, call: { agent, session, cwd, tool, action } }: PastCall): Example {
  const input = safe(inputOf(action));
  return {
    at: new Date(at).toJSON(),
    agent: safe(agent),
    session: safe(session),
    cwd: safe(cwd),
    tool: safe(tool),
    input,
  };
}

/** Counts reviews in bounded memory. A call counts once, for the rule that decides it. */
export class Tally {
  calls = 0;
  readonly skipped: Record<Skip, number> = { damaged: 0, oversized: 0, unreadableFiles: 0 };
  private readonly decisions: Record<Decision, number> = { allow: 0, warn: 0, ask: 0, deny: 0 };
  private readonly hosts = new Map<string, number>();
  private readonly rules = new Map<string, Omit<RuleTally, 'examples'> & { newest: PastCall[] }>();
  private readonly counts = { dependsOnDisk: 0, undoable: 0, newlyStopped: 0, noLongerStopped: 0 };
  private first = Infinity;
  private last = -Infinity;

  constructor(private readonly examplesPerRule: number) {}

  add(past: PastCall, { verdict, dependsOnDisk, undoable }: Review): void {
    const [host = ''] = past.call.agent.split('/', 1);
    this.calls++;
    this.decisions[verdict.decision]++;
    this.hosts.set(host, (this.hosts.get(host) ?? 0) + 1);
    if (past.at < this.first) this.first = past.at;
    if (past.at > this.last) this.last = past.at;
    if (dependsOnDisk) this.counts.dependsOnDisk++;
    if (undoable) this.counts.undoable++;
    if (past.decided && stops({ decision: past.decided }) !== stops(verdict)) {
      this.counts[stops(verdict) ? 'newlyStopped' : 'noLongerStopped']++;
    }
    const finding = stops(verdict) && verdict.findings.find(counts);
    if (!finding) return;
    const { rule, decision, reason } = finding;
    const tally = this.rules.get(`${decision} ${rule}`) ?? {
      rule,
      decision,
      reason: safe(reason),
      count: 0,
      newest: [],
    };
    this.rules.set(`${decision} ${rule}`, tally);
    tally.count++;
    tally.newest.splice(tally.newest.findLastIndex(({ at }) => at > past.at) + 1, 0, past);
    tally.newest.splice(this.examplesPerRule);
  }

  result() {
    const { calls, decisions, skipped } = this;
    const per100 = (count: number) => Math.round((count / Math.max(calls, 1)) * 10_000) / 100;
    const rules = [...this.rules.values()]
      .sort((a, b) => Number(b.decision === 'deny') - Number(a.decision === 'deny') || b.count - a.count)
      .map(({ newest, ...rule }): RuleTally => ({ ...rule, examples: newest.map(exampleOf) }));
    return {
      calls,
      from: new Date(this.first).toJSON() as string | null,
      to: new Date(this.last).toJSON() as string | null,
      hosts: Object.fromEntries([...this.hosts].map(([host, count]) => [safe(host), count])),
      decisions,
      promptsPer100: per100(decisions.ask),
      promptsPer100AtMost: per100(decisions.ask + this.counts.dependsOnDisk),
      ...this.counts,
      rules,
      skipped,
    };
  }
}

export type ReplayResult = ReturnType<Tally['result']> & { source: 'ledger' | 'transcripts' };
