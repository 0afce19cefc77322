import { DEVIATION_KINDS, SEVERITIES } from '@checkrein/hooks-core';
import * as z from 'zod';
import { actSchema, cwdSchema } from './act.ts';
import { paging, textList } from './fields.ts';
import { wireDecisionSchema } from './guard.ts';

const goal = z.string().min(1).max(2000);
const text = z.string().nullable();

export const planStatusSchema = z.enum(['pending', 'approved', 'partially_approved', 'denied', 'revoked', 'expired']);

export const planSubmitSchema = z.object({
  agent_id: z.string().min(1).max(128),
  declared_goal: goal,
  cwd: cwdSchema.optional(),
  session_id: z.string().max(200).optional().describe('An incognito session is refused.'),
  steps: z
    .array(
      z.object({
        action_type: z.string().min(1).max(128),
        step_goal: goal,
        act: actSchema.optional(),
        declared_paths: textList(100).optional(),
        declared_systems: textList(50).optional(),
      }),
    )
    .min(1)
    .max(25),
  ttl_minutes: z.int().min(1).optional().describe('Counted from the review. The default is 60, the most 480.'),
});

export const planSchema = z.object({
  plan_id: z.string(),
  org_id: z.string(),
  agent_id: z.string(),
  declared_goal: z.string(),
  cwd: text,
  status: planStatusSchema,
  ttl_minutes: z.number(),
  plan_hash: z.string(),
  created_by: z.string(),
  reviewed_by: text,
  reviewed_at: text,
  expires_at: text,
  created_at: z.string(),
});

export const planStepSchema = z.object({
  step_id: z.string(),
  plan_id: z.string(),
  seq: z.number(),
  action_type: z.string(),
  step_goal: z.string(),
  act: actSchema.nullable(),
  act_content_hash: text,
  declared_paths: z.array(z.string()),
  declared_systems: z.array(z.string()),
  preview_decision: wireDecisionSchema,
  preview_risk_score: z.number(),
  preview_reasons: z.array(z.string()),
  grant_status: z.enum(['pending', 'approved', 'denied']),
  grant_used_at: text,
  matched_action_id: text,
});

const resolution = z.enum(['acknowledged', 'accepted', 'rejected']);

export const deviationSchema = z.object({
  deviation_id: z.string(),
  plan_id: z.string(),
  step_id: text,
  action_id: text,
  agent_id: z.string(),
  kind: z.enum(DEVIATION_KINDS),
  severity: z.enum(SEVERITIES),
  detail: z.string(),
  status: z.enum(['open', ...resolution.options]),
  resolved_by: text,
  created_at: z.string(),
});

export const planDetailSchema = z.object({
  plan: planSchema,
  steps: z.array(planStepSchema),
  deviations: z.array(deviationSchema),
});

export const planReviewSchema = z.discriminatedUnion('verdict', [
  z.object({
    verdict: z.enum(['approve', 'deny', 'revoke']),
    step_overrides: z.record(z.string(), z.enum(['approve', 'deny'])).optional(),
  }),
  z.object({
    verdict: z.literal('resolve_deviation'),
    deviation_id: z.string().max(128),
    resolution,
    amend_plan: z.boolean().optional().describe('With `accepted`, adds the deviating call to the plan as a step.'),
  }),
]);

export const planQuerySchema = z.object({
  status: planStatusSchema.optional(),
  agent_id: z.string().optional(),
  ...paging(50, 200),
});

export const planListSchema = z.object({ plans: z.array(planSchema) });

export const planAttestSchema = z.object({ plan_hash: z.string().min(1).max(128) });

export const planAttestationSchema = z.object({
  ok: z.literal(true),
  plan_id: z.string(),
  plan_hash: z.string(),
  expires_at: text,
  steps_remaining: z.number(),
});

export type PlanSubmit = z.infer<typeof planSubmitSchema>;
export type Plan = z.infer<typeof planSchema>;
export type PlanStep = z.infer<typeof planStepSchema>;
export type Deviation = z.infer<typeof deviationSchema>;
export type PlanDetail = z.infer<typeof planDetailSchema>;
export type PlanReview = z.infer<typeof planReviewSchema>;
export type PlanQuery = z.input<typeof planQuerySchema>;
export type PlanAttestation = z.infer<typeof planAttestationSchema>;
