import { setImmediate as nextTurn } from 'node:timers/promises';
import { column } from '../ledger/draft.ts';
import type { Cause, Snapshot, SnapshotStore } from './store.ts';
import { StoreHandle } from './store-handle.ts';

const PER_TURN = 100;

export interface SnapshotSummary extends Omit<Cause, 'asked'> {
  /** What `checkrein undo` takes. */
  id: string;
  /** ISO 8601. */
  at: string;
  /** How many paths the call changed, and the first hundred. Absent if nothing told that it ran. */
  changed?: { count: number; paths: string[] };
  undone: boolean;
}

export interface SnapshotQuery {
  project?: string;
  session?: string;
  since?: Date;
  until?: Date;
  limit?: number;
}

export function summaryOf({ id, at, cause: { asked: _, ...cause }, outcome, undone }: Snapshot): SnapshotSummary {
  return { id, at: new Date(at).toISOString(), ...cause, changed: outcome, undone };
}

/** Leaves out a call that changed nothing, and one that was asked about where the host would have told had it run. */
export function mayHaveRun(store: SnapshotStore, { outcome, cause }: Snapshot): boolean {
  return outcome ? outcome.count > 0 : !(cause.asked && store.hearsFrom(cause.session));
}

/** The snapshots of calls that may have changed something, of session starts and of undos. Newest first. */
export async function listSnapshots(stateFolder: string, query: SnapshotQuery = {}): Promise<SnapshotSummary[]> {
  const { project, session, since, until, limit = Infinity } = query;
  const handle = new StoreHandle(stateFolder);
  const store = await handle.existing();
  const found: SnapshotSummary[] = [];
  if (!store) return found;
  let read = 0;
  try {
    for (const snapshot of store.all(session && column(session))) {
      if (found.length >= limit || (since && snapshot.at < since.getTime())) break;
      if (++read % PER_TURN === 0) await nextTurn();
      if (until && snapshot.at > until.getTime()) continue;
      const isHere = project === undefined || (snapshot.cause.project ?? snapshot.cause.cwd) === project;
      if (isHere && mayHaveRun(store, snapshot)) found.push(summaryOf(snapshot));
    }
    return found;
  } finally {
    handle.close();
  }
}
