import { setImmediate as nextTurn } from 'node:timers/promises';
import type { EntryFilter, WireEntry } from '@checkrein/sdk/wire';
import { sql } from 'kysely';
import { isSqlite } from '../../storage/dialect.ts';
import type { EntryRow, Store } from '../../storage/schema.ts';
import { EVERYDAY_KINDS, ofKinds } from '../decision-kind.ts';
import { ofAgent } from '../entry-rows.ts';
import { holdsAll, mayHoldAll, termsOf } from './text-search.ts';
import { visibleRows, wireEntry } from './wire-entry.ts';

/** A place in the order of time. Only the entries of different writers can share a time and a number. */
export type Place = Pick<EntryRow, 'at' | 'seq' | 'writer'>;

interface Slice {
  found: { entry: WireEntry; place: Place }[];
  /** Everything from here up has been looked at. Absent in the last slice. */
  reached?: Place;
}

/** SQLite shares its thread with the hooks. */
const SLICE_MS = { sqlite: 4, postgres: 100 };
const ROWS_LOOKED_AT = { first: 250, most: { sqlite: 4000, postgres: 50_000 } };
const MAX_ROWS_READ = 250;

/** The entries that match, newest first, in slices that each look at a bounded stretch of an index. */
export async function* slicesOf(
  store: Store,
  filter: EntryFilter,
  from?: Place,
  wanted = Infinity,
): AsyncGenerator<Slice> {
  const { kind: kinds, decision: decisions, agent, session, device, since = '', until } = filter;
  const dialect = isSqlite(store.db) ? 'sqlite' : 'postgres';
  const terms = termsOf(filter.q);
  const indexed = kinds?.length === 1 && !kinds.some((kind) => EVERYDAY_KINDS.includes(kind)) ? kinds : undefined;
  const inIndex = indexed ? ofKinds(indexed) : sql<boolean>`1 = 1`;

  let matching = visibleRows(store).where(inIndex).where(mayHoldAll(store, terms));
  // As an expression, the column cannot lead the database to another index.
  if (kinds && !indexed) matching = matching.where(sql`decision_kind || ''`, 'in', kinds);
  if (decisions) matching = matching.where('decision', 'in', decisions);
  if (agent) matching = matching.where(ofAgent(agent));
  if (session) matching = matching.where('session', '=', session);
  if (device) matching = matching.where(mayHoldAll(store, [device.toLowerCase()]));

  let size = ROWS_LOOKED_AT.first;
  const end = until ? { at: until, seq: 0, writer: '' } : { at: '9999', seq: 0, writer: '' };
  let top: Place | undefined = from && from.at < end.at ? from : end;
  while (top) {
    const started = performance.now();
    const { at, seq, writer }: Place = top;
    const below = sql<boolean>`(at, seq) <= (${at}, ${seq}) and (at <> ${at} or seq <> ${seq} or writer < ${writer})`;
    const bottom: Omit<Place, 'writer'> | undefined = await store.db
      .selectFrom('ledger_entries')
      .select(['at', 'seq'])
      .where('workspace_id', '=', store.workspace)
      .where(inIndex)
      .where(sql<boolean>`(at, seq) < (${at}, ${seq}) and at >= ${since}`)
      .orderBy('at', 'desc')
      .orderBy('seq', 'desc')
      .limit(1)
      .offset(size)
      .executeTakeFirst();
    const most = terms.length > 0 ? MAX_ROWS_READ : Math.min(wanted, MAX_ROWS_READ);
    const rows: Parameters<typeof wireEntry>[0][] = await matching
      .where(below)
      .where(sql<boolean>`(at, seq) >= (${bottom?.at ?? since}, ${bottom?.seq ?? 0})`)
      .orderBy('at', 'desc')
      .orderBy('seq', 'desc')
      .orderBy('writer', 'desc')
      .limit(most)
      .execute();
    top = rows[most - 1] ?? (bottom && { ...bottom, writer: '' });
    const found = rows
      .map((row) => ({ entry: wireEntry(row), place: row }))
      .filter(({ entry }) => holdsAll(entry, terms) && (!device || entry.device?.id === device));
    const isQuick = rows.length < most && performance.now() - started < SLICE_MS[dialect];
    size = Math.round(
      Math.min(Math.max(size * (isQuick ? 1.5 : 0.5), ROWS_LOOKED_AT.first), ROWS_LOOKED_AT.most[dialect]),
    );
    yield { found, reached: top };
    await nextTurn();
  }
}
