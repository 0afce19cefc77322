import { redact } from '@checkrein/hooks-core';
import { exactHash } from '@checkrein/sdk/acts';
import type { ActionCreate, Proposal } from '@checkrein/sdk/wire';
import type { Evaluation } from '../guard/evaluation.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { insertDeviation } from './plan-table.ts';
import type { Departure, PlanStanding } from './standing.ts';
import { stepFor } from './submit.ts';

interface Seen {
  request: Proposal & Pick<ActionCreate, 'deviation_note' | 'plan_step_id'>;
  evaluation: Evaluation;
  standing: PlanStanding;
  actionId?: string;
}

/** Records which step a call matched, and how it departs from its agent's plan. */
export async function noteStanding({ store, now }: Workspace, { request, evaluation, standing, actionId }: Seen) {
  const { planId = '', steps, deviations } = standing;
  const { deviation_note: note, action_type, declared_goal, act } = request;
  const step = steps.find(({ step_id }) => step_id === request.plan_step_id) ?? steps[0];
  if (step && actionId) {
    await store.db
      .updateTable('plan_steps')
      .set({ matched_action_id: actionId })
      .where((row) => row.and({ workspace_id: store.workspace, step_id: step.step_id, grant_used_at: null }))
      .execute();
  }
  const reported: Departure[] = note ? [{ kind: 'self_reported', severity: 'info', detail: note, step }] : [];
  for (const { kind, severity, detail, step } of [...deviations, ...reported]) {
    const amendment = stepFor(request, evaluation);
    const call = [amendment.action_type, amendment.step_goal, amendment.act].filter(Boolean).join(': ');
    await insertDeviation(store, {
      plan_id: planId,
      step_id: step?.step_id ?? null,
      action_id: actionId ?? null,
      agent_id: redact(request.agent_id ?? ''),
      kind,
      severity,
      detail: `${redact(detail)} (${call})`,
      created_at: now().toISOString(),
      fingerprint: exactHash([kind, detail, action_type, declared_goal, act]),
      amendment: JSON.stringify(amendment),
    });
  }
}
