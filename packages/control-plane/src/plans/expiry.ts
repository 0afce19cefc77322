import { after, DAY_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { entryAboutPlan, insertDeviation, plansIn, stepsOf } from './plan-table.ts';

const REVIEW_MS = DAY_MS;
const KEPT = { plans: 10_000, days: 365 };
const BATCH = 100;

/** Ends the plans whose time is up, or that nobody reviewed within a day, and notes the steps that were left. */
export async function expirePlans({ store, ledger, now }: Workspace): Promise<void> {
  const at = now().toISOString();
  const overdue = await plansIn(store)
    .where((plan) =>
      plan.or([
        plan('status', 'in', ['approved', 'partially_approved']).and('expires_at', '<=', at),
        plan('status', '=', 'pending').and('created_at', '<=', after(now(), -REVIEW_MS)),
      ]),
    )
    .execute();
  for (const plan of overdue) {
    const { workspace_id, plan_id, agent_id, status } = plan;
    await ledger.commit(async (store, record) => {
      const ending = store.db
        .updateTable('plans')
        .set({ status: 'expired' })
        .where((row) => row.and({ workspace_id, plan_id, status }));
      if (!(await ending.returning('plan_id').executeTakeFirst())) return;
      record(entryAboutPlan(plan, { decision: 'allow', event: 'expired' }));
      for (const { step_id, step_goal, grant_status, matched_action_id } of await stepsOf(store, plan_id)) {
        if (grant_status !== 'approved' || matched_action_id) continue;
        const what = { kind: 'step_abandoned', severity: 'info', detail: `Never done: ${step_goal}` } as const;
        await insertDeviation(store, {
          ...what,
          plan_id,
          step_id,
          agent_id,
          action_id: null,
          created_at: at,
          fingerprint: step_id,
          amendment: null,
        });
      }
    });
  }
}

/** Drops the oldest plans past a cap. */
export async function prunePlans({ store, now }: Workspace): Promise<void> {
  const newest = plansIn(store).orderBy('created_at', 'desc');
  const lastKept = await newest.limit(1).offset(KEPT.plans).executeTakeFirst();
  const cutoff = [lastKept?.created_at ?? '', after(now(), -KEPT.days * DAY_MS)].sort()[1] ?? '';
  const old = await plansIn(store).where('created_at', '<=', cutoff).orderBy('created_at').limit(BATCH).execute();
  if (old.length === 0) return;
  for (const table of ['plan_deviations', 'plan_steps', 'plans'] as const) {
    await store.db
      .deleteFrom(table)
      .where('workspace_id', '=', store.workspace)
      .where(
        'plan_id',
        'in',
        old.map((plan) => plan.plan_id),
      )
      .execute();
  }
}
