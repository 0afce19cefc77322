import type { CompiledQuery } from 'kysely';
import type { EntryRow, Store } from '../storage/schema.ts';

/** Inserts rows in one statement, so in one commit. The statement is compiled once for each number of rows. */
export function entryWriter(store: Store): (rows: EntryRow[], transaction?: Store) => Promise<unknown> {
  const queries: CompiledQuery[] = [];
  return (rows, { db } = store) => {
    const query = queries[rows.length] ?? db.insertInto('ledger_entries').values(rows).compile();
    queries[rows.length] = query;
    const parameters: unknown[] = [];
    for (const row of rows) parameters.push(...Object.values(row));
    return db.executeQuery({ ...query, parameters });
  };
}
