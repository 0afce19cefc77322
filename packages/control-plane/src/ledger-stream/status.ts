import type { LedgerStreamStatus } from '@checkrein/sdk/wire';
import { writersIn } from '../ledger/retention.ts';
import { SECOND_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { entriesAfter } from './batch.ts';
import { cursorsOf, storedStream } from './stream-table.ts';

/** An entry waits for its signature and for the next round before it is late. */
const USUAL_LAG_SECONDS = 15;

export async function streamStatus({ store, now }: Workspace): Promise<LedgerStreamStatus | null> {
  const row = await storedStream(store);
  if (!row) return null;
  const cursors = cursorsOf(row);
  let [waiting, lag_seconds] = [0, 0];
  for (const writer of await writersIn(store)) {
    const unsent = entriesAfter(store, writer, cursors[writer]?.seq ?? 0)
      .select(['seq', 'at'])
      .limit(1);
    const first = await unsent.orderBy('seq').executeTakeFirst();
    const last = await unsent.orderBy('seq', 'desc').executeTakeFirst();
    if (!first || !last) continue;
    waiting += last.seq - first.seq + 1;
    lag_seconds = Math.max(lag_seconds, Math.floor((now().getTime() - Date.parse(first.at)) / SECOND_MS));
  }
  const { workspace_id, id, cursors: _, ...shown } = row;
  const state = row.fault ? 'failing' : lag_seconds > USUAL_LAG_SECONDS ? 'behind' : 'current';
  return { ...shown, state, waiting, lag_seconds };
}
