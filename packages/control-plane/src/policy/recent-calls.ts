import { RecentMap } from '@checkrein/sdk/world';
import { MINUTE_MS, SECOND_MS } from '../storage/times.ts';
import type { WorkspacePolicySource } from './policy-source.ts';

const MAX_AGENTS = 1000;

export interface RateLimit {
  max_actions: number;
  window_minutes: number;
}

interface History {
  /** Oldest first. */
  times: number[];
  reading?: { at: number; reach: string; done: Promise<void> };
}

/** The nth newest call is the later of the two lists' nth newest, so a call that is not stored yet is never dropped. */
function merged(times: readonly number[], newestFirst: readonly number[]): number[] {
  const length = Math.max(times.length, newestFirst.length);
  return Array.from({ length }, (_, n) => Math.max(times.at(-1 - n) ?? 0, newestFirst[n] ?? 0)).reverse();
}

const countWithin = (times: readonly number[], minutes: number, now: number) =>
  times.length - 1 - times.findLastIndex((time) => time <= now - minutes * MINUTE_MS);

/** Counts agents' calls in memory, so that a burst is exact. Once a second the ledger adds those of other processes. */
export class RecentCalls {
  private readonly histories = new RecentMap<string, History>(MAX_AGENTS);

  constructor(private readonly source: WorkspacePolicySource) {}

  /** The agents that have made a call under a limit since this process started. */
  get agents(): string[] {
    return [...this.histories.keys()];
  }

  /** An agent's calls in a window, as far as they are known without a look at the ledger. */
  within(agent: string, minutes: number, now: number): number {
    return countWithin(this.histories.get(agent)?.times ?? [], minutes, now);
  }

  /** The calls so far in each limit's window. With `isNew`, one more is noted for the next count. */
  async count(agent: string, limits: readonly RateLimit[], now: number, isNew: boolean): Promise<[number, number][]> {
    if (limits.length === 0) return [];
    const most = Math.max(...limits.map((limit) => limit.max_actions)) + 1;
    const longest = Math.max(...limits.map((limit) => limit.window_minutes));
    const history = this.histories.obtain(agent, () => ({ times: [] }));
    const within = (minutes: number) => countWithin(history.times, minutes, now);

    const reach = `${most} in ${longest}`;
    if (history.reading?.reach !== reach || now - history.reading.at > SECOND_MS) {
      const done = this.source.timesSince(agent, new Date(now - longest * MINUTE_MS), most).then((stored) => {
        history.times = merged(history.times, stored);
      });
      history.reading = { at: now, reach, done };
    }
    await history.reading.done;
    const counts = limits.map(({ window_minutes }): [number, number] => [window_minutes, within(window_minutes)]);
    if (isNew && history.times.push(now) > most) history.times.shift();
    return counts;
  }
}
