import type { ActionList, actionQuerySchema } from '@checkrein/sdk/wire';
import { expressionBuilder, type RawBuilder, sql } from 'kysely';
import type * as z from 'zod';
import { namesIncognito } from '../incognito/action-rows.ts';
import { narrowestFilter } from '../storage/narrowest-filter.ts';
import { after, DAY_MS, dayOf } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type ActionCounts, actionRecord } from './action-row.ts';
import { actionsIn } from './action-table.ts';
import { sweep } from './sweep.ts';

type Query = z.output<typeof actionQuerySchema>;

const HIGH_RISK = 70;
/** A list closes this many overdue actions, and leaves a longer backlog to the upkeep. */
const MAX_SWEPT = 50;

/** Holds for the actions and for their counts, which name these columns alike. */
function rangesOf({ exclude_status, risk_min, containment_status }: Query) {
  const row = expressionBuilder<{ counts: ActionCounts }, 'counts'>();
  return row.and([
    ...(exclude_status ? [row('status', '!=', exclude_status)] : []),
    ...(risk_min ? [row('risk_score', '>=', risk_min)] : []),
    ...(containment_status ? [sql<boolean>`1 = 0`] : []),
  ]);
}

function totals(n: RawBuilder<number>) {
  const sum = (amount: RawBuilder<unknown>) => sql<number>`coalesce(sum(${amount}), 0)`;
  const count = (condition: RawBuilder<unknown>) => sum(sql`case when ${condition} then ${n} else 0 end`);
  return [
    sum(n).as('total'),
    count(sql`status = 'completed'`).as('completed'),
    count(sql`status = 'failed'`).as('failed'),
    count(sql`status = 'running'`).as('running'),
    count(sql`risk_score >= ${HIGH_RISK}`).as('high_risk'),
    sum(sql`risk_score * ${n}`).as('risk'),
    sum(sql`cost_estimate`).as('cost'),
  ];
}

export async function listActions(workspace: Workspace, query: Query): Promise<ActionList> {
  await sweep(workspace, MAX_SWEPT);
  const { store, now } = workspace;
  const { agent_id, action_type, status, outcome_status, session_id, swarm_id, days, limit, offset } = query;
  const since = days ? after(now(), -days * DAY_MS) : '';
  const { day, end } = dayOf(since);
  const equal = { agent_id, action_type, status, outcome_status };
  const matching = actionsIn(store)
    .where(await narrowestFilter(store, 'action_counts', equal))
    .where(rangesOf(query))
    .where((row) => row.and({ session_id, swarm_id }))
    .where('created_at', '>=', since);

  const rowByRow = matching.clearSelect().select(totals(sql`1`));
  const counted = store.db
    .selectFrom('action_counts')
    .select(totals(sql`n`))
    .where((row) => row.and({ ...equal, workspace_id: store.workspace }))
    .where(rangesOf(query))
    .where('bucket', '>', day);
  // The counts know no sessions or swarms, and no part of a day.
  const parts =
    session_id || swarm_id ? [rowByRow] : [counted, ...(since ? [rowByRow.where('created_at', '<', end)] : [])];
  const sums = await Promise.all(parts.map((part) => part.executeTakeFirstOrThrow()));
  // An incognito action is listed only while it waits for a person, or to a caller that names its session.
  const hidden = sql<boolean>`(${namesIncognito('session_id')} and ${sql.lit(!session_id)} and status || '' != 'pending_approval')`;
  const unlisted = await rowByRow.where(hidden).executeTakeFirstOrThrow();
  const sum = (name: keyof typeof unlisted) => sums.reduce((all, part) => all + part[name], 0) - unlisted[name];
  const total = sum('total');

  const page = matching
    .where((row) => row.not(hidden))
    .orderBy('created_at', 'desc')
    .limit(Math.min(limit, total - offset))
    .offset(offset);
  return {
    actions: total > offset ? (await page.execute()).map(actionRecord) : [],
    total,
    stats: {
      total,
      completed: sum('completed'),
      failed: sum('failed'),
      running: sum('running'),
      high_risk: sum('high_risk'),
      avg_risk: total && Math.round(sum('risk') / total),
      total_cost: Number(sum('cost').toFixed(6)),
    },
    lastUpdated: now().toISOString(),
  };
}
