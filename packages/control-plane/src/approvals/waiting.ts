import type { StateLayout } from '@checkrein/sdk/local';
import { actionsIn, entryAbout } from '../actions/action-table.ts';
import { readSqlite } from '../storage/sqlite.ts';

export interface WaitingRequest {
  /** What `checkrein approve` takes. */
  id: string;
  at: string;
  expiresAt: string | null;
  agent: string;
  /** Redacted. */
  input: string;
}

/** The requests that can still be answered, oldest first. It needs no daemon. */
export async function waitingRequests(layout: StateLayout): Promise<WaitingRequest[]> {
  const rows = await readSqlite(layout.database, (store) =>
    actionsIn(store)
      .where('status', '=', 'pending_approval')
      .where('due_at', '>', new Date().toISOString())
      .orderBy('created_at')
      .execute(),
  );
  return (rows ?? []).map((row) => {
    const { agent, input } = entryAbout(row, { kind: 'call', decision: 'ask' });
    return { id: row.action_id, at: row.created_at, expiresAt: row.due_at, agent, input };
  });
}
