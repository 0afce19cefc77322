import type { Why } from '@checkrein/sdk/wire';
import { DECISION_PREFIX } from '../../guard/guard-response.ts';
import { snapshotOf } from '../../snapshots/entry-snapshot.ts';
import type { Workspace } from '../../workspaces/workspace.ts';
import { overrideFor, stepsOf } from '../why.ts';
import { entryPage } from './entry-page.ts';
import { readableEntry, visibleRows, wireEntry } from './wire-entry.ts';

const MAX_HISTORY = 200;

export async function explainedEntry({ store, guard }: Workspace, given: string | undefined): Promise<Why> {
  const id =
    given?.replace(DECISION_PREFIX, '') ??
    (await entryPage(store, { decision: ['ask', 'deny'], limit: 1 })).entries[0]?.id;
  const row = id && (await visibleRows(store).where('id', '=', id).executeTakeFirst());
  if (!row) return { entry: null, explanation: null, overrides: [], history: [], snapshot_id: null };

  const entry = readableEntry(row);
  const history = entry.about
    ? await visibleRows(store).where('ask_key', '=', entry.about).limit(MAX_HISTORY).execute()
    : [];
  const neverRan = entry.decision === 'ask' && entry.about !== undefined && row.approval === null;
  const snapshot = guard.snapshots && !neverRan ? await snapshotOf(entry, guard.machine.stateFolder) : undefined;
  return {
    entry: wireEntry(row),
    explanation: stepsOf(entry, guard.machine) ?? null,
    overrides: entry.findings.map((finding) => overrideFor(entry, finding) ?? null),
    // Sorted here, since an order would lead SQLite to the index on time.
    history: history.sort((a, b) => a.at.localeCompare(b.at) || a.seq - b.seq).map(wireEntry),
    snapshot_id: snapshot ?? null,
  };
}
