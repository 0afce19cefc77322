import * as z from 'zod';
import { identifier, paging, requiredText, securityReport, text, textList } from './fields.ts';
import { secretName } from './vault.ts';

const fields = z.record(z.string(), z.unknown());
const riskLevel = z.enum(['low', 'medium', 'high', 'critical']);
const upperCase = (value: unknown) => (typeof value === 'string' ? value.toUpperCase() : value);

const auth = z
  .object({
    type: z.enum(['none', 'bearer', 'api_key']),
    token_setting: secretName.optional().describe('The name of a secret in the vault.'),
    header: z
      .string()
      .regex(/^[\w-]{1,64}$/)
      .optional()
      .describe('For api_key. The default is x-api-key.'),
  })
  .refine(({ type, token_setting }) => type === 'none' || token_setting, {
    path: ['token_setting'],
    message: 'name the secret that holds the token',
  });

const invocationSchema = z.object({
  endpoint: requiredText(2048),
  method: z.preprocess(upperCase, z.enum(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'])).default('POST'),
  auth: auth.optional(),
  input_schema: fields.optional().describe('JSON Schema.'),
  request_mapping: fields.optional(),
  response_mapping: fields.optional(),
  timeout_ms: z.int().min(1).max(300_000).default(60_000),
  retry_policy: z
    .object({
      max_retries: z.int().min(0).max(5).default(0),
      backoff: z.enum(['none', 'fixed', 'exponential']).default('exponential'),
      base_delay_ms: z.int().min(0).max(30_000).default(500),
      max_delay_ms: z.int().min(0).max(60_000).default(10_000),
      retryable_status_codes: z.array(z.int().min(400).max(599)).max(50).default([429, 502, 503, 504]),
    })
    .prefault({}),
});

const described = z.object({
  name: requiredText(256),
  slug: z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,127}$/u, 'must be letters, digits, _, . and -'),
  description: text(4000).nullable(),
  category: text(128).nullable(),
  source_type: z.enum(['internal_sdk', 'http_api', 'webhook', 'human_approval', 'external_marketplace']),
  risk_level: riskLevel,
  requires_approval: z.boolean(),
  tags: textList(50),
  pricing: z.object({ estimated_cost_usd: z.number().min(0).max(10_000).optional() }),
  docs_url: text(2048).nullable(),
  invocation_schema: invocationSchema.optional(),
});

export const capabilityChange = described.partial();
export const capabilityRequest = capabilityChange.required({ name: true });

export const capabilityRow = described.extend({
  capability_id: z.string(),
  org_id: z.string(),
  auth_type: z.string(),
  health_status: z.enum(['unknown', 'healthy', 'degraded', 'failing']),
  created_at: z.string(),
  updated_at: z.string(),
});

export const capabilityQuery = z.object({
  category: text(128).optional(),
  risk_level: riskLevel.optional(),
  search: text(256).optional(),
  ...paging(100, 500),
});

export const invokeRequest = z.looseObject({
  agent_id: identifier.optional(),
  agent_name: text(256).optional(),
  declared_goal: text(2000).optional(),
  session_id: identifier.optional(),
  idempotency_key: requiredText(256).optional(),
  payload: z.unknown().optional().describe("The input. Without it, the body's other fields are the input."),
});

export const invokeResult = z.looseObject({
  success: z.boolean(),
  action_id: z.string().optional(),
  result: z.unknown().optional(),
  error: z.string().optional(),
  message: z.string().optional(),
  execution_state: z.enum(['not_started', 'completed', 'failed', 'unknown']).optional(),
  retry_safe: z.boolean().optional(),
  elapsed_ms: z.number().optional(),
  governed: z.boolean().optional(),
  retry_metadata: z.object({ total_attempts: z.number(), retried: z.boolean() }).optional(),
  idempotent_replay: z.boolean().optional(),
  security: securityReport.optional(),
});

export type CapabilityRequest = z.input<typeof capabilityRequest>;
export type CapabilityDefinition = z.infer<typeof described>;
export type Capability = z.infer<typeof capabilityRow>;
export type CapabilityQuery = z.input<typeof capabilityQuery>;
export type Invocation = z.infer<typeof invocationSchema>;
export type InvokeRequest = z.infer<typeof invokeRequest>;
export type InvokeResult = z.infer<typeof invokeResult>;
