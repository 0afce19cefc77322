import { callHook, shellPayload } from '../e2e/harness/claude-hook.ts';
import type { Benchmark } from './benchmark.ts';
import { WORKLOADS } from './workloads.ts';

const ROUNDS = 500;

export default {
  title: "The daemon's resident memory",
  async run(machine) {
    const measure = async (When: string) => {
      const { residentBytes } = JSON.parse((await machine.cli('daemon', 'status', '--json')).stdout);
      return { When, Resident: `${(residentBytes / 1e6).toFixed(0)} MB` };
    };
    const fresh = await measure('after activate');
    for (let round = 1; round <= ROUNDS; round++) {
      await Promise.all(WORKLOADS.map(({ command }) => callHook(machine, shellPayload(machine, command(round)))));
    }
    return [fresh, await measure(`after ${ROUNDS * WORKLOADS.length} calls, each in a new session`)];
  },
} satisfies Benchmark;
