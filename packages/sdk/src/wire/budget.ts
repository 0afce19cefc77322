import * as z from 'zod';

const sessionId = z.string().min(1).max(128);
const count = z.int().min(0).max(1e12).optional();
const usage = z.object({ tokens: z.number(), cost: z.number(), turns: z.number() });

export const usageReportSchema = z.object({
  session_id: sessionId.optional(),
  cwd: z.string().max(4096).startsWith('/').optional().describe('Picks the project whose policy has the prices.'),
  model: z.string().max(128).optional(),
  input_tokens: count.describe('Without those read from, or written to, a cache.'),
  output_tokens: count,
  cache_read_tokens: count,
  cache_write_tokens: count,
  cost: z.number().min(0).max(1e6).optional().describe('In US dollars. Without it, the price list decides.'),
  turns: count.describe('The default is 1.'),
});

export const agentEndSchema = z.object({
  session_id: sessionId,
  subagent_id: sessionId.optional().describe('Cancels this sub-agent and all below it. Without it, the session ends.'),
});

export const extensionSchema = z.object({
  session_id: sessionId.optional(),
  day: z.boolean().optional().describe('With neither this nor session_id, every budget that is spent is extended.'),
  tokens: z.number().positive().max(1e12).optional(),
  cost: z.number().positive().max(1e6).optional(),
  turns: z.number().positive().max(1e9).optional(),
});

const spendingSchema = z.object({
  kind: z.enum(['day', 'session']),
  id: z.string().describe('The date, or the session.'),
  used: usage,
  limit: usage.partial().describe('As of its last call, with extensions.'),
  spent: z.boolean(),
});

export const budgetsSchema = z.object({ budgets: z.array(spendingSchema) });

export type UsageReport = z.infer<typeof usageReportSchema>;
export type AgentEnd = z.infer<typeof agentEndSchema>;
export type Extension = z.infer<typeof extensionSchema>;
export type BudgetRecord = z.infer<typeof spendingSchema>;
