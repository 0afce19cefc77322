import { sql } from 'kysely';
import { actionsIn } from '../actions/action-table.ts';
import { sessionKey } from '../fleet/activity.ts';
import type { Workspace } from '../workspaces/workspace.ts';

/** Queries on all that a person can still answer. */
export function waitingIn({ store, now }: Workspace) {
  const at = now().toISOString();
  const pending = { workspace_id: store.workspace, status: 'pending' } as const;
  return {
    // The expression keeps SQLite off the index of due times, which holds every running action too.
    actions: actionsIn(store)
      .clearSelect()
      .where('status', '=', 'pending_approval')
      .where(sql<string>`due_at || ''`, '>', at),
    plans: store.db.selectFrom('plans').where((plan) => plan.and(pending)),
    pairings: store.db
      .selectFrom('pairings')
      .where((pairing) => pairing.and(pending))
      .where('expires_at', '>', at),
  };
}

/** How much waits, and from which sessions. Any change to the inbox changes it. */
export async function waitingTally(workspace: Workspace) {
  const { actions, plans, pairings } = waitingIn(workspace);
  const askers = await actions
    .select(({ fn }) => ['session_id', 'agent_id', fn.countAll().as('count'), fn.max('created_at').as('latest')])
    .groupBy(['session_id', 'agent_id'])
    .execute();
  const others = [
    await plans.select(({ fn }) => [fn.countAll().as('count'), fn.max('created_at').as('latest')]).execute(),
    await pairings.select(({ fn }) => [fn.countAll().as('count'), fn.max('created_at').as('latest')]).execute(),
  ];
  const groups = [askers, others].flat(2);
  return {
    total: groups.reduce((sum, { count }) => sum + Number(count), 0),
    pairings: Number(others[1]?.[0]?.count),
    latest: groups.map(({ latest }) => latest),
    askers,
    sessions: new Set(askers.map(({ session_id, agent_id }) => sessionKey(session_id ?? '', agent_id))),
  };
}
