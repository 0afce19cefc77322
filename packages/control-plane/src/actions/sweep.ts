import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { notFound } from '../http/api-error.ts';
import { after, DAY_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { ActionRow } from './action-row.ts';
import { actionsIn, changeAction, storedAction } from './action-table.ts';
import { closedAs } from './closing.ts';

const CAPS = { rows: 1_000_000, bytes: 2 ** 31, days: 365 };
const BATCH = 500;

/** A request that nobody answered expires, as does what is known not to have run. Anything else is unknown. */
function closeOverdue(workspace: Workspace, row: ActionRow): Promise<ActionRow | undefined> {
  const at = workspace.now().toISOString();
  const isUnanswered = row.status === 'pending_approval';
  const status = isUnanswered || (row.claims_first && row.execution_attempt_id === null) ? 'expired' : 'unknown';
  return changeAction(workspace, row.action_id, {
    when: (stored) =>
      stored.and({ status: row.status, execution_attempt_id: row.execution_attempt_id }).and('due_at', '<=', at),
    set: closedAs(status, 'sweep', at),
    happening: { kind: isUnanswered ? 'answer' : 'outcome', decision: isUnanswered ? 'deny' : 'warn', event: status },
  });
}

/** An action as it stands now: one whose time is up is closed first. @throws a 404 if there is none. */
export async function currentAction(workspace: Workspace, id: string): Promise<ActionRow> {
  const row = await storedAction(workspace.store, id);
  if (!row) throw notFound('Action');
  if (row.due_at === null || row.due_at > workspace.now().toISOString()) return row;
  return (await closeOverdue(workspace, row)) ?? currentAction(workspace, id);
}

/** Closes up to `limit` overdue actions, and returns how many. */
export async function sweep(workspace: Workspace, limit = 20 * BATCH): Promise<number> {
  const overdue = actionsIn(workspace.store).where('due_at', '<=', workspace.now().toISOString()).orderBy('due_at');
  let closed = 0;
  while (closed < limit) {
    const rows = await overdue.limit(Math.min(BATCH, limit - closed)).execute();
    if (rows.length === 0) break;
    for (const row of rows) await closeOverdue(workspace, row);
    closed += rows.length;
  }
  return closed;
}

/** Drops the oldest closed actions past a cap. The ledger keeps its own entries on them. */
export async function pruneActions({ store, now }: Workspace, caps = CAPS): Promise<void> {
  const { db, workspace } = store;
  const cutoff = after(now(), -caps.days * DAY_MS);
  for (;;) {
    const { rows, bytes } = await db
      .selectFrom('action_counts')
      .select([sql<number>`coalesce(sum(n), 0)`.as('rows'), sql<number>`coalesce(sum(bytes), 0)`.as('bytes')])
      .where('workspace_id', '=', workspace)
      .executeTakeFirstOrThrow();
    const excess = bytes > caps.bytes ? BATCH : rows - caps.rows;
    const oldest = actionsIn(store)
      .clearSelect()
      .select('action_id')
      .where('due_at', 'is', null)
      .$if(excess <= 0, (query) => query.where('created_at', '<', cutoff))
      .orderBy('created_at')
      .limit(excess > 0 ? Math.min(excess, BATCH) : BATCH);
    const dropping = db.deleteFrom('actions').where('workspace_id', '=', workspace).where('action_id', 'in', oldest);
    if ((await dropping.executeTakeFirst()).numDeletedRows === 0n) break;
    await nextTurn();
  }
  for (const counts of ['action_counts', 'decision_counts'] as const) {
    await db.deleteFrom(counts).where('workspace_id', '=', workspace).where('n', '=', 0).execute();
  }
}
