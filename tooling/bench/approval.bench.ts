import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Checkrein } from '@checkrein/sdk';
import { callHook, shellPayload } from '../e2e/harness/claude-hook.ts';
import { type Benchmark, duration, median } from './benchmark.ts';

const ROUNDS = 31;
const SETTLE_MS = 60;

export default {
  title: 'From sending an approval to the waiter resumed, its claim included',
  async run(machine) {
    machine.write('~/.checkrein/policy.yaml', 'approvals: { via: inbox }');
    const agent = new Checkrein({ home: machine.home, env: {} });
    const admin = new Checkrein({ home: machine.home, env: {}, key: machine.read('~/.checkrein/admin.key') });
    const waiters = {
      'SDK, until its effect starts': (command: string) =>
        agent.runGoverned({ kind: 'shell', command }, () => performance.now()),
      'Held hook, until it exits': async (command: string) => {
        assert.equal((await callHook(machine, shellPayload(machine, command))).answer, 'pass');
        return performance.now();
      },
    };
    const rows = [];
    for (const [Waiter, wait] of Object.entries(waiters)) {
      const times: number[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        const resumed = wait(`git push --force origin topic-${round}`);
        let id: string | undefined;
        while (!id) id = (await sleep(SETTLE_MS).then(() => admin.approvals.pending())).actions[0]?.action_id;
        const started = performance.now();
        await admin.approvals.answer(id, { decision: 'allow' });
        times.push((await resumed) - started);
      }
      rows.push({ Waiter, Median: duration(median(times)), Slowest: duration(Math.max(...times)) });
    }
    return rows;
  },
} satisfies Benchmark;
