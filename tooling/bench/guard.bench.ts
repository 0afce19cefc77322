import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { Checkrein } from '@checkrein/sdk';
import { startListening } from '../e2e/harness/process.ts';
import { type Benchmark, median, type Row } from './benchmark.ts';
import { load } from './load.ts';
import { ADMIN_KEY, withServer } from './server.ts';

const EMPTY_ROUTE = fileURLToPath(new URL('empty-route.mjs', import.meta.url));
const ROUNDS = 5;
const ROUND_MS = 1000;
const WARM_UP_MS = 3000;

let sent = 0;
const declared = () => ({ agent_id: 'bench', action_type: 'review', declared_goal: `Review change ${sent++}` });
const REQUESTS = {
  'A declared action': () => JSON.stringify(declared()),
  'A shell command': () =>
    JSON.stringify({ ...declared(), act: { kind: 'shell', command: `git log -n ${sent} --oneline | head` } }),
};

export default {
  title: 'POST /api/guard, ledger write included, in requests a second',
  run: (machine) =>
    withServer(machine, async (url) => {
      const empty = await startListening([EMPTY_ROUTE], machine.env);
      const rows: Row[] = [];
      let answered = 0;
      try {
        for (const [name, bodyOf] of Object.entries(REQUESTS)) {
          const rates = { ours: [] as number[], empty: [] as number[] };
          answered += (await load(url, ADMIN_KEY, bodyOf, WARM_UP_MS)).answered;
          await load(empty.url, ADMIN_KEY, bodyOf, WARM_UP_MS);
          for (let round = 0; round < ROUNDS; round++) {
            const ours = await load(url, ADMIN_KEY, bodyOf, ROUND_MS);
            answered += ours.answered;
            rates.ours.push(ours.rate);
            rates.empty.push((await load(empty.url, ADMIN_KEY, bodyOf, ROUND_MS)).rate);
          }
          const [ours, yardstick] = [median(rates.ours), median(rates.empty)];
          const Share = `${Math.round((100 * ours) / yardstick)}%`;
          rows.push({ Request: name, Checkrein: ours.toFixed(0), 'Empty Hono route': yardstick.toFixed(0), Share });
        }
      } finally {
        empty.child.kill();
      }
      const { total } = await new Checkrein({ url, key: ADMIN_KEY }).decisions.list();
      assert.equal(total, answered, 'every decision is on the ledger');
      return rows;
    }),
} satisfies Benchmark;
