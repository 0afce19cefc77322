import { RecentMap } from '@checkrein/sdk/world';
import type { WorkspacePolicySource } from './policy-source.ts';

const MAX_AGENTS = 1000;

export interface RateLimit {
  max_actions: number;
  window_minutes: number;
}

/** Counts an agent's calls. The ledger knows those of every process, but not a burst that is still being judged. */
export class RecentCalls {
  private readonly seen = new RecentMap<string, number[]>(MAX_AGENTS);

  constructor(private readonly source: WorkspacePolicySource) {}

  /** The earlier calls in each limit's window. A claim's own call is not among them. */
  async count(
    agent: string,
    limits: readonly RateLimit[],
    now: number,
    occasion: string,
  ): Promise<Map<number, number>> {
    const counts = new Map<number, number>();
    if (limits.length === 0) return counts;
    const most = Math.max(...limits.map((limit) => limit.max_actions)) + 1;
    const times = this.seen.obtain(agent, () => []);
    const windows = limits.map(({ window_minutes: minutes }) => {
      const since = now - minutes * 60_000;
      return { minutes, since, here: times.length - 1 - times.findLastIndex((time) => time <= since) };
    });
    if (occasion === 'call' && times.push(now) > most) times.shift();
    for (const { minutes, since, here } of windows) {
      const count = here >= most ? here : Math.max(here, await this.source.callsSince(agent, new Date(since), most));
      counts.set(minutes, occasion === 'claim' ? count - 1 : count);
    }
    return counts;
  }
}
