import { type Call, type Circumstances, type Judgement, judge } from '@checkrein/hooks-core';
import type { Machine } from '@checkrein/sdk/world';
import type { CompiledPolicies } from './compiled-policies.ts';
import type { WorkspacePolicySource } from './policy-source.ts';
import { RecentCalls } from './recent-calls.ts';

/** How long another server's change can go unseen, except by a claim. */
const FRESH_MS = 1000;

/**
 * Why a call is judged. A `claim` judges an earlier call again, under the policies as stored this instant.
 * A `preview` is of a call that is not being made, so no webhook hears of it. Neither counts toward a rate limit.
 */
export type Occasion = 'call' | 'claim' | 'preview';

/** One workspace's policies, compiled once for each change. */
export class WorkspacePolicies {
  private readonly recentCalls: RecentCalls;
  private known?: { fingerprint: string; compiled?: CompiledPolicies };
  private current?: { at: number; compiled: Promise<CompiledPolicies | undefined> };

  constructor(
    readonly source: WorkspacePolicySource,
    private readonly machine: Machine,
  ) {
    this.recentCalls = new RecentCalls(source);
  }

  /** Makes the next call read the policies again. */
  changed(): void {
    this.current = undefined;
  }

  /** `judge`, with the workspace's layer and the facts that it needs: the time, recent counts and webhooks' answers. */
  async judge(call: Call, given: Circumstances, occasion: Occasion = 'call'): Promise<Judgement> {
    if (occasion === 'claim') this.changed();
    const compiled = await this.load();
    if (!compiled) return judge(call, given);
    const now = given.facts?.now ?? Date.now();
    const counts = await this.recentCalls.count(
      call.agent,
      compiled.rateLimitsFor(call.agent),
      now,
      occasion === 'call',
    );
    // A claim's own call was counted when it was first judged.
    const recentCalls = new Map(counts.map(([minutes, count]) => [minutes, occasion === 'claim' ? count - 1 : count]));
    const circumstances = {
      ...given,
      policy: [compiled.layer, ...(given.policy ?? [])],
      facts: { ...given.facts, now, recentCalls },
    };
    const preliminary = judge(call, circumstances);
    if (occasion === 'preview' || preliminary.verdict.decision === 'deny') return preliminary;
    return compiled.consultWebhooks(this.machine, call, circumstances, preliminary);
  }

  private load(): Promise<CompiledPolicies | undefined> {
    const at = performance.now();
    if (!this.current || at - this.current.at > FRESH_MS) {
      this.current = { at, compiled: this.read() };
      this.current.compiled.catch(() => this.changed());
    }
    return this.current.compiled;
  }

  private async read(): Promise<CompiledPolicies | undefined> {
    const fingerprint = await this.source.fingerprint();
    if (this.known?.fingerprint === fingerprint) return this.known.compiled;
    const rows = await this.source.rows();
    // Compiling loads zod and re2js, which a workspace without policies never needs.
    const compiled = rows.length > 0 ? new (await import('./compiled-policies.ts')).CompiledPolicies(rows) : undefined;
    // Rows that changed between the two reads must not be kept under the earlier fingerprint.
    if (fingerprint === (await this.source.fingerprint())) this.known = { fingerprint, compiled };
    return compiled;
  }
}
