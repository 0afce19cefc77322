import type { PlanReview } from '@checkrein/sdk/wire';
import { ApiError } from '../http/api-error.ts';
import { mayGrant, rosterOf, type Subject, subjectOf } from '../people/approvers.ts';
import type { Answerer } from '../people/owners.ts';
import type { Store } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { PlanRow, StepRow } from './plan-rows.ts';
import { storedPlan } from './plan-table.ts';

type Step = Pick<StepRow, 'seen_rules'>;

export const storedSteps = ({ db, workspace }: Store, plan_id: string) =>
  db
    .selectFrom('plan_steps')
    .select(['step_id', 'seen_rules', 'grant_status'])
    .where((step) => step.and({ workspace_id: workspace, plan_id }))
    .execute();

export const stepSubjects = (plan: Pick<PlanRow, 'created_by' | 'agent_id'>, steps: Step[]): Subject[] =>
  steps.map(({ seen_rules }) => subjectOf({ ...plan, verified: 0, seen_rules }));

/** The steps that a review approves or adds, or whose denial it lifts. */
async function loosenedBy(store: Store, plan_id: string, review: PlanReview): Promise<Step[]> {
  if (review.verdict === 'resolve_deviation') {
    const deviation = await store.db
      .selectFrom('plan_deviations')
      .select('amendment')
      .where((row) => row.and({ workspace_id: store.workspace, plan_id, deviation_id: review.deviation_id }))
      .executeTakeFirst();
    return review.amend_plan && deviation?.amendment ? [JSON.parse(deviation.amendment)] : [];
  }
  const { verdict, step_overrides = {} } = review;
  return (await storedSteps(store, plan_id)).filter(({ step_id, grant_status }) =>
    verdict === 'revoke' ? grant_status === 'denied' : (step_overrides[step_id] ?? verdict) === 'approve',
  );
}

/** @throws a 403 unless `by` could approve each call that the review lets through. */
export async function requireReviewer(workspace: Workspace, by: Answerer, id: string, review: PlanReview) {
  const roster = await rosterOf(workspace);
  if (!roster) return;
  const plan = await storedPlan(workspace.store, id);
  // Any credential that declares the plan's agent can cause a deviation, so nobody knows whose call it was.
  if (review.verdict === 'resolve_deviation' && review.amend_plan && !mayGrant(roster, by))
    throw new ApiError(403, 'While owners cannot approve, only an admin amends a plan', { code: 'NOT_AN_APPROVER' });
  await roster.require(stepSubjects(plan, await loosenedBy(workspace.store, id, review)), by);
}
