import * as z from 'zod';
import { actSchema, cwdSchema } from './act.ts';
import { decisionKindSchema } from './entries.ts';
import { instant, paging, queryInt, textList } from './fields.ts';

export const wireDecisionSchema = z.enum(['allow', 'warn', 'require_approval', 'block']);

export const attemptIdSchema = z.string().regex(/^[\w-]{16,128}$/, 'must be 16 to 128 letters, digits, _ or -');
export const percentSchema = z.int().min(0).max(100);
const fields = z.record(z.string(), z.unknown());

/** What a guard request and a new action have in common: all that a decision is made from. */
export const proposalSchema = z.object({
  action_type: z.string().min(1).max(128),
  declared_goal: z.string().max(2000).optional(),
  agent_id: z.string().min(1).max(128).optional(),
  agent_name: z.string().max(256).optional(),
  session_id: z.string().max(128).optional(),
  job: z.string().min(1).max(128).optional().describe('The unattended job whose fence holds for the call.'),
  subagent_id: z.string().min(1).max(128).optional().describe('The sub-agent that calls, as a spawn named it.'),
  swarm_id: z.string().max(128).optional(),
  act: actSchema.optional(),
  cwd: cwdSchema.optional(),
  risk_score: percentSchema.optional(),
  confidence: percentSchema.optional().catch(undefined),
  systems_touched: textList(50).optional(),
  reversible: z.boolean().optional(),
  target: z.string().max(1024).optional(),
  write_paths: textList(100).optional(),
  content: z.string().max(50_000).optional(),
  source_of_truth: fields.optional(),
  intel: fields.optional(),
  tool: fields.optional(),
  metadata: fields.optional(),
  user_messages: z
    .array(z.string().max(50_000))
    .max(100)
    .optional()
    .describe("The user's own words, oldest first. Only a reviewer sees them, and they are kept only in memory."),
  trigger: z.string().max(1000).optional(),
  idempotency_key: z.string().max(256).optional(),
  approval_wait_seconds: z.int().min(5).max(86_400).optional(),
  client_capabilities: textList(50).optional(),
});

export const guardRequestSchema = proposalSchema.extend({
  claim_execution: z.boolean().optional().describe('With record=true, claims a call that passes in the same request.'),
  attempt_id: attemptIdSchema.optional(),
  self_test: z.boolean().optional().describe('Opens no approval.'),
});

export const guardQuerySchema = z.object({
  record: z.enum(['true', 'false']).optional(),
});

export const findingSchema = z.object({
  rule: z.string(),
  decision: wireDecisionSchema,
  reason: z.string(),
  subject: z.string().optional(),
  instead: z.string().optional(),
  high_risk: z.boolean().optional(),
  team: z
    .boolean()
    .optional()
    .describe("On a connected laptop: the team's policy says so, and only the team approves."),
});

export const guardResponseSchema = z.object({
  decision: wireDecisionSchema,
  decision_id: z.string(),
  action_id: z.string().describe('The recorded action, or else the decision.'),
  reason: z.string().nullable(),
  reasons: z.array(z.string()),
  warnings: z.array(z.string()),
  signals: z.array(z.string()),
  matched_policies: z.array(z.string()),
  findings: z.array(findingSchema),
  risk_score: z.number(),
  agent_risk_score: z.number().nullable(),
  risk_breakdown: fields,
  intent_source: z.enum(['declared', 'evidence']),
  verification_status: z.enum(['verified', 'unverified']),
  agent_id: z.string().nullable(),
  agent_name: z.string().nullable(),
  evaluated_at: z.string(),
  execution_claim_required: z.literal(true),
  claim_protocol: z.literal(1),
  derived_action_type: z.string().optional(),
  evidence_mismatch: z.boolean().optional(),
  degraded: z.boolean().optional(),
  undo_id: z.string().optional().describe('The snapshot that lets a delete pass.'),
  secret_scan: z
    .object({
      detected: z.boolean(),
      recommendation: z.string(),
      findings: z.array(z.object({ pattern: z.string(), category: z.string(), severity: z.string() })),
    })
    .optional(),
  assumption_alerts: z.array(fields).optional(),
  idempotent_replay: z.boolean().optional(),
  recorded: z.boolean().optional(),
  action_status: z.string().optional().describe('The status of the recorded action, which may be an earlier one.'),
  recorded_error: z.string().optional(),
  attempt_id: z.string().optional(),
  claimed: z.boolean().optional(),
  claimed_at: z.string().optional(),
  claim_error: z.string().optional(),
});

export const decisionSchema = z.object({
  id: z.string(),
  agent_id: z.string().nullable(),
  agent_name: z.string().nullable(),
  session_id: z.string().nullable(),
  action_type: z.string(),
  declared_goal: z.string().nullable(),
  input: z.string().describe('The command, path, URL, statement or arguments, redacted.'),
  cwd: z.string().nullable(),
  decision: wireDecisionSchema,
  decision_kind: decisionKindSchema,
  reason: z.string().nullable(),
  matched_policies: z.array(z.string()),
  risk_score: z.number().nullable(),
  created_at: z.string(),
  device: z.object({ id: z.string(), name: z.string() }).optional().describe('The laptop that shipped it.'),
});

export const decisionQuerySchema = z.object({
  agent_id: z.string().optional(),
  action_type: z.string().optional(),
  decision: wireDecisionSchema.optional(),
  since: instant.optional(),
  days: queryInt(1, 90).optional(),
  ...paging(50, 200),
});

export const guardListQuerySchema = decisionQuerySchema.extend(paging(20, 1000));

export const decisionListSchema = z.object({
  decisions: z.array(decisionSchema),
  total: z.number(),
  limit: z.number(),
  offset: z.number(),
  stats: z.record(wireDecisionSchema, z.number()),
});

export type WireDecision = z.infer<typeof wireDecisionSchema>;
export type WireFinding = z.infer<typeof findingSchema>;
export type Proposal = z.infer<typeof proposalSchema>;
export type GuardRequest = z.infer<typeof guardRequestSchema>;
export type GuardResponse = z.infer<typeof guardResponseSchema>;
export type DecisionRecord = z.infer<typeof decisionSchema>;
export type DecisionQuery = z.input<typeof decisionQuerySchema>;
export type DecisionList = z.infer<typeof decisionListSchema>;
