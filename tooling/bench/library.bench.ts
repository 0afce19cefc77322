import assert from 'node:assert/strict';
import { checkCommand } from 'cc-safety-net/api';
import { againstPeer, type Benchmark, race } from './benchmark.ts';
import { WORKLOADS } from './workloads.ts';

const BUILT_LIBRARY = new URL('../../packages/hooks-core/dist/index.js', import.meta.url).href;
const ROUNDS = 501;

export default {
  title: 'One library call: checkShell and checkCommand',
  async run({ home, project: cwd }) {
    const { checkShell }: typeof import('@checkrein/hooks-core') = await import(BUILT_LIBRARY);
    return WORKLOADS.map(({ name, risky, command }) => ({
      Workload: name,
      ...againstPeer(
        race(ROUNDS, {
          ours: (round) => assert.equal(checkShell(command(round), { cwd, home }).decision !== 'allow', risky),
          peer: (round) => assert.equal(checkCommand({ command: command(round), cwd }).kind !== 'allow', risky),
        }),
      ),
    }));
  },
} satisfies Benchmark;
