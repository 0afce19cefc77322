import type { Deviation, Plan, PlanDetail, PlanStep } from '@checkrein/sdk/wire';
import { fromJson } from '../actions/action-row.ts';
import { notFound } from '../http/api-error.ts';
import { draftEntry } from '../ledger/draft.ts';
import type { Entry } from '../ledger/entry.ts';
import { newId } from '../storage/ids.ts';
import type { Store } from '../storage/schema.ts';
import type { DeviationRow, PlanRow, StepRow } from './plan-rows.ts';

export const plansIn = ({ db, workspace }: Store) =>
  db.selectFrom('plans').selectAll().where('workspace_id', '=', workspace);

export const stepsOf = ({ db, workspace }: Store, planId: string): Promise<StepRow[]> =>
  db
    .selectFrom('plan_steps')
    .selectAll()
    .where('workspace_id', '=', workspace)
    .where('plan_id', '=', planId)
    .orderBy('seq')
    .execute();

export async function storedPlan(store: Store, id: string): Promise<PlanRow> {
  const plan = await plansIn(store).where('plan_id', '=', id).executeTakeFirst();
  if (!plan) throw notFound('Plan');
  return plan;
}

export const planRecord = ({ workspace_id, place_hash, ...plan }: PlanRow): Plan => ({ ...plan, org_id: workspace_id });

function stepRecord({ workspace_id, goal_hash, exact_act_hash, seen_rules, ...step }: StepRow): PlanStep {
  return {
    ...step,
    act: fromJson(step.act),
    declared_paths: fromJson(step.declared_paths),
    declared_systems: fromJson(step.declared_systems),
    preview_reasons: fromJson(step.preview_reasons),
  };
}

export async function deviationsOf(
  { db, workspace }: Store,
  of: { plan_id: string } | { action_id: string },
): Promise<Deviation[]> {
  const rows = await db
    .selectFrom('plan_deviations')
    .selectAll()
    .where((row) => row.and({ ...of, workspace_id: workspace }))
    .orderBy('created_at')
    .execute();
  return rows.map(({ workspace_id, fingerprint, amendment, ...deviation }) => deviation);
}

export async function planDetail(store: Store, id: string): Promise<PlanDetail> {
  return {
    plan: planRecord(await storedPlan(store, id)),
    steps: (await stepsOf(store, id)).map(stepRecord),
    deviations: await deviationsOf(store, { plan_id: id }),
  };
}

export function entryAboutPlan(plan: PlanRow, happening: Pick<Entry, 'decision' | 'event' | 'by' | 'note'>): Entry {
  const { agent_id: agent, cwd, declared_goal: input, plan_id: about } = plan;
  return draftEntry({
    kind: 'plan',
    agent,
    session: '',
    cwd: cwd ?? '',
    tool: 'plan',
    input,
    about,
    findings: [],
    ...happening,
  });
}

const MAX_DEVIATIONS = 200;

/** A call that is guarded and then recorded is one deviation. A plan keeps its first ones only. */
export async function insertDeviation(
  { db, workspace }: Store,
  deviation: Omit<DeviationRow, 'workspace_id' | 'deviation_id' | 'status' | 'resolved_by'>,
): Promise<void> {
  const { plan_id, action_id } = deviation;
  const { kept } = await db
    .selectFrom('plan_deviations')
    .select((row) => row.fn.countAll<number>().as('kept'))
    .where((row) => row.and({ workspace_id: workspace, plan_id }))
    .executeTakeFirstOrThrow();
  if (kept >= MAX_DEVIATIONS) return;
  await db
    .insertInto('plan_deviations')
    .values({ ...deviation, workspace_id: workspace, deviation_id: newId('dv', 16), status: 'open' })
    .onConflict((conflict) => {
      const same = conflict.columns(['workspace_id', 'plan_id', 'fingerprint']);
      return action_id ? same.doUpdateSet({ action_id }) : same.doNothing();
    })
    .execute();
}
