import * as z from 'zod';
import { identifier, paging, requiredText, text } from './fields.ts';

export const ENDED_SESSION_STATUSES = ['finished', 'failed', 'closed', 'completed', 'cancelled'] as const;
const status = z.enum(['spawning', 'ready', 'running', 'blocked', ...ENDED_SESSION_STATUSES]);
const maybe = z.string().nullable();

export const sessionCreateSchema = z.object({
  agent_id: identifier,
  workspace: text(4096).optional().describe("The agent's working folder or project."),
  branch: text(256).optional(),
  incognito: z.boolean().optional().describe('Records decisions without their content, and drops the rest at its end.'),
});

export const sessionUpdateSchema = z
  .object({
    status,
    green_level: requiredText(64),
    branch_freshness: requiredText(64),
    commits_behind: z.int().min(0),
    blocked_reason: text(4000),
    summary: text(20_000),
  })
  .partial()
  .refine((fields) => Object.keys(fields).length > 0, 'give a status or another field to change');

export const sessionQuerySchema = z.object({
  agent_id: identifier.optional(),
  status: status.optional(),
  ...paging(50, 200),
});

export const sessionRowSchema = z.object({
  id: z.string(),
  org_id: z.string(),
  agent_id: z.string(),
  workspace: maybe,
  branch: maybe,
  status,
  status_since: z.string(),
  green_level: maybe,
  branch_freshness: maybe,
  commits_behind: z.number().nullable(),
  blocked_reason: maybe,
  summary: maybe,
  event_count: z.number(),
  ended_at: maybe,
  last_activity: z.string(),
  created_at: z.string(),
  updated_at: z.string(),
});

export const sessionSchema = sessionRowSchema.extend({
  action_count: z.number(),
  total_cost: z.number(),
  max_risk: z.number(),
});

export const sessionEventSchema = z.object({
  session_id: z.string(),
  seq: z.number(),
  kind: z.string().describe('The new status, or `updated`.'),
  detail: maybe,
  created_at: z.string(),
});

const severity = z.enum(['high', 'medium', 'low']);

export const retroSchema = z.object({
  session: sessionSchema.pick({
    id: true,
    agent_id: true,
    status: true,
    created_at: true,
    ended_at: true,
    action_count: true,
  }),
  posture: z.enum(['clean', 'review', 'flagged']),
  counts: z.record(severity, z.number()),
  coverage: z.record(
    z.enum(['actions_total', 'actions_analyzed', 'actions_with_guard_decision', 'actions_with_shields_recorded']),
    z.number(),
  ),
  goal_timeline: z.array(z.object({ goal: z.string(), first_action_id: z.string(), action_count: z.number() })),
  findings: z.array(
    z.object({
      kind: z.enum(['injection', 'non_fabrication', 'intervention', 'goal_drift', 'risk_spike', 'assumption']),
      severity,
      action_id: z.string(),
      guard_decision_id: maybe,
      summary: z.string(),
      evidence: z.record(z.string(), z.unknown()),
    }),
  ),
});

export type SessionCreate = z.infer<typeof sessionCreateSchema>;
export type SessionUpdate = z.infer<typeof sessionUpdateSchema>;
export type SessionQuery = z.input<typeof sessionQuerySchema>;
export type SessionRow = z.infer<typeof sessionRowSchema>;
export type SessionRecord = z.infer<typeof sessionSchema>;
export type SessionEvent = z.infer<typeof sessionEventSchema>;
export type Retro = z.infer<typeof retroSchema>;
