import type { Machine } from '../e2e/harness/machine.ts';

/** One line of a result table, by column. */
export type Row = Record<string, string>;

/** The default export of a `*.bench.ts` file. It gets an activated machine of its own. */
export interface Benchmark {
  title: string;
  run(machine: Machine): Promise<Row[]>;
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/**
 * The median milliseconds of each contender. They take turns, so that a busy machine slows all of them alike.
 * Each gets the round's number, from which to make an input that no cache has seen.
 */
export function race<Name extends string>(
  rounds: number,
  contenders: Record<Name, (round: number) => void>,
): Record<Name, number> {
  const lanes = Object.entries<(round: number) => void>(contenders).map(([name, run]) => ({
    name,
    run,
    times: [] as number[],
  }));
  for (let round = 1; round <= rounds; round++) {
    for (const { run, times } of lanes) {
      const started = performance.now();
      run(round);
      times.push(performance.now() - started);
    }
  }
  const medians = lanes.map(({ name, times }) => [name, median(times)]);
  return Object.fromEntries(medians);
}

export const duration = (ms: number): string => (ms < 1 ? `${(ms * 1000).toFixed(0)} µs` : `${ms.toFixed(1)} ms`);

export const ratio = (larger: number, smaller: number): string => `${(larger / smaller).toFixed(1)}x`;

export const againstPeer = ({ ours, peer }: { ours: number; peer: number }): Row => ({
  Checkrein: duration(ours),
  'cc-safety-net': duration(peer),
  Lead: ratio(peer, ours),
});
