import type { Store } from '../storage/schema.ts';

export interface StreamRow {
  workspace_id: string;
  /** New with each change of settings, so that a batch which was under way moves no cursor. */
  id: string;
  host: string;
  /** JSON: a `Cursor` for each writer. */
  cursors: string;
  delivered: number;
  lost: number;
  delivered_at: string | null;
  fault: string | null;
  failing_since: string | null;
  retry_at: string | null;
  created_at: string;
}

/** How far the receiver has acknowledged one chain. */
export interface Cursor {
  seq: number;
  /** The place of the last checkpoint that it has. */
  signed: number;
}

export const UNSENT: Cursor = { seq: 0, signed: 0 };
export const HEALTHY = { fault: null, failing_since: null, retry_at: null };

export const cursorsOf = (row: Pick<StreamRow, 'cursors'>): Record<string, Cursor> => JSON.parse(row.cursors);

export const storedStream = ({ db, workspace }: Store): Promise<StreamRow | undefined> =>
  db.selectFrom('ledger_streams').selectAll().where('workspace_id', '=', workspace).executeTakeFirst();

/** Changes the row only if nobody else has: an admin, or an instance that has taken the lead. */
export async function updateStream({ db }: Store, { workspace_id, id, cursors }: StreamRow, set: Partial<StreamRow>) {
  const unchanged = db.updateTable('ledger_streams').where((row) => row.and({ workspace_id, id, cursors }));
  return (await unchanged.set(set).executeTakeFirst()).numUpdatedRows > 0n;
}
