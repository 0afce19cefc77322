import { sql } from 'kysely';
import type { Store } from './schema.ts';

/** Drops all but a table's newest rows, going by `created_at`. Rows of one instant stay or go together. */
export async function keepNewest({ db, workspace }: Store, table: string, count: number): Promise<void> {
  const rows = sql`from ${sql.table(table)} where workspace_id = ${workspace}`;
  const oldestKept = sql`select created_at ${rows} order by created_at desc limit 1 offset ${count - 1}`;
  await sql`delete ${rows} and created_at < (${oldestKept})`.execute(db);
}
