import { type RawBuilder, sql } from 'kysely';
import type { Store } from './schema.ts';

/**
 * The condition that each column has its value, written so that only the index of the rarest value can serve it.
 * SQLite does not know which that is, and the counts do.
 */
export async function narrowestFilter(
  { db, workspace }: Store,
  counts: 'action_counts' | 'decision_counts',
  filter: Record<string, string | undefined>,
): Promise<RawBuilder<boolean>> {
  const given = Object.entries(filter).filter(([, value]) => value !== undefined);
  const sums = given.map(([column, value]) =>
    sql<number>`sum(case when ${sql.ref(column)} = ${value} then n else 0 end)`.as(column),
  );
  const sizes: Record<string, number> =
    given.length > 1
      ? await db.selectFrom(counts).select(sums).where('workspace_id', '=', workspace).executeTakeFirstOrThrow()
      : {};
  const conditions = given
    .sort(([a], [b]) => (sizes[a] ?? 0) - (sizes[b] ?? 0))
    .map(([column, value], at) =>
      at === 0 ? sql`${sql.ref(column)} = ${value}` : sql`${sql.ref(column)} || '' = ${value}`,
    );
  return sql<boolean>`${sql.join([sql`1 = 1`, ...conditions], sql` and `)}`;
}
