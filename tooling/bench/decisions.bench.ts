import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Benchmark, duration, median } from './benchmark.ts';
import { copyRows, LEDGER_COPIES } from './million-rows.ts';
import { ADMIN_KEY, withServer } from './server.ts';

const ROUNDS = 3;
const headers = { 'x-api-key': ADMIN_KEY };

const SEARCHES = [
  '',
  'decision=ask,deny',
  'kind=floor-denied',
  'kind=halted',
  'q=test',
  'session=session-17',
  'agent=rare',
  'q=matches-nothing',
];

/** Follows `next` as the page does, until it has 50 entries or there are no more. */
async function search(url: string, query: string): Promise<{ first: number; result: string }> {
  const started = performance.now();
  let [first, found] = [0, 0];
  for (let cursor: string | null = ''; cursor !== null && found < 50; ) {
    const response = await fetch(`${url}/api/ledger/entries?${query}&cursor=${cursor}`, { headers });
    assert.equal(response.status, 200);
    const page = (await response.json()) as { entries: unknown[]; next: string | null };
    first ||= performance.now() - started;
    found += page.entries.length;
    cursor = page.next;
  }
  return { first, result: `${found} entries` };
}

async function download(url: string, query: string): Promise<{ first: number; result: string }> {
  const started = performance.now();
  const response = await fetch(`${url}/api/ledger/download?${query}`, { headers });
  const first = performance.now() - started;
  let bytes = 0;
  for await (const chunk of response.body ?? []) bytes += chunk.length;
  return { first, result: `${(bytes / 2 ** 20).toFixed(1)} MB` };
}

/** Times some work, and the longest that the server's one thread kept another request waiting meanwhile. */
async function probed(url: string, name: string, rounds: number, work: () => ReturnType<typeof search>) {
  let isDone = false;
  let stall = 0;
  const probing = (async () => {
    while (!isDone) {
      const started = performance.now();
      await (await fetch(`${url}/api/health`)).text();
      stall = Math.max(stall, performance.now() - started);
      await sleep(2);
    }
  })();
  const runs = [];
  for (let round = 0; round < rounds; round++) {
    const started = performance.now();
    runs.push({ ...(await work()), whole: performance.now() - started });
  }
  isDone = true;
  await probing;
  return {
    Request: `\`${name}\``,
    Result: runs[0]?.result ?? '',
    'First reply': duration(median(runs.map(({ first }) => first))),
    Complete: duration(median(runs.map(({ whole }) => whole))),
    'Longest wait of another request': duration(stall),
  };
}

export default {
  title: 'The Decisions page with a million entries',
  async run(machine) {
    const call = { agent_id: 'a', action_type: 'test', act: { kind: 'shell', command: 'npm test' } };
    await withServer(machine, (url) =>
      fetch(`${url}/api/guard`, { method: 'POST', headers, body: JSON.stringify(call) }),
    );
    copyRows(machine.path('~/.checkrein/server/state.db'), { ledger_entries: LEDGER_COPIES });
    return withServer(machine, async (url) => {
      // The first requests load code.
      await download(url, 'kind=halted');
      const rows = [];
      for (const query of SEARCHES) rows.push(await probed(url, `entries?${query}`, ROUNDS, () => search(url, query)));
      for (const query of ['format=csv&decision=deny', 'format=csv'])
        rows.push(await probed(url, `download?${query}`, 1, () => download(url, query)));
      return rows;
    });
  },
} satisfies Benchmark;
