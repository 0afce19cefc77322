import { Counts } from '../access/rate-limit.ts';
import type { Cluster } from './cluster.ts';

const TELL_MS = 100;

type Added = [name: string, caller: string, amount: number][];

/** Gives the counts of rate limits by name. Each instance adds what the others have counted, a moment later. */
export function sharedCounts(cluster: Cluster): (name: string) => Counts {
  const byName = new Map<string, Counts>();
  const untold = new Map<string, Added[number]>();

  function tell(): void {
    cluster.tell('counts', [...untold.values()]);
    untold.clear();
  }

  function note(name: string, caller: string, amount: number): void {
    if (!cluster.hasHadCompany) return;
    if (untold.size === 0) setTimeout(tell, TELL_MS).unref();
    const key = `${name} ${caller}`;
    untold.set(key, [name, caller, amount + (untold.get(key)?.[2] ?? 0)]);
  }

  function named(name: string): Counts {
    const counts = byName.get(name) ?? new Counts((caller, amount) => note(name, caller, amount));
    byName.set(name, counts);
    return counts;
  }

  cluster.hear('counts', (added) => {
    for (const [name, caller, amount] of added as Added) named(name).add(caller, amount);
  });
  return named;
}
