import { type Kysely, sql } from 'kysely';
import { isSqlite } from '../dialect.ts';
import { DAY_LENGTH } from '../times.ts';

interface Tally {
  name: string;
  /** The table whose rows are counted. Those with a null key are left out. */
  of: string;
  /** The ISO 8601 column whose day is the `bucket` that a row is counted in. */
  time: string;
  /** Columns and their types. */
  keys: Record<string, string>;
  sums?: string[];
  /** The table's rows change after they are written. */
  updated?: boolean;
}

/** A table of counts that triggers keep in step with another, so that a total need not read every row. */
export async function createTally(db: Kysely<unknown>, { name, of, time, keys, sums = [], updated }: Tally) {
  const named = ['workspace_id', ...Object.keys(keys)];
  const key = ['workspace_id', 'bucket', ...Object.keys(keys)].join(', ');
  const amounts = ['n', ...sums];
  const columns = [
    ...Object.entries({ workspace_id: 'text', bucket: 'text', n: 'bigint', ...keys }).map((pair) => pair.join(' ')),
    ...sums.map((sum) => `${sum} double precision`),
  ];
  const count = (row: 'old' | 'new', sign: 1 | -1) => `
    insert into ${name} (bucket, ${[...named, ...amounts]})
    select substr(${row}.${time}, 1, ${DAY_LENGTH}), ${named.map((column) => `${row}.${column}`)},
      ${[sign, ...sums.map((sum) => `${sign} * ${row}.${sum}`)]}
    where ${named.map((column) => `${row}.${column} is not null`).join(' and ')}
    on conflict (${key}) do update set ${amounts.map((amount) => `${amount} = ${name}.${amount} + excluded.${amount}`)};`;
  const bodies = {
    insert: count('new', 1),
    delete: count('old', -1),
    ...(updated && { update: count('old', -1) + count('new', 1) }),
  };

  const triggers = Object.entries(bodies).flatMap(([event, body]) => {
    const trigger = `${name}_on_${event}`;
    const when = `after ${event} on ${of} for each row`;
    if (isSqlite(db)) return `create trigger if not exists ${trigger} ${when} begin ${body} end`;
    return [
      `create function ${trigger}() returns trigger language plpgsql as $$ begin ${body} return null; end $$`,
      `create trigger ${trigger} ${when} execute function ${trigger}()`,
    ];
  });
  const table = `create table if not exists ${name} (${columns}, primary key (${key}))${isSqlite(db) ? ' without rowid' : ''}`;
  for (const statement of [table, ...triggers]) await sql.raw(statement).execute(db);
}
