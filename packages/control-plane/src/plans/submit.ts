import { actHash, exactHash, WIRE_DECISIONS, wireFindings } from '@checkrein/sdk/acts';
import type { PlanDetail, PlanSubmit, Proposal } from '@checkrein/sdk/wire';
import { toJson } from '../actions/action-row.ts';
import { placeHash } from '../approvals/binding.ts';
import { assess } from '../guard/assess.ts';
import type { Evaluation } from '../guard/evaluation.ts';
import { reasonsOf } from '../guard/guard-response.ts';
import { ApiError } from '../http/api-error.ts';
import { masked } from '../http/masking.ts';
import { refuseIfIncognito } from '../incognito/refusal.ts';
import type { Signer } from '../ledger/entry.ts';
import { newId } from '../storage/ids.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { expirePlans } from './expiry.ts';
import type { PlanRow, StepRow } from './plan-rows.ts';
import { entryAboutPlan, planDetail, plansIn } from './plan-table.ts';
import { stepKeys } from './standing.ts';

const TTL_MINUTES = { usual: 60, most: 480 };
const MAX_PENDING = 10;

/** The step that covers a request, apart from its place in a plan. */
export function stepFor(
  request: Proposal,
  evaluation: Evaluation,
): Omit<StepRow, 'workspace_id' | 'plan_id' | 'seq' | 'grant_status'> {
  const { fields } = masked(request);
  const { findings, decision, risk = 0 } = evaluation.draft();
  return {
    step_id: newId('ps', 16),
    action_type: fields.action_type,
    step_goal: fields.declared_goal ?? '',
    act: toJson(fields.act),
    act_content_hash: request.act ? actHash(request.act) : null,
    declared_paths: JSON.stringify(fields.write_paths ?? []),
    declared_systems: JSON.stringify(fields.systems_touched ?? []),
    preview_decision: WIRE_DECISIONS[decision],
    preview_risk_score: risk,
    preview_reasons: JSON.stringify(reasonsOf(wireFindings(findings))),
    grant_used_at: null,
    matched_action_id: null,
    seen_rules: JSON.stringify(evaluation.askingRules),
    ...stepKeys(request),
  };
}

/** Previews each step and leaves the plan for review. A preview spends nothing. */
export async function submitPlan(workspace: Workspace, by: Signer, submitted: PlanSubmit): Promise<PlanDetail> {
  refuseIfIncognito(submitted.session_id, 'plan');
  const { agent_id, declared_goal, cwd, steps, ttl_minutes = TTL_MINUTES.usual } = submitted;
  const plan: PlanRow = {
    workspace_id: workspace.id,
    plan_id: newId('pa', 16),
    ...masked({ agent_id, declared_goal, cwd: cwd ?? null }).fields,
    place_hash: placeHash(agent_id, cwd),
    status: 'pending',
    ttl_minutes: Math.min(ttl_minutes, TTL_MINUTES.most),
    plan_hash: exactHash({ agent_id, declared_goal, cwd, steps }),
    created_by: by.id,
    reviewed_by: null,
    reviewed_at: null,
    expires_at: null,
    created_at: workspace.now().toISOString(),
  };
  const rows: StepRow[] = [];
  for (const { action_type, step_goal, act, declared_paths, declared_systems } of steps) {
    const request = {
      agent_id,
      cwd,
      action_type,
      act,
      declared_goal: step_goal,
      write_paths: declared_paths,
      systems_touched: declared_systems,
    };
    const { evaluation } = await assess(workspace, request, { verified: false, occasion: 'preview' });
    const place = { workspace_id: workspace.id, plan_id: plan.plan_id, seq: rows.length + 1 };
    rows.push({ ...stepFor(request, evaluation), ...place, grant_status: 'pending' });
  }
  await expirePlans(workspace);
  await workspace.ledger.commit(async (store, record) => {
    const pending = await plansIn(store).where('status', '=', 'pending').limit(MAX_PENDING).execute();
    if (pending.length === MAX_PENDING) throw new ApiError(409, `${MAX_PENDING} plans already wait for review`);
    await store.db.insertInto('plans').values(plan).execute();
    await store.db.insertInto('plan_steps').values(rows).execute();
    record(entryAboutPlan(plan, { decision: 'ask', event: 'submitted', by }));
  });
  const detail = await planDetail(workspace.store, plan.plan_id);
  workspace.events.publish('plan.created', detail.plan);
  return detail;
}
