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
    const hooked = await measure(`after ${ROUNDS * WORKLOADS.length} calls, each in a new session`);
    const { url, key } = JSON.parse(machine.read('~/.checkrein/daemon.json'));
    const params = { name: 'dashclaw_guard', arguments: { action_type: 'test', declared_goal: 'Test', risk_score: 0 } };
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });
    const request = { method: 'POST', headers: { 'x-api-key': key, 'content-type': 'application/json' }, body };
    for (let round = 1; round <= ROUNDS; round++) {
      const reply = await (await fetch(`${url}/api/mcp`, request)).text();
      if (!reply.includes('decision_id')) throw new Error(reply);
    }
    return [fresh, hooked, await measure(`after ${ROUNDS} more calls through /api/mcp`)];
  },
} satisfies Benchmark;
