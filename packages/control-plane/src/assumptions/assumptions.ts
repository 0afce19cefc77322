import type {
  AssumptionCreate,
  AssumptionList,
  AssumptionRecord,
  AssumptionUpdate,
  assumptionQuerySchema,
} from '@checkrein/sdk/wire';
import { sql } from 'kysely';
import type * as z from 'zod';
import { ApiError, notFound } from '../http/api-error.ts';
import { newId } from '../storage/ids.ts';
import { onceATurn } from '../storage/once-a-turn.ts';
import { prepared } from '../storage/prepared.ts';
import { type Stored, shown } from '../storage/rows.ts';
import type { Store } from '../storage/schema.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';

export interface AssumptionTables {
  assumptions: Stored<AssumptionRecord>;
}

const STALE_MS = 14 * 86_400_000;
const MAX_ALERTS = 10;
const MAX_READ = 1000;

const assumptionsIn = ({ db, workspace }: Store) => db.selectFrom('assumptions').where('workspace_id', '=', workspace);

/** Those that were invalidated and are not yet acknowledged. */
export const alerting = (store: Store) =>
  assumptionsIn(store).where('invalidated_at', 'is not', null).where('acknowledged_at', 'is', null);

const alertsQuery = perWorkspace(({ store }) =>
  prepared(store, ({ agent }: { agent: string }) =>
    alerting(store)
      .select(['assumption_id', 'action_id', 'assumption', 'invalidated_reason', 'invalidated_at'])
      .where('agent_id', '=', agent)
      .orderBy('invalidated_at', 'desc')
      .limit(sql.lit(MAX_ALERTS)),
  ),
);

const alertsOf = perWorkspace((workspace) => onceATurn((agent: string) => alertsQuery(workspace)({ agent })));

/** The `assumption_alerts` of a guard reply, or nothing if there are none. */
export async function assumptionAlerts(workspace: Workspace, agent: string | undefined) {
  const alerts = agent ? await alertsOf(workspace)(agent) : [];
  return alerts.length > 0 ? alerts : undefined;
}

/** What was assumed for these actions, oldest first. */
export async function assumptionsOf(store: Store, ...actionIds: string[]): Promise<AssumptionRecord[]> {
  if (actionIds.length === 0) return [];
  const rows = assumptionsIn(store).selectAll().where('action_id', 'in', actionIds);
  return (await rows.orderBy('created_at').limit(MAX_READ).execute()).map(shown);
}

export async function findAssumption(store: Store, id: string): Promise<AssumptionRecord> {
  const row = await assumptionsIn(store).selectAll().where('assumption_id', '=', id).executeTakeFirst();
  if (!row) throw notFound('Assumption');
  return shown(row);
}

export async function recordAssumption({ store, now }: Workspace, given: AssumptionCreate, agent_id: string) {
  const unchecked = { validated: 0, invalidated: 0, created_at: now().toISOString() } as const;
  const row = await store.db
    .insertInto('assumptions')
    .values({ assumption_id: newId('asm'), ...given, ...unchecked, workspace_id: store.workspace, agent_id })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!row) throw new ApiError(409, 'An assumption with this id exists');
  return shown(row);
}

function verdictColumns({ validated, invalidated_reason }: AssumptionUpdate, at: string) {
  if (validated === undefined) return {};
  const open = {
    validated: 0,
    validated_at: null,
    invalidated: 0,
    invalidated_at: null,
    acknowledged_at: null,
  } as const;
  return validated
    ? ({ ...open, validated: 1, validated_at: at, invalidated_reason: null } as const)
    : ({ ...open, invalidated: 1, invalidated_at: at, invalidated_reason } as const);
}

export async function updateAssumption({ store, now, events }: Workspace, id: string, update: AssumptionUpdate) {
  const at = now().toISOString();
  const row = await store.db
    .updateTable('assumptions')
    .set({ ...verdictColumns(update, at), ...(update.acknowledged && { acknowledged_at: at }) })
    .where('workspace_id', '=', store.workspace)
    .where('assumption_id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!row) throw notFound('Assumption');
  if (update.validated === false) events.publish('assumption.invalidated', shown(row));
  return shown(row);
}

export async function listAssumptions(
  { store, now }: Workspace,
  query: z.output<typeof assumptionQuerySchema>,
): Promise<AssumptionList> {
  const cutoff = new Date(now().getTime() - STALE_MS).toISOString();
  const isStale = sql<boolean>`(validated = 0 and invalidated = 0 and created_at < ${cutoff})`;
  let rows = assumptionsIn(store);
  if (query.action_id) rows = rows.where('action_id', '=', query.action_id);
  if (query.agent_id) rows = rows.where('agent_id', '=', query.agent_id);
  if (query.validated !== undefined) rows = rows.where('validated', '=', query.validated ? 1 : 0);
  if (query.stale) rows = rows.where(isStale);
  const page = await rows.selectAll().orderBy('created_at', 'desc').limit(query.limit).offset(query.offset).execute();
  const summary = await rows
    .select(({ fn }) => [
      fn.countAll<number>().as('total'),
      fn.countAll<number>().filterWhere(isStale).as('at_risk'),
      fn.count<number>('validated_at').as('validated'),
      fn.count<number>('invalidated_at').as('invalidated'),
    ])
    .executeTakeFirstOrThrow();
  return { assumptions: page.map(shown), total: summary.total, drift_summary: query.drift ? summary : undefined };
}
