import type { Decision } from '@checkrein/hooks-core';
import type { DecisionKind } from '@checkrein/sdk/acts';
import type { StateLayout } from '@checkrein/sdk/local';
import type { LedgerCursor, LedgerPage, LedgerProblem, LedgerReport } from '@checkrein/sdk/wire';
import { spooledDrafts } from '../spool/spool.ts';
import type { Store } from '../storage/schema.ts';
import { LOCAL_WORKSPACE, readSqlite } from '../storage/sqlite.ts';
import { START, signCheckpoint } from './chain.ts';
import { decisionKindOf, ofKinds } from './decision-kind.ts';
import type { Draft, Entry, LedgerEntry } from './entry.ts';
import { entryRows, ofAgent, startsWith } from './entry-rows.ts';
import { exportPage } from './export.ts';
import { headFile } from './head.ts';
import { entryOf } from './row.ts';
import { verifyChains } from './verify.ts';
import { readKey } from './writer-key.ts';

export interface LedgerQuery {
  limit: number;
  /** An id, or its start. */
  id?: string;
  /** An action or a plan. */
  about?: string;
  /** A host id. Its subagents match too. */
  agent?: string;
  session?: string;
  /** Leaves out the sessions whose id starts with this, such as those of self-tests. */
  exceptSessions?: string;
  decisions?: readonly Decision[];
  kinds?: readonly DecisionKind[];
  /** ISO 8601. */
  since?: string;
}

type Found = LedgerEntry & Pick<Draft, 'askKey'>;

function matches(
  entry: Entry,
  { id, about, agent, session, exceptSessions, decisions, kinds, since = '' }: LedgerQuery,
): boolean {
  return (
    entry.id.startsWith(id ?? '') &&
    entry.at >= since &&
    (about === undefined || entry.about === about) &&
    (agent === undefined || `${entry.agent}/`.startsWith(`${agent}/`)) &&
    (session === undefined || entry.session === session) &&
    !(exceptSessions && entry.session.startsWith(exceptSessions)) &&
    (decisions?.includes(entry.decision) ?? true) &&
    (kinds?.includes(decisionKindOf(entry)) ?? true)
  );
}

async function storedEntries(store: Store, query: LedgerQuery): Promise<Found[]> {
  const { id, about, agent, session, exceptSessions, decisions, kinds, since } = query;
  let rows = entryRows(store);
  // Ids are hexadecimal, and a range can use their index.
  if (id !== undefined) rows = rows.where('id', '>=', id).where('id', '<', `${id}g`);
  if (about !== undefined) rows = rows.where('ask_key', '=', about);
  if (agent !== undefined) rows = rows.where(ofAgent(agent));
  if (session !== undefined) rows = rows.where('session', '=', session);
  if (exceptSessions) rows = rows.where((row) => row.not(startsWith('session', exceptSessions)));
  if (since) rows = rows.where('at', '>=', since);
  if (decisions) rows = rows.where('decision', 'in', decisions);
  if (kinds) rows = rows.where(ofKinds(kinds));
  const found = await rows.orderBy('at', 'desc').orderBy('seq', 'desc').limit(query.limit).execute();
  return found.map((row) => ({
    ...entryOf(row),
    seq: row.seq,
    askKey: row.ask_key ?? undefined,
    approved: row.approval !== null,
  }));
}

/** The matching entries, newest first, spooled ones included. It needs no daemon. */
export async function readLedger(layout: StateLayout, query: LedgerQuery): Promise<LedgerEntry[]> {
  // The spool is read first: an entry that the daemon moves meanwhile is then seen twice, not missed.
  const drafts = spooledDrafts(layout);
  const stored = (await readSqlite(layout.database, (store) => storedEntries(store, query))) ?? [];
  const storedIds = new Set(stored.map((entry) => entry.id));
  const approvals = new Set(drafts.flatMap((draft) => (draft.kind === 'approval' ? [draft.askKey] : [])));
  const waiting = drafts.flatMap((draft): Found[] =>
    draft.kind !== 'approval' && !storedIds.has(draft.id) && matches(draft, query)
      ? [{ ...draft, decisionKind: decisionKindOf(draft) }]
      : [],
  );
  return [...waiting.reverse(), ...stored]
    .sort((a, b) => Date.parse(b.at) - Date.parse(a.at))
    .slice(0, query.limit)
    .map(({ askKey, approved, ...entry }) =>
      entry.decision === 'ask' ? { ...entry, approved: approved || approvals.has(askKey) } : entry,
    );
}

/** Checks every chain on this machine. It needs no daemon. */
export async function verifyLedger(layout: StateLayout): Promise<LedgerReport> {
  const key = readKey(layout.ledgerKey);
  // The head is read first, so it cannot be ahead of the snapshot.
  const head = key && headFile(layout.ledgerHead, key).read();
  const report = await readSqlite(layout.database, (store) => verifyChains(store, { writer: key?.writer, head }));
  const spooled = spooledDrafts(layout).filter((draft) => draft.kind !== 'approval').length;
  if (report) return { ...report, spooled };
  const problems: LedgerProblem[] =
    head && head.seq > START.seq
      ? [{ kind: 'removed', seq: 1, message: `Entries 1 to ${head.seq} were removed with the database.` }]
      : [];
  return { ok: problems.length === 0, entries: 0, checkpoints: 0, pruned: 0, spooled, other_writers: [], problems };
}

/** Lets `use` read pages of one snapshot of this machine's ledger, if there is one. It needs no daemon. */
export function exportLedger(
  layout: StateLayout,
  use: (pageAt: (cursor: LedgerCursor) => Promise<LedgerPage>) => Promise<void>,
): Promise<void> {
  const key = readKey(layout.ledgerKey);
  // The daemon may not have signed its newest entries yet, but it has sealed the last one's hash.
  const link = key && headFile(layout.ledgerHead, key).read();
  const head =
    link && signCheckpoint(key, { workspace_id: LOCAL_WORKSPACE, writer: key.writer, kind: 'reached', ...link });
  return readSqlite(layout.database, (store) => use((cursor) => exportPage(store, cursor, head)));
}
