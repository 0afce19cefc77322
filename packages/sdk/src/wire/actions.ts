import * as z from 'zod';
import { actSchema, cwdSchema } from './act.ts';
import { paging, queryInt, securityReport, textList } from './fields.ts';
import { attemptIdSchema, decisionSchema, findingSchema, guardResponseSchema, proposalSchema } from './guard.ts';
import { deviationSchema } from './plans.ts';

const STARTING = ['running', 'completed', 'failed', 'cancelled', 'pending', 'pending_approval', 'blocked'] as const;
export const actionStatusSchema = z.enum([...STARTING, 'expired', 'unknown']);
export const outcomeStatusSchema = z.enum(['pending', 'completed', 'partial', 'failed', 'lost_confirmation']);

const MAX_PROGRESS_BYTES = 8192;
const id = z.string().min(1).max(128);
const prose = z.string().max(4000);
const cappedAt = (cap: number, number: z.ZodNumber) => number.min(0).overwrite((value) => Math.min(value, cap));
const text = z.string().nullable();
const amount = z.number().nullable();

/** These apply only while the action runs. */
const closing = {
  output_summary: prose.optional(),
  error_message: prose.optional(),
  side_effects: textList(100).optional(),
  artifacts_created: textList(100).optional(),
  timestamp_end: z.string().max(64).optional(),
};

const usage = {
  duration_ms: z.int().min(0).optional(),
  cost_estimate: cappedAt(10_000, z.number()).optional(),
  tokens_in: cappedAt(10_000_000, z.int()).optional(),
  tokens_out: cappedAt(10_000_000, z.int()).optional(),
  model: z.string().max(128).optional(),
};

export const actionCreateSchema = proposalSchema.extend({
  agent_id: id,
  declared_goal: z.string().min(1).max(2000),
  action_id: z
    .string()
    .regex(/^[\w.:-]{1,128}$/, 'must be up to 128 letters, digits and _.:-')
    .optional(),
  parent_action_id: id.optional(),
  guard_decision_id: id.optional(),
  plan_step_id: id.optional(),
  deviation_note: prose.optional(),
  reasoning: prose.optional(),
  authorization_scope: prose.optional(),
  input_summary: prose.optional(),
  status: z.enum(STARTING).optional(),
  timestamp_start: z.string().max(64).optional(),
  ...closing,
  ...usage,
});

const outcomeTimeout = z
  .int()
  .min(1)
  .max(86_400)
  .describe('With no outcome within this time from now, the action becomes unknown. The default is 15 minutes.');

export const actionUpdateSchema = z.object({
  outcome_timeout_seconds: outcomeTimeout.optional(),
  status: actionStatusSchema.optional(),
  close_if_running: z.boolean().optional().describe('Makes a late close harmless.'),
  executed_despite: z.enum(['block', 'require_approval']).optional(),
  ...closing,
  ...usage,
});

export const claimRequestSchema = z.strictObject({
  claim_execution: z.literal(true),
  attempt_id: attemptIdSchema,
  agent_id: id,
  act: actSchema.optional(),
  cwd: cwdSchema.optional(),
  _signature: z.string().optional(),
  _nonce: z.string().optional(),
  _signed_at: z.string().optional(),
  outcome_timeout_seconds: outcomeTimeout.optional(),
});

export const claimSchema = z.object({
  claimed: z.literal(true),
  action_id: z.string(),
  attempt_id: z.string(),
  claimed_at: z.string(),
});

/** The `claim_reason` of a 422 `EXECUTION_CLAIM_UNAVAILABLE`. */
export type ClaimReason = 'no_candidate' | 'decision_not_permissive';

export const actionSchema = z.object({
  action_id: z.string(),
  org_id: z.string(),
  agent_id: z.string(),
  agent_name: text,
  session_id: text,
  swarm_id: text,
  parent_action_id: text,
  action_type: z.string(),
  declared_goal: z.string(),
  act: actSchema.nullable().describe('Redacted. After an edit, the act that was approved.'),
  original_act: actSchema.nullable().describe('Set when the approver edited the act: run and claim `act` instead.'),
  not_shown: z.array(z.string()).describe('While it waits: what an approval covers and `act` leaves out.'),
  declared: z
    .object({
      target: z.string(),
      write_paths: z.array(z.string()),
      content: z.string(),
      metadata: z.record(z.string(), z.unknown()),
    })
    .partial()
    .describe('While it waits: what else the caller declared. An approval covers it too.'),
  act_content_hash: text,
  cwd: text,
  status: actionStatusSchema,
  outcome_status: outcomeStatusSchema,
  risk_score: z.number(),
  confidence: amount,
  reversible: z.boolean().nullable(),
  systems_touched: z.array(z.string()),
  explanation: z
    .object({ en: z.array(z.string()), zh: z.array(z.string()) })
    .nullable()
    .describe('What an act that was stopped would do, a line for each step.'),
  findings: z.array(findingSchema).describe('What the guard found, as the approver sees it.'),
  guard_decision_id: z.string(),
  plan_step_id: text,
  reasoning: text,
  authorization_scope: text,
  trigger: text,
  input_summary: text,
  output_summary: text,
  error_message: text.describe("After a denial, the approver's feedback."),
  side_effects: z.array(z.string()),
  artifacts_created: z.array(z.string()),
  timestamp_start: z.string(),
  timestamp_end: text,
  duration_ms: amount,
  cost_estimate: z.number(),
  tokens_in: amount,
  tokens_out: amount,
  model: text,
  created_by: z.string(),
  verified: z.boolean(),
  identity_verified: z.boolean(),
  approved_by: text,
  approved_at: text,
  denied_by: text,
  approval_reasoning: text,
  approval_expires_at: text,
  approval_grant_used_at: text,
  execution_protocol: z.literal(1),
  execution_attempt_id: text,
  execution_claimed_at: text,
  executed_despite: text,
  close_source: text,
  created_at: z.string(),
  updated_at: z.string(),
});

