import * as z from 'zod';
import { actionStatusSchema } from './actions.ts';

const maybe = z.string().nullable();

const actionNode = z.object({
  id: z.string().describe('`action:` and its id.'),
  type: z.literal('action'),
  label: z.string(),
  status: actionStatusSchema,
  riskScore: z.number(),
  agentId: z.string(),
  agentName: maybe,
  actionType: z.string(),
  timestamp: z.string(),
  isRoot: z.boolean(),
  meta: z.object({ error_message: maybe, parent_action_id: maybe }),
});

const assumptionNode = z.object({
  id: z.string().describe('`assumption:` and its id.'),
  type: z.literal('assumption'),
  label: z.string(),
  status: z.enum(['validated', 'invalidated', 'unresolved']),
  meta: z.object({ invalidated_reason: maybe, created_at: z.string() }),
});

export const actionGraphSchema = z.object({
  rootActionId: z.string(),
  nodes: z.array(z.discriminatedUnion('type', [actionNode, assumptionNode])),
  edges: z.array(
    z.object({
      id: z.string(),
      source: z.string(),
      target: z.string(),
      type: z.enum(['parent_child', 'related', 'assumption_of']),
      label: z.string(),
    }),
  ),
  truncated: z.boolean().describe('Some ancestors or children were left out.'),
});

export type ActionGraph = z.infer<typeof actionGraphSchema>;
