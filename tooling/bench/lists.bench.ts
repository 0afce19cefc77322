import assert from 'node:assert/strict';
import { DatabaseSync } from '@photostructure/sqlite';
import { type Benchmark, duration, median } from './benchmark.ts';
import { ADMIN_KEY, withServer } from './server.ts';

const ENTRIES = 1_000_000;
const ROUNDS = 7;
const DAY_SECONDS = 86_400;

/** Row `i` of 30 days: 20 agents, 7 types and 11 risks, with one call in a hundred stopped and one agent rare. */
const TIME = `strftime('%Y-%m-%dT%H:%M:%fZ', 'now', -((${ENTRIES} - i) * 30.0 * ${DAY_SECONDS} / ${ENTRIES}) || ' seconds')`;
const AGENT = `case when i % 50000 = 0 then 'rare' else 'agent-' || (i / 13 % 20) end`;
const TYPE = `'type-' || (i % 7)`;
const stopped = (yes: string, no: string) => `case when i % 101 = 0 then '${yes}' else '${no}' end`;

const COPIES = {
  ledger_entries: {
    writer: `'bench'`,
    seq: 'i',
    id: `printf('%012x', i)`,
    at: TIME,
    agent: AGENT,
    action_type: TYPE,
    decision: stopped('deny', 'allow'),
    ask_key: 'null',
    session: `'session-' || (i / 200)`,
  },
  actions: {
    action_id: `printf('act_%012x', i)`,
    created_at: TIME,
    agent_id: AGENT,
    action_type: TYPE,
    status: stopped('blocked', 'completed'),
    risk_score: '(i % 7) * 10 + (i % 11 = 0) * 30',
    session_id: `'session-' || (i / 200)`,
  },
};

/** Copies each table's first row, as the server wrote it, with these columns changed. */
function fill(path: string): void {
  const database = new DatabaseSync(path);
  database.exec('pragma synchronous = off; pragma cache_size = -400000');
  for (const [table, changed] of Object.entries<Record<string, string>>(COPIES)) {
    const columns = Object.keys(database.prepare(`select * from ${table}`).get() ?? {});
    database.exec(`with recursive numbers(i) as (select 1 union all select i + 1 from numbers where i < ${ENTRIES - 1})
      insert into ${table} select ${columns.map((name) => changed[name] ?? `"${name}"`)}
      from (select * from ${table} order by rowid limit 1), numbers`);
  }
  database.close();
}

const since = new Date(Date.now() - 10.5 * DAY_SECONDS * 1000).toISOString();
const LISTS = [
  'guard/decisions',
  'guard/decisions?agent_id=rare',
  'guard/decisions?agent_id=agent-3&action_type=type-2&decision=block',
  `guard/decisions?action_type=type-2&since=${since}`,
  'guard?days=7&limit=1000',
  'actions',
  'actions?status=pending_approval',
  'actions?agent_id=rare&status=completed',
  'actions?agent_id=agent-3&action_type=type-2&status=blocked',
  'actions?risk_min=90&days=7',
  'actions?session_id=session-17',
  'actions?limit=200&offset=100000',
  'inbox',
  'fleet',
  'fleet/session?session=session-4990',
];

export default {
  title: 'Lists with a million decisions and a million actions',
  async run(machine) {
    const headers = { 'x-api-key': ADMIN_KEY };
    const first = {
      agent_id: 'a',
      action_type: 'test',
      declared_goal: 'Run the tests',
      status: 'completed',
      act: { kind: 'shell', command: 'npm test' },
    };
    await withServer(machine, (url) =>
      fetch(`${url}/api/actions`, { method: 'POST', headers, body: JSON.stringify(first) }),
    );
    fill(machine.path('~/.checkrein/server/state.db'));
    return withServer(machine, async (url) => {
      const rows = [];
      for (const list of LISTS) {
        const times: number[] = [];
        let total = 0;
        for (let round = 0; round < ROUNDS; round++) {
          const started = performance.now();
          const response = await fetch(`${url}/api/${list}`, { headers });
          assert.equal(response.status, 200);
          ({ total } = (await response.json()) as { total: number });
          times.push(performance.now() - started);
        }
        rows.push({
          List: `\`${list.replace(since, '…')}\``,
          Matches: String(total ?? ''),
          Median: duration(median(times)),
        });
      }
      return rows;
    });
  },
} satisfies Benchmark;