export const actionCreatedSchema = z.object({
  action: actionSchema,
  action_id: z.string(),
  decision: guardResponseSchema.optional().describe('Absent on a replay.'),
  security: securityReport.optional(),
  idempotent_replay: z.boolean().optional(),
});

export const actionUpdatedSchema = z.object({
  action: actionSchema,
  security: securityReport,
  allowed_next: z.array(actionStatusSchema),
});

export const actionDetailSchema = z.object({
  action: actionSchema,
  assumptions: z.array(z.record(z.string(), z.unknown())),
  guard_decision: decisionSchema.nullable(),
  deviations: z.array(deviationSchema),
  allowed_next: z.array(actionStatusSchema),
});

export const actionQuerySchema = z.object({
  agent_id: z.string().optional(),
  swarm_id: z.string().optional(),
  session_id: z.string().optional(),
  action_type: z.string().optional(),
  status: actionStatusSchema.optional(),
  exclude_status: actionStatusSchema.optional(),
  outcome_status: outcomeStatusSchema.optional(),
  containment_status: z.string().optional().describe('No action is contained, so none matches.'),
  risk_min: queryInt(0, 100).optional(),
  days: queryInt(1, 3650).optional(),
  ...paging(50, 200),
});

export const actionListSchema = z.object({
  actions: z.array(actionSchema),
  total: z.number(),
  stats: z.record(
    z.enum(['total', 'completed', 'failed', 'running', 'high_risk', 'avg_risk', 'total_cost']),
    z.number(),
  ),
  lastUpdated: z.string(),
});

export const outcomeReportSchema = z
  .object({
    status: z
      .enum(['completed', 'partial', 'failed', 'unknown'])
      .describe('`unknown` says that the effect may or may not have happened. It is stored as `lost_confirmation`.'),
    summary: z.string().optional(),
    error_message: z.string().optional(),
    result_excerpt: z.string().optional().describe('What the effect returned, for the session guards.'),
    progress: z.record(z.string(), z.unknown()).optional(),
  })
  .refine(({ status, error_message }) => status !== 'failed' || error_message, {
    path: ['error_message'],
    message: 'is required for a failed outcome',
  })
  .refine(({ status, progress }) => status !== 'partial' || progress, {
    path: ['progress'],
    message: 'is required for a partial outcome',
  })
  .refine(({ progress = {} }) => new TextEncoder().encode(JSON.stringify(progress)).length <= MAX_PROGRESS_BYTES, {
    path: ['progress'],
    message: 'is larger than 8 KiB',
  });

export const outcomeSchema = z.object({
  action_id: z.string(),
  status: outcomeStatusSchema,
  outcome_at: text,
  summary: text,
  error_message: text,
  progress: z.record(z.string(), z.unknown()).nullable(),
  elapsed_ms: z.number(),
});

export const outcomeReportedSchema = z.object({ outcome: outcomeSchema, security: securityReport });

export type ActionStatus = z.infer<typeof actionStatusSchema>;
export type OutcomeStatus = z.infer<typeof outcomeStatusSchema>;
export type ActionCreate = z.infer<typeof actionCreateSchema>;
export type ActionUpdate = z.infer<typeof actionUpdateSchema>;
export type ActionRecord = z.infer<typeof actionSchema>;
export type ActionCreated = z.infer<typeof actionCreatedSchema>;
export type ActionUpdated = z.infer<typeof actionUpdatedSchema>;
export type ActionDetail = z.infer<typeof actionDetailSchema>;
export type ActionQuery = z.input<typeof actionQuerySchema>;
export type ActionList = z.infer<typeof actionListSchema>;
export type ClaimRequest = z.infer<typeof claimRequestSchema>;
export type Claim = z.infer<typeof claimSchema>;
export type OutcomeReport = z.infer<typeof outcomeReportSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;
export type OutcomeReported = z.infer<typeof outcomeReportedSchema>;
