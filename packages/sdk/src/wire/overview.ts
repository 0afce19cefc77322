import * as z from 'zod';
import { identifier } from './fields.ts';

const health = z.enum(['healthy', 'degraded']);

export const healthSchema = z.object({
  status: health,
  timestamp: z.string(),
  version: z.string(),
  checks: z.record(z.string(), z.looseObject({ status: health })),
});

export const agentSchema = z.object({
  agent_id: z.string(),
  agent_name: z.string().nullable(),
  action_count: z.number(),
  last_active: z.string(),
});

export const operationsSummarySchema = z.object({
  since: z.string().describe('Yesterday, in UTC.'),
  actions: z.record(z.string(), z.number()).describe('How many were created since then, by status.'),
  pending_approvals: z.number(),
  timestamp: z.string(),
});

export const signalQuerySchema = z.object({ agent_id: identifier.optional() });

export const signalSchema = z.object({
  type: z.enum(['outcome_unknown', 'repeated_blocks', 'repeated_failures', 'assumption_drift']),
  severity: z.enum(['red', 'amber']),
  agent_id: z.string(),
  label: z.string(),
  count: z.number(),
});

export const signalListSchema = z.object({
  signals: z.array(signalSchema),
  counts: z.record(z.enum(['red', 'amber', 'total']), z.number()),
  lastUpdated: z.string(),
});

export type Health = z.infer<typeof healthSchema>;
export type Signal = z.infer<typeof signalSchema>;
export type AgentRecord = z.infer<typeof agentSchema>;
export type OperationsSummary = z.infer<typeof operationsSummarySchema>;
export type SignalList = z.infer<typeof signalListSchema>;
