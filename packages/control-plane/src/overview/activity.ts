import type { Signal } from '@checkrein/sdk/wire';
import { alerting } from '../assumptions/assumptions.ts';
import type { Store } from '../storage/schema.ts';
import { DAY_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';

const MAX_LISTED = 1000;
const REPEATED = 3;

/** Actions are tallied by UTC day, so "recent" means since yesterday began. */
const recentDay = (now: Date) => new Date(now.getTime() - DAY_MS).toISOString().slice(0, 10);

const tallies = ({ db, workspace }: Store) =>
  db.selectFrom('action_counts').where('workspace_id', '=', workspace).where('n', '>', 0);

/** The agents that have recorded actions, most recently active first. */
export function listAgents(store: Store) {
  const { db, workspace } = store;
  const counted = tallies(store)
    .select(({ fn }) => ['agent_id', fn.sum<number>('n').as('action_count')])
    .groupBy('agent_id');
  return db
    .selectFrom(counted.as('agent'))
    .selectAll()
    .select(({ selectFrom }) => {
      const latest = selectFrom('actions')
        .where('workspace_id', '=', workspace)
        .whereRef('actions.agent_id', '=', 'agent.agent_id')
        .orderBy('created_at', 'desc')
        .limit(1);
      return [latest.select('agent_name').as('agent_name'), latest.select('created_at').as('last_active')];
    })
    .orderBy('last_active', 'desc')
    .limit(MAX_LISTED)
    .execute();
}

export async function summarise({ store, now }: Workspace) {
  const timestamp = now().toISOString();
  const since = recentDay(now());
  const byStatus = await tallies(store)
    .where('bucket', '>=', since)
    .select(({ fn }) => ['status', fn.sum<number>('n').as('count')])
    .groupBy('status')
    .execute();
  const pending = await store.db
    .selectFrom('actions')
    .select(({ fn }) => fn.countAll<number>().as('pending_approvals'))
    .where('workspace_id', '=', store.workspace)
    .where('status', '=', 'pending_approval')
    .where('approval_expires_at', '>', timestamp)
    .executeTakeFirstOrThrow();
  const actions = Object.fromEntries(byStatus.map(({ status, count }) => [status, count]));
  return { since, actions, ...pending, timestamp };
}

/** What a person should look at, by agent. */
export async function signalsOf({ store, now }: Workspace): Promise<Signal[]> {
  const recent = tallies(store)
    .where('bucket', '>=', recentDay(now()))
    .select(({ fn }) => ['agent_id', fn.sum<number>('n').as('count')])
    .groupBy('agent_id')
    .limit(MAX_LISTED);
  const repeatedly = recent.having(({ fn }) => fn.sum('n'), '>=', REPEATED);
  const drifting = alerting(store)
    .select(({ fn }) => ['agent_id', fn.countAll<number>().as('count')])
    .groupBy('agent_id')
    .limit(MAX_LISTED);
  const kinds = [
    ['outcome_unknown', 'red', 'Actions may or may not have happened', recent.where('status', '=', 'unknown')],
    ['repeated_blocks', 'red', 'Actions keep being blocked', repeatedly.where('status', '=', 'blocked')],
    ['repeated_failures', 'amber', 'Actions keep failing', repeatedly.where('status', '=', 'failed')],
    ['assumption_drift', 'amber', 'Assumptions proved false', drifting],
  ] as const;
  const signals: Signal[] = [];
  for (const [type, severity, label, agents] of kinds) {
    for (const agent of await agents.execute()) signals.push({ type, severity, label, ...agent });
  }
  return signals;
}
