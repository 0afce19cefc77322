import { exactHash } from '@checkrein/sdk/acts';
import type { Plan, PlanAttestation, PlanDetail, PlanReview } from '@checkrein/sdk/wire';
import { refuseSelfApproval } from '../approvals/refusals.ts';
import { ApiError, invalid, notFound } from '../http/api-error.ts';
import type { Entry, Signer } from '../ledger/entry.ts';
import { type Answerer, identify } from '../people/owners.ts';
import type { Store } from '../storage/schema.ts';
import { after, MINUTE_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { expirePlans } from './expiry.ts';
import type { PlanRow } from './plan-rows.ts';
import { entryAboutPlan, planDetail, plansIn, stepsOf, storedPlan } from './plan-table.ts';
import { requireReviewer } from './reviewers.ts';

type Verdict = Exclude<PlanReview, { verdict: 'resolve_deviation' }>;
type Resolution = Exclude<PlanReview, Verdict>;
type Happening = Pick<Entry, 'decision' | 'event' | 'note'>;

const IN_FORCE: Plan['status'][] = ['approved', 'partially_approved'];

async function changePlan(
  { db }: Store,
  { workspace_id, plan_id }: PlanRow,
  from: Plan['status'][],
  set: Partial<PlanRow>,
) {
  const { numUpdatedRows } = await db
    .updateTable('plans')
    .set(set)
    .where((plan) => plan.and({ workspace_id, plan_id }))
    .where('status', 'in', from)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw new ApiError(404, 'The plan is past that review', { code: 'PLAN_NOT_REVIEWABLE' });
}

async function decide(
  store: Store,
  plan: PlanRow,
  { verdict, step_overrides = {} }: Verdict,
  by: Answerer,
  now: Date,
): Promise<Happening> {
  const at = now.toISOString();
  if (verdict === 'revoke') {
    // A plan is live for as long as its expiry lies ahead.
    await changePlan(store, plan, ['pending', 'denied', ...IN_FORCE], { status: 'revoked', expires_at: null });
    return { decision: 'deny', event: 'revoked' };
  }
  const steps = (await stepsOf(store, plan.plan_id)).map(({ step_id }) => step_id);
  const stranger = Object.keys(step_overrides).find((id) => !steps.includes(id));
  if (stranger) throw invalid(`step_overrides.${stranger.slice(0, 64)}: is no step of this plan`);
  const approved = steps.filter((id) => (step_overrides[id] ?? verdict) === 'approve');
  if (approved.length > 0) refuseSelfApproval(plan.created_by, by);
  const some = approved.length === steps.length ? 'approved' : 'partially_approved';
  const status = approved.length === 0 ? 'denied' : some;
  const expires_at = after(now, plan.ttl_minutes * MINUTE_MS);
  await changePlan(store, plan, ['pending'], { status, reviewed_by: by.owner ?? by.id, reviewed_at: at, expires_at });
  for (const step_id of steps) {
    await store.db
      .updateTable('plan_steps')
      .set({ grant_status: approved.includes(step_id) ? 'approved' : 'denied' })
      .where((step) => step.and({ workspace_id: store.workspace, step_id }))
      .execute();
  }
  const note = `${approved.length} of ${steps.length} steps approved`;
  return { decision: status === 'denied' ? 'deny' : 'allow', event: status === 'denied' ? status : 'approved', note };
}

async function resolve(store: Store, plan: PlanRow, review: Resolution, by: Signer): Promise<Happening> {
  const { workspace_id, plan_id } = plan;
  const { deviation_id, resolution, amend_plan } = review;
  const deviation = await store.db
    .updateTable('plan_deviations')
    .set({ status: resolution, resolved_by: by.id })
    .where((row) => row.and({ workspace_id, plan_id, deviation_id, status: 'open' }))
    .returningAll()
    .executeTakeFirst();
  if (!deviation) throw notFound('Open deviation');
  if (!amend_plan) return { decision: 'warn', event: resolution, note: deviation.detail };

  if (resolution !== 'accepted' || !deviation.amendment)
    throw invalid('amend_plan: needs an accepted deviation of a call');
  refuseSelfApproval(plan.created_by, by);
  await changePlan(store, plan, IN_FORCE, { plan_hash: exactHash([plan.plan_hash, deviation.fingerprint]) });
  const seq = (await stepsOf(store, plan_id)).length + 1;
  const step = { ...JSON.parse(deviation.amendment), workspace_id, plan_id, seq, grant_status: 'approved' };
  await store.db.insertInto('plan_steps').values(step).execute();
  return { decision: 'allow', event: 'amended', note: deviation.detail };
}

export async function reviewPlan(
  workspace: Workspace,
  answerer: Answerer,
  id: string,
  review: PlanReview,
): Promise<PlanDetail> {
  await expirePlans(workspace);
  const by = await identify(workspace.store, answerer);
  await requireReviewer(workspace, by, id, review);
  await workspace.ledger.commit(async (store, record) => {
    const plan = await storedPlan(store, id);
    const happening = await (review.verdict === 'resolve_deviation'
      ? resolve(store, plan, review, by)
      : decide(store, plan, review, by, workspace.now()));
    record(entryAboutPlan(plan, { ...happening, by }));
  });
  const detail = await planDetail(workspace.store, id);
  workspace.events.publish('plan.updated', detail.plan);
  return detail;
}

/** Confirms that the plan which an agent is about to follow is the one that was approved, and still in force. */
export async function attestPlan(workspace: Workspace, id: string, hash: string): Promise<PlanAttestation> {
  await expirePlans(workspace);
  const refusal = (status: 403 | 404, reason: string) =>
    new ApiError(status, `The plan cannot be attested: ${reason}`, { ok: false, reason });
  const plan = await plansIn(workspace.store).where('plan_id', '=', id).executeTakeFirst();
  if (!plan) throw refusal(404, 'not_found');
  const { plan_id, plan_hash, status, expires_at } = plan;
  if (!IN_FORCE.includes(status))
    throw refusal(403, status === 'expired' || status === 'revoked' ? status : 'not_approved');
  if (plan_hash !== hash) throw refusal(403, 'hash_mismatch');
  const left = (await stepsOf(workspace.store, id)).filter(
    (step) => step.grant_status === 'approved' && !step.grant_used_at,
  );
  return { ok: true, plan_id, plan_hash, expires_at, steps_remaining: left.length };
}
