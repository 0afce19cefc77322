import { DatabaseSync } from '@photostructure/sqlite';

export const ENTRIES = 1_000_000;
export const DAY_SECONDS = 86_400;

/** Row `i` of 30 days: 20 agents, 7 types and 11 risks, with one call in a hundred stopped and one agent rare. */
export const TIME = `strftime('%Y-%m-%dT%H:%M:%fZ', 'now', -((${ENTRIES} - i) * 30.0 * ${DAY_SECONDS} / ${ENTRIES}) || ' seconds')`;
export const AGENT = `case when i % 50000 = 0 then 'rare' else 'agent-' || (i / 13 % 20) end`;
export const TYPE = `'type-' || (i % 7)`;
export const stopped = (yes: string, no: string) => `case when i % 101 = 0 then '${yes}' else '${no}' end`;

export const LEDGER_COPIES = {
  writer: `'bench'`,
  seq: 'i',
  id: `printf('%012x', i)`,
  at: TIME,
  agent: AGENT,
  action_type: TYPE,
  decision: stopped('deny', 'allow'),
  decision_kind: stopped('floor-denied', 'allowed'),
  ask_key: 'null',
  session: `'session-' || (i / 200)`,
};

/** Copies each table's first row, as the server wrote it, with these columns changed. */
export function copyRows(path: string, copies: Record<string, Record<string, string>>): void {
  const database = new DatabaseSync(path);
  database.exec('pragma synchronous = off; pragma cache_size = -400000');
  for (const [table, changed] of Object.entries(copies)) {
    const columns = Object.keys(database.prepare(`select * from ${table}`).get() ?? {});
    database.exec(`with recursive numbers(i) as (select 1 union all select i + 1 from numbers where i < ${ENTRIES - 1})
      insert into ${table} select ${columns.map((name) => changed[name] ?? `"${name}"`)}
      from (select * from ${table} order by rowid limit 1), numbers`);
  }
  database.close();
}
