import type { Decision } from '@checkrein/hooks-core';
import { WIRE_DECISIONS } from '@checkrein/sdk/acts';
import type { DecisionList, DecisionRecord, decisionQuerySchema } from '@checkrein/sdk/wire';
import type * as z from 'zod';
import { entryOf } from '../ledger/row.ts';
import { narrowestFilter } from '../storage/narrowest-filter.ts';
import type { Store } from '../storage/schema.ts';
import { after, DAY_MS, dayOf } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { DECISION_PREFIX, decisionRecord } from './guard-response.ts';

const DECISIONS = Object.keys(WIRE_DECISIONS) as Decision[];

const decisionsIn = ({ db, workspace }: Store) =>
  db.selectFrom('ledger_entries').where('workspace_id', '=', workspace).where('action_type', 'is not', null);

export async function findDecision(store: Store, id: string): Promise<DecisionRecord | undefined> {
  if (!id.startsWith(DECISION_PREFIX)) return undefined;
  const row = await decisionsIn(store)
    .selectAll()
    .where('id', '=', id.slice(DECISION_PREFIX.length))
    .executeTakeFirst();
  return row && decisionRecord(entryOf(row));
}

/** The ledger's decisions on calls, from hooks and the API alike, newest first. */
export async function listDecisions(
  { store, now }: Workspace,
  { limit, offset, days, ...query }: z.output<typeof decisionQuerySchema>,
): Promise<DecisionList> {
  const since = [query.since ?? '', days ? after(now(), -days * DAY_MS) : ''].sort()[1] ?? '';
  const { day, end } = dayOf(since);
  const decision = DECISIONS.find((known) => WIRE_DECISIONS[known] === query.decision);
  const filter = { agent: query.agent_id, action_type: query.action_type, decision };
  const matching = decisionsIn(store)
    .where(await narrowestFilter(store, 'decision_counts', filter))
    .where('at', '>=', since);

  const counted = store.db
    .selectFrom('decision_counts')
    .select((row) => ['decision', row.fn.sum<number>('n').as('n')])
    .where((row) => row.and({ ...filter, workspace_id: store.workspace }))
    .where('bucket', '>', day);
  // Only the day on which `since` falls is counted row by row.
  const uncounted = matching
    .select((row) => ['decision', row.fn.countAll<number>().as('n')])
    .where('at', '<', end)
    // With no other filter, this lets the count read one index alone.
    .$if(!Object.values(filter).some(Boolean), (rows) => rows.where('decision', 'in', DECISIONS));
  const counts = [
    ...(await counted.groupBy('decision').execute()),
    ...(since ? await uncounted.groupBy('decision').execute() : []),
  ];
  const stats = { allow: 0, warn: 0, require_approval: 0, block: 0 };
  for (const count of counts) stats[WIRE_DECISIONS[count.decision]] += count.n;
  const total = counts.reduce((sum, { n }) => sum + n, 0);

  // Asking for no more than there is ends the scan at the last match.
  const page = matching.selectAll().orderBy('at', 'desc').orderBy('seq', 'desc');
  const rows =
    total > offset
      ? await page
          .limit(Math.min(limit, total - offset))
          .offset(offset)
          .execute()
      : [];
  return { decisions: rows.map((row) => decisionRecord(entryOf(row))), total, limit, offset, stats };
}
