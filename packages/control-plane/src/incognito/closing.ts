import { actionsIn, changeAction } from '../actions/action-table.ts';
import { closedAs } from '../actions/closing.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { emptyLog, NO_TRACE } from './action-rows.ts';
import { leftByRunners } from './hosts.ts';

/** Cancels what an incognito session still waits for, and drops its state. Its ledger entries stay. */
export async function closeIncognito(workspace: Workspace, session: string): Promise<void> {
  const { store, guard, now } = workspace;
  const open = actionsIn(store).where('session_id', '=', session).where('retry_key', 'is not', null);
  for (const { action_id } of await open.where('due_at', 'is not', null).execute()) {
    await changeAction(workspace, action_id, {
      when: (row) => row('due_at', 'is not', null).and('execution_attempt_id', 'is', null),
      set: closedAs('cancelled', 'session_end', now().toISOString()),
      happening: { kind: 'outcome', decision: 'deny', event: 'cancelled' },
    });
  }
  const { db, workspace: workspace_id } = store;
  const denials = await db
    .updateTable('actions')
    .set({ ...NO_TRACE, retry_key: 'held' })
    .where((row) => row.and({ workspace_id, session_id: session }).and('denied_by', 'is not', null))
    .executeTakeFirstOrThrow();
  if (denials.numUpdatedRows > 0n) await emptyLog(store);
  await db
    .deleteFrom('agent_session_events')
    .where((row) => row.and({ workspace_id, session_id: session }))
    .execute();
  await db
    .deleteFrom('agent_sessions')
    .where((row) => row.and({ workspace_id, id: session }))
    .execute();
  guard.watch.forget(session);
  await guard.snapshots?.forget(session);
}

/** Not every host tells of a session's end, but a session cannot outlast the runner that made it incognito. */
export async function closeLeftByRunners(workspace: Workspace): Promise<void> {
  for (const session of leftByRunners(workspace.guard)) await closeIncognito(workspace, session);
}
