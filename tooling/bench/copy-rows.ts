import { DatabaseSync } from '@photostructure/sqlite';

/** Fills each table with copies of its first row, as the server wrote it. The columns named are SQL, in which `i` counts. */
export function copyFirstRows(path: string, copies: Record<string, Record<string, string>>, rows: number): void {
  const database = new DatabaseSync(path);
  database.exec('pragma synchronous = off; pragma cache_size = -400000');
  for (const [table, changed] of Object.entries(copies)) {
    const columns = Object.keys(database.prepare(`select * from ${table}`).get() ?? {});
    database.exec(`with recursive numbers(i) as (select 1 union all select i + 1 from numbers where i < ${rows - 1})
      insert into ${table} select ${columns.map((name) => changed[name] ?? `"${name}"`)}
      from (select * from ${table} order by rowid limit 1), numbers`);
  }
  database.close();
}
