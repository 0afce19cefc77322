import type { LedgerCursor, LedgerPage } from '@checkrein/sdk/wire';
import { sql } from 'kysely';
import type { Store } from '../storage/schema.ts';

const PAGE = 500;

/** The next rows of one chain as they are stored, and their checkpoints: all that hashes and signatures cover. */
export async function exportPage({ db, workspace }: Store, cursor: LedgerCursor): Promise<LedgerPage> {
  const rows = await db
    .selectFrom('ledger_entries')
    .selectAll()
    .where('workspace_id', '=', workspace)
    .where(sql<boolean>`(writer, seq) > (${cursor.writer ?? ''}, ${cursor.after ?? 0})`)
    .orderBy('writer')
    .orderBy('seq')
    .limit(PAGE)
    .execute();
  const entries = rows.filter((row) => row.writer === rows[0]?.writer);
  const last = entries.at(-1);
  if (!last) return { records: [], next: null };
  const { writer, seq } = last;
  const checkpoints = await db
    .selectFrom('ledger_checkpoints')
    .selectAll()
    .where((row) => row.and({ workspace_id: workspace, writer }))
    .where('seq', '>', writer === cursor.writer ? (cursor.after ?? 0) : 0)
    .where('seq', '<=', seq)
    .orderBy('seq')
    .execute();
  return {
    records: [
      ...entries.map((row) => ({ record: 'entry' as const, ...row })),
      ...checkpoints.map((row) => ({ record: 'checkpoint' as const, ...row })),
    ],
    next: entries.length === rows.length && rows.length < PAGE ? null : { writer, after: seq },
  };
}
