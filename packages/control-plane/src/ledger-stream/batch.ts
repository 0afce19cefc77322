import type { CheckpointRow, EntryRow, Store } from '../storage/schema.ts';
import type { Cursor } from './stream-table.ts';

const MAX_BYTES = 512 * 1024;
/** A live writer signs within two seconds. The entries of one that has died go without. */
const SIGNING_MS = 10_000;

export interface Gap {
  writer: string;
  from: number;
  through: number;
}

/** A stretch of one chain, as JSON Lines. */
export interface Batch {
  lines: string[];
  entries: number;
  gap?: Gap;
  next: Cursor;
}

const lineOf = (record: string, place: string, row: { writer: string }) =>
  JSON.stringify({ line_id: `${row.writer}:${place}`, record, ...row });

export const entriesAfter = ({ db, workspace }: Store, writer: string, seq: number) =>
  db
    .selectFrom('ledger_entries')
    .where((row) => row.and({ workspace_id: workspace, writer }))
    .where('seq', '>', seq);

const checkpointsOf = ({ db, workspace }: Store, writer: string, kind: CheckpointRow['kind']) =>
  db
    .selectFrom('ledger_checkpoints')
    .selectAll()
    .where((row) => row.and({ workspace_id: workspace, writer, kind }));

export const lastCheckpoint = (store: Store, writer: string, kind: CheckpointRow['kind']) =>
  checkpointsOf(store, writer, kind).orderBy('seq', 'desc').limit(1).executeTakeFirst();

/** The first rows that follow each other, fit in a batch and do not wait for their signature. */
function sendable(rows: EntryRow[], signedSeq: number): EntryRow[] {
  const [first] = rows;
  if (!first) return [];
  const due = new Date(Date.now() - SIGNING_MS).toISOString();
  const end = rows.findIndex(
    (row, index) =>
      row.seq !== first.seq + index ||
      row.total_bytes - first.total_bytes > MAX_BYTES ||
      (row.seq > signedSeq && row.at > due),
  );
  return end < 0 ? rows : rows.slice(0, end);
}

/** What follows the cursor, in the form of `ledger export`. `store` must be one snapshot. */
export async function nextBatch(store: Store, writer: string, cursor: Cursor, limit: number) {
  const rows = await entriesAfter(store, writer, cursor.seq).selectAll().orderBy('seq').limit(limit).execute();
  const pruned = await lastCheckpoint(store, writer, 'pruned');
  const entries = sendable(rows, (await lastCheckpoint(store, writer, 'reached'))?.seq ?? 0);
  const goneThrough = rows[0] ? rows[0].seq - 1 : (pruned?.seq ?? 0);
  const gap = goneThrough > cursor.seq ? { writer, from: cursor.seq + 1, through: goneThrough } : undefined;
  const seq = entries.at(-1)?.seq ?? Math.max(cursor.seq, goneThrough);
  const reached = await checkpointsOf(store, writer, 'reached')
    .where('seq', '>', cursor.signed)
    .where('seq', '<=', seq)
    .orderBy('seq')
    .execute();
  // A receiver that starts after older entries were dropped needs the link from which the rest hangs.
  const base = pruned && cursor.signed === 0 && pruned.seq === Math.max(cursor.seq, goneThrough) ? [pruned] : [];
  const checkpointLine = (row: CheckpointRow) => lineOf('checkpoint', `${row.seq}:${row.kind}`, row);
  const lines = [
    ...(gap ? [lineOf('gap', `${gap.from}-${gap.through}:gap`, gap)] : []),
    ...base.map(checkpointLine),
    ...entries.map((row) => lineOf('entry', String(row.seq), row)),
    ...reached.map(checkpointLine),
  ];
  const signed = (reached.at(-1) ?? base[0])?.seq ?? cursor.signed;
  return lines.length > 0
    ? ({ lines, entries: entries.length, gap, next: { seq, signed } } satisfies Batch)
    : undefined;
}
