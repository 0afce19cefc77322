import type { EntryRow } from '../storage/schema.ts';
import { hashOf } from './chain.ts';
import { decisionKindOf } from './decision-kind.ts';
import type { Draft, Entry, LedgerEntry } from './entry.ts';

/** Roughly what a row's other columns and its index entries take. */
const ROW_OVERHEAD_BYTES = 500;

/** Blanking these is much quicker than copying the other fields one by one. */
const IN_COLUMNS = Object.fromEntries(
  ['id', 'at', 'kind', 'agent', 'session', 'decision', 'askKey', 'actionType'].map((name) => [name, undefined]),
);

/** The row that follows `last` in a writer's chain. */
export function rowOf(
  draft: Draft & Pick<Entry, 'actionType' | 'about'>,
  workspace: string,
  writer: string,
  last: Pick<EntryRow, 'seq' | 'hash' | 'total_bytes'>,
): EntryRow {
  const { id, at, kind, agent, session, decision, askKey, actionType } = draft;
  const body = JSON.stringify({ ...draft, ...IN_COLUMNS });
  const row: EntryRow = {
    workspace_id: workspace,
    writer,
    seq: last.seq + 1,
    id,
    at,
    kind,
    agent,
    session,
    decision,
    decision_kind: decisionKindOf(draft),
    action_type: actionType ?? null,
    ask_key: draft.about ?? askKey ?? null,
    body,
    total_bytes: last.total_bytes + Buffer.byteLength(body) + ROW_OVERHEAD_BYTES,
    previous: last.hash,
    hash: '',
  };
  row.hash = hashOf(row);
  return row;
}

export function entryOf(row: EntryRow): LedgerEntry {
  const { seq, id, at, kind, agent, session, decision, decision_kind: decisionKind, action_type, body } = row;
  try {
    return {
      id,
      at,
      kind,
      agent,
      session,
      decision,
      decisionKind,
      actionType: action_type ?? undefined,
      ...JSON.parse(body),
    };
  } catch {
    throw new Error(`entry ${seq} is damaged. Run "checkrein ledger verify".`);
  }
}
