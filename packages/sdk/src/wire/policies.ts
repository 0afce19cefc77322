import * as z from 'zod';
import { identifier, requiredText } from './fields.ts';
import { wireDecisionSchema } from './guard.ts';

const MAX_RULES_LENGTH = 16_000;

function parseIfText(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** DashClaw's clients send these fields as JSON text, or as the value itself. */
const jsonOr = <Schema extends z.ZodType>(schema: Schema) =>
  z.union([z.string(), schema], { error: 'expected a JSON value or its text' }).transform(parseIfText).pipe(schema);

const rules = jsonOr(
  z
    .record(z.string(), z.unknown(), { error: 'expected a JSON object' })
    .refine((value) => JSON.stringify(value).length <= MAX_RULES_LENGTH, `is over ${MAX_RULES_LENGTH} characters`),
);
const active = z.union([z.boolean(), z.literal([0, 1])]).transform(Number);
const agentIds = jsonOr(z.array(identifier).max(200)).nullable();

export const policyRequest = z.object({
  name: requiredText(256),
  policy_type: identifier,
  rules,
  active: active.default(1),
  agent_ids: agentIds.optional(),
});
export const policyChange = z
  .object({ name: requiredText(256), rules, active, agent_ids: agentIds })
  .partial()
  .extend({ id: identifier });
export const policyQuery = z.object({ agent_id: identifier.optional() });
export const policyRemoval = z
  .object({ id: identifier.optional(), ids: requiredText(8192).optional().describe('Comma-separated.') })
  .refine(({ id, ids }) => id ?? ids, { path: ['id'], message: 'give id or ids' });

export const policyRow = z.object({
  id: z.string(),
  org_id: z.string(),
  name: z.string(),
  policy_type: z.string(),
  rules: z.string().describe('JSON text.'),
  active: z.number(),
  agent_ids: z.string().nullable().describe('JSON text of a list. Null stands for every agent.'),
  created_by: z.string(),
  created_at: z.string(),
  updated_at: z.string(),
});

export const simulationRequest = z.object({
  policy_type: identifier,
  rules,
  agent_ids: agentIds.optional(),
  days: z.int().min(1).max(90).default(7),
});
export const simulation = z.object({
  summary: z.record(z.enum(['total', 'matches', ...wireDecisionSchema.options]), z.number()),
  matches: z.array(
    z.object({
      decision_id: z.string(),
      agent_id: z.string(),
      action_type: z.string(),
      input: z.string(),
      original_decision: wireDecisionSchema,
      simulated_action: wireDecisionSchema,
      simulated_reason: z.string(),
      created_at: z.string(),
    }),
  ),
  sample_size: z.number(),
  window_days: z.number(),
});

export type PolicyRequest = z.input<typeof policyRequest>;
export type PolicyChange = z.input<typeof policyChange>;
export type PolicyRecord = z.infer<typeof policyRow>;
export type SimulationRequest = z.input<typeof simulationRequest>;
export type Simulation = z.infer<typeof simulation>;
