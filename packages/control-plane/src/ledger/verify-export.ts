import { isDeepStrictEqual } from 'node:util';
import type { LedgerProblem, LedgerReport } from '@checkrein/sdk/wire';
import { isDuplicate } from '../storage/conflict.ts';
import { migrate } from '../storage/migrate.ts';
import type { CheckpointRow, EntryRow, Store } from '../storage/schema.ts';
import { openSqlite } from '../storage/sqlite.ts';
import { verifyChains } from './verify.ts';

/** A stream's lines have a `line_id`, and it may tell of a gap. */
type ExportLine = { line_id?: string } & (
  | { record: 'gap'; from: number; through: number }
  | ({ record: 'entry' } & EntryRow)
  | ({ record: 'checkpoint' } & CheckpointRow)
  | { record: 'end'; records: number }
);

const wholeFile = (message: string): LedgerProblem => ({ kind: 'unproven', seq: 0, message });

/** A stream sends a line again when it is not sure that it arrived. */
async function isRepeat(db: Store['db'], record: 'entry' | 'checkpoint', row: EntryRow | CheckpointRow) {
  const { workspace_id, writer, seq, kind } = row;
  const stored = await db
    .selectFrom(record === 'entry' ? 'ledger_entries' : 'ledger_checkpoints')
    .selectAll()
    .where((is) => is.and({ workspace_id, writer, seq, ...(record === 'checkpoint' && { kind }) }))
    .executeTakeFirst();
  if (stored && !isDeepStrictEqual({ ...stored }, row)) throw new Error('it differs from an earlier copy of itself');
  return stored !== undefined;
}

/** Returns the workspace of the export, and what is wrong with it as a file. */
async function load(db: Store['db'], lines: AsyncIterable<string>, stream: boolean) {
  const problems: LedgerProblem[] = [];
  let [number, records] = [0, 0];
  let workspace: string | undefined;
  let announced: number | undefined;
  for await (const line of lines) {
    number++;
    if (line.trim() === '') continue;
    try {
      const parsed: ExportLine = JSON.parse(line.trim());
      if (parsed.record === 'end') {
        announced = parsed.records;
        continue;
      }
      if (parsed.line_id && !stream) throw new Error('it is from a stream. Add --stream');
      if (parsed.record === 'gap') {
        const gap = wholeFile(`Entries ${parsed.from} to ${parsed.through} were gone before they could be streamed.`);
        if (problems.every(({ message }) => message !== gap.message)) problems.push(gap);
        continue;
      }
      const { record, line_id, ...row } = parsed;
      if (record !== 'entry' && record !== 'checkpoint') throw new Error('it is no entry and no checkpoint');
      workspace ??= row.workspace_id;
      if (row.workspace_id !== workspace) throw new Error('it belongs to another workspace');
      if (stream && (await isRepeat(db, record, row))) continue;
      records++;
      await db
        .insertInto(record === 'entry' ? 'ledger_entries' : 'ledger_checkpoints')
        .values(row)
        .execute();
    } catch (cause) {
      const why = isDuplicate(cause) ? 'it repeats an earlier one' : (cause as Error).message;
      throw new Error(`line ${number} is not part of a ledger export: ${why}.`, { cause });
    }
  }
  if (stream && records === 0) problems.push(wholeFile('The file holds no record.'));
  if (stream) return { workspace: workspace ?? '', problems };
  if (announced === undefined) problems.push(wholeFile('The export has no "end" line, so it was cut short.'));
  else if (announced !== records) problems.push(wholeFile(`The export had ${announced} records, and has ${records}.`));
  return { workspace: workspace ?? '', problems };
}

/** Checks the lines of `ledger export` by themselves. With `expected`, no other key may have signed any of it. */
export async function verifyExport(
  lines: AsyncIterable<string>,
  expected: readonly string[],
  { stream = false } = {},
): Promise<LedgerReport> {
  // With no name, SQLite makes a private file that it removes itself. The one verifier then serves exports too.
  const { db } = openSqlite('');
  try {
    await migrate({ db, workspace: '' });
    const { workspace, problems } = await db.transaction().execute((transaction) => load(transaction, lines, stream));
    const report = await verifyChains({ db, workspace }, { others: 'exported' });
    const strangers = expected.length > 0 ? report.other_writers.filter((key) => !expected.includes(key)) : [];
    const missing = expected.filter((key) => !report.other_writers.includes(key));
    problems.push(
      ...strangers.map((key) => wholeFile(`The key ${key} is not one of those expected.`)),
      ...missing.map((key) => wholeFile(`Nothing in the export is from the key ${key}.`)),
      ...report.problems,
    );
    return { ...report, ok: problems.length === 0, problems };
  } finally {
    await db.destroy();
  }
}
