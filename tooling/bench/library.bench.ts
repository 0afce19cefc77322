import assert from 'node:assert/strict';
import { checkCommand } from 'cc-safety-net/api';
import { againstPeer, type Benchmark, race } from './benchmark.ts';
import { WORKLOADS } from './workloads.ts';

const BUILT_LIBRARY = new URL('../../packages/hooks-core/dist/index.js', import.meta.url).href;
const ROUNDS = 41;
/** One call takes microseconds. Timed alone, it would mostly show the caches that the other contender left cold. */
const BATCH = 25;
/** Both contenders get this long untimed, so that V8 has optimised them. */
const WARM_UP_MS = 1000;

export default {
  title: 'One library call: checkShell and checkCommand',
  async run({ home, project: cwd }) {
    const { checkShell }: typeof import('@checkrein/hooks-core') = await import(BUILT_LIBRARY);
    return WORKLOADS.map(({ name, risky, command }) => {
      const batch = (stops: (command: string) => boolean) => (round: number) => {
        for (let call = 0; call < BATCH; call++) assert.equal(stops(command(round * BATCH + call)), risky);
      };
      const contenders = {
        ours: batch((command) => checkShell(command, { cwd, home }).decision !== 'allow'),
        peer: batch((command) => checkCommand({ command, cwd }).kind !== 'allow'),
      };
      for (const run of Object.values(contenders)) {
        const end = performance.now() + WARM_UP_MS;
        for (let round = ROUNDS + 1; performance.now() < end; round++) run(round);
      }
      const { ours, peer } = race(ROUNDS, contenders);
      return { Workload: name, ...againstPeer({ ours: ours / BATCH, peer: peer / BATCH }) };
    });
  },
} satisfies Benchmark;
