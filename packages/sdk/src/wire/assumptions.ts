import * as z from 'zod';
import { identifier, paging, queryFlag, requiredText, text } from './fields.ts';

const maybe = z.string().nullable();

export const assumptionCreateSchema = z.object({
  action_id: identifier,
  assumption: requiredText(2000),
  basis: text(2000).optional(),
  assumption_id: identifier.optional(),
});

export const assumptionUpdateSchema = z
  .object({
    validated: z.boolean(),
    invalidated_reason: requiredText(2000),
    acknowledged: z.literal(true).describe("Ends the alert in the agent's guard replies."),
  })
  .partial()
  .refine(({ validated, acknowledged }) => validated !== undefined || acknowledged, {
    path: ['validated'],
    message: 'is required',
  })
  .refine(({ validated, invalidated_reason }) => validated !== false || invalidated_reason, {
    path: ['invalidated_reason'],
    message: 'is required when validated is false',
  });

export const assumptionQuerySchema = z.object({
  action_id: identifier.optional(),
  agent_id: identifier.optional(),
  validated: queryFlag.optional(),
  stale: queryFlag.optional().describe('Only those left unchecked for 14 days.'),
  drift: queryFlag.optional().describe('Adds `drift_summary`.'),
  ...paging(50, 200),
});

export const assumptionSchema = z.object({
  assumption_id: z.string(),
  action_id: z.string(),
  agent_id: z.string(),
  assumption: z.string(),
  basis: maybe,
  validated: z.literal([0, 1]),
  validated_at: maybe,
  invalidated: z.literal([0, 1]),
  invalidated_reason: maybe,
  invalidated_at: maybe,
  acknowledged_at: maybe,
  created_at: z.string(),
});

export const assumptionListSchema = z.object({
  assumptions: z.array(assumptionSchema),
  total: z.number(),
  drift_summary: z.record(z.enum(['total', 'at_risk', 'validated', 'invalidated']), z.number()).optional(),
});

export type AssumptionCreate = z.infer<typeof assumptionCreateSchema>;
export type AssumptionUpdate = z.infer<typeof assumptionUpdateSchema>;
export type AssumptionQuery = z.input<typeof assumptionQuerySchema>;
export type AssumptionRecord = z.infer<typeof assumptionSchema>;
export type AssumptionList = z.infer<typeof assumptionListSchema>;
