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

  /** The calls so far in each limit's window. With `isNew`, one more is noted for the next count. */
  async count(agent: string, limits: readonly RateLimit[], now: number, isNew: boolean): Promise<[number, number][]> {
    if (limits.length === 0) return [];
    const most = Math.max(...limits.map((limit) => limit.max_actions)) + 1;
    const windows = limits.map(({ window_minutes: minutes }) => ({ minutes, since: now - minutes * 60_000 }));
    const stored = await Promise.all(windows.map(({ since }) => this.source.timesSince(agent, new Date(since), most)));
    const times = this.seen.obtain(agent, () => []);
    // What the ledger had before this process counted its first call is the start of its own count.
    if (times.length === 0)
      for (const time of stored.reduce((a, b) => (b.length > a.length ? b : a)).reverse()) times.push(time);
    const counts = windows.map(({ minutes, since }, at): [number, number] => {
      const here = times.length - 1 - times.findLastIndex((time) => time <= since);
      return [minutes, Math.max(here, stored[at]?.length ?? 0)];
    });
    if (isNew && times.push(now) > most) times.shift();
    return counts;
  }
}
