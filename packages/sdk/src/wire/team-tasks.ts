import * as z from 'zod';
import { identifier, instant, paging, requiredText, text } from './fields.ts';

const status = z.enum(['open', 'in_progress', 'awaiting_approval', 'done', 'failed', 'abandoned']);
const origin = z.enum(['telegram', 'claude-code', 'company-loop']);
const agent = z.string().regex(/^[a-z][a-z0-9_-]{0,39}$/, 'expected a letter, then up to 39 of a-z, 0-9, "_" and "-"');
const maybe = z.string().nullable();
const eventType = z.enum([
  'task_created',
  'lead_assigned',
  'delegation',
  'reply',
  'status',
  'approval_needed',
  'result',
  'error',
  'done',
]);

export const taskCreateSchema = z.object({
  id: identifier.refine((id) => id !== '.' && id !== '..', 'cannot stand in a URL'),
  instruction: requiredText(20_000),
  origin,
  lead_agent: agent,
  status: status.default('open'),
  stop_condition: text(4000).optional(),
  max_exchanges: z.int().min(1).max(10_000).default(10),
  session_id: text(200).optional().describe('An incognito session is refused.'),
});

export const taskUpdateSchema = z
  .object({ status, claude_session_id: requiredText(256), openclaw_session_key: requiredText(256) })
  .partial()
  .refine((fields) => Object.keys(fields).length > 0, 'give status, claude_session_id or openclaw_session_key');

export const taskQuerySchema = z.object({ status: status.optional(), ...paging(50, 200) });

export const taskSchema = z.object({
  id: z.string(),
  org_id: z.string(),
  instruction: z.string(),
  origin,
  lead_agent: z.string(),
  status,
  stop_condition: maybe,
  max_exchanges: z.number(),
  claude_session_id: maybe,
  openclaw_session_key: maybe,
  event_count: z.number(),
  created_at: z.string(),
  updated_at: z.string(),
});

export const taskEventCreateSchema = z.object({
  from_agent: agent,
  to_agent: agent,
  type: eventType,
  summary: requiredText(4000),
  ts: instant.optional(),
  body: text(50_000).optional(),
  action_id: identifier.optional(),
  session_id: text(200).optional().describe('An incognito session is refused.'),
});

export const taskEventQuerySchema = z.object(paging(500, 1000));

export const taskEventSchema = z.object({
  task_id: z.string(),
  seq: z.number(),
  ts: z.string(),
  from_agent: z.string(),
  to_agent: z.string(),
  type: eventType,
  summary: z.string(),
  body: maybe,
  action_id: maybe,
  created_at: z.string(),
});

export type TaskStatus = z.infer<typeof status>;
export type TaskCreate = z.input<typeof taskCreateSchema>;
export type TaskUpdate = z.infer<typeof taskUpdateSchema>;
export type TaskQuery = z.input<typeof taskQuerySchema>;
export type TaskRecord = z.infer<typeof taskSchema>;
export type TaskEventCreate = z.infer<typeof taskEventCreateSchema>;
export type TaskEvent = z.infer<typeof taskEventSchema>;
