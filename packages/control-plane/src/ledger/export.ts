import type { LedgerCursor, LedgerPage } from '@checkrein/sdk/wire';
import { sql } from 'kysely';
import type { CheckpointRow, Store } from '../storage/schema.ts';

const PAGE = 500;
/** A live writer signs within two seconds. */
const SIGNING_MS = 10_000;

/**
 * The next rows of one chain as they are stored, and their checkpoints: all that hashes and signatures cover.
 * Entries that are about to be signed are left for the next export. `store` must be one snapshot.
 * `head` is a checkpoint that is not in the database.
 */
export async function exportPage(
  { db, workspace }: Store,
  cursor: LedgerCursor,
  head?: CheckpointRow,
): Promise<LedgerPage> {
  const rows = await db
    .selectFrom('ledger_entries')
    .selectAll()
    .where('workspace_id', '=', workspace)
    .where(sql<boolean>`(writer, seq) > (${cursor.writer ?? ''}, ${cursor.after ?? 0})`)
    .orderBy('writer')
    .orderBy('seq')
    .limit(PAGE + 1)
    .execute();
  const entries = rows.slice(0, PAGE).filter((row) => row.writer === rows[0]?.writer);
  const last = entries.at(-1);
  if (!last) return { records: [], next: null };
  const { writer, seq } = last;
  const following = rows[entries.length];
  const ofChain = db.selectFrom('ledger_checkpoints').where((row) => row.and({ workspace_id: workspace, writer }));
  const newest = await ofChain.select('seq').orderBy('seq', 'desc').limit(1).executeTakeFirst();
  const extra = head?.writer === writer && head.seq > (newest?.seq ?? 0) ? [head] : [];
  const signedSeq = (extra[0] ?? newest)?.seq ?? 0;
  const due = new Date(Date.now() - SIGNING_MS).toISOString();
  const firstPending = entries.findIndex((row) => row.seq > signedSeq && row.at > due);
  // The checkpoints past a chain's last entry show that its tail was cut.
  const endsChain = firstPending >= 0 || following?.writer !== writer;
  const after = endsChain ? Number.MAX_SAFE_INTEGER : seq;
  const checkpoints = await ofChain
    .selectAll()
    .where('seq', '>', writer === cursor.writer ? (cursor.after ?? 0) : 0)
    .where('seq', '<=', after)
    .orderBy('seq')
    .execute();
  return {
    records: [
      ...entries.slice(0, firstPending < 0 ? PAGE : firstPending).map((row) => ({ record: 'entry' as const, ...row })),
      ...[...checkpoints, ...(endsChain ? extra : [])].map((row) => ({ record: 'checkpoint' as const, ...row })),
    ],
    next: following ? { writer, after } : null,
  };
}
