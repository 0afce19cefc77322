import assert from 'node:assert/strict';
import { type Benchmark, duration, median } from './benchmark.ts';
import { AGENT, copyRows, DAY_SECONDS, LEDGER_COPIES, stopped, TIME, TYPE } from './million-rows.ts';
import { ADMIN_KEY, withServer } from './server.ts';

const ROUNDS = 7;

const COPIES = {
  ledger_entries: LEDGER_COPIES,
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
  'controls/job-runs',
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
    copyRows(machine.path('~/.checkrein/server/state.db'), COPIES);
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
