import assert from 'node:assert/strict';
import type { SecurityStatistics } from '@checkrein/sdk/wire';
import { type Benchmark, duration, median, type Row } from './benchmark.ts';
import { copyRows, ENTRIES, LEDGER_COPIES } from './million-rows.ts';
import { ADMIN_KEY, withServer } from './server.ts';

const ROUNDS = 7;
const SPAN_SECONDS = 22 * 3600;
const headers = { 'x-api-key': ADMIN_KEY };

/** The worst case: every entry lies within the charts' 24 hours. */
const LEDGER = {
  ...LEDGER_COPIES,
  at: `strftime('%Y-%m-%dT%H:%M:%fZ', 'now', -((${ENTRIES} - i) * 1.0 * ${SPAN_SECONDS} / ${ENTRIES}) || ' seconds')`,
};

async function timed<Body>(url: string, path: string): Promise<{ ms: number; body: Body }> {
  const started = performance.now();
  const response = await fetch(`${url}/api/${path}`, { headers });
  assert.equal(response.status, 200);
  const body = (await response.json()) as Body;
  return { ms: performance.now() - started, body };
}

const rowOf = (Measure: string, times: number[]): Row => ({
  Measure,
  Median: duration(median(times)),
  Slowest: duration(Math.max(...times)),
});

async function measure(url: string): Promise<Row[]> {
  const statistics = () => timed<SecurityStatistics>(url, 'security/statistics');
  await timed(url, 'health');
  const started = performance.now();
  let isCounting = true;
  // A request that needs only the thread waits as long as a hook would.
  const waits: number[] = [];
  const probing = (async () => {
    while (isCounting) waits.push((await timed(url, 'health')).ms);
  })();
  const first = await statistics();
  let { body } = first;
  while (!body.complete) ({ body } = await statistics());
  isCounting = false;
  const rows = [rowOf('First figures', [first.ms]), rowOf('The whole count, once', [performance.now() - started])];
  await probing;
  assert.equal(
    body.hours.reduce((sum, { allow, warn, ask, deny }) => sum + allow + warn + ask + deny, 0),
    ENTRIES,
  );
  rows.push(rowOf('Another request meanwhile', waits));
  for (const path of ['security/statistics', 'security/health', 'security/rate-limits']) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) times.push((await timed(url, path)).ms);
    rows.push(rowOf(`\`${path}\``, times));
  }
  return rows;
}

export default {
  title: 'The Security page with a million decisions in one day',
  async run(machine) {
    const body = JSON.stringify({ agent_id: 'a', action_type: 'test', act: { kind: 'shell', command: 'npm test' } });
    await withServer(machine, (url) => fetch(`${url}/api/guard`, { method: 'POST', headers, body }));
    copyRows(machine.path('~/.checkrein/server/state.db'), { ledger_entries: LEDGER });
    return withServer(machine, measure);
  },
} satisfies Benchmark;
