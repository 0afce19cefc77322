import * as z from 'zod';
import { identifier, paging, requiredText, securityReport } from './fields.ts';
import { textFinding } from './rule-files.ts';

const kind = z.enum(['preference', 'fact', 'rule']);
const source = z.enum(['agent', 'user']);
const state = z.enum(['pending', 'approved', 'rejected', 'expired']);

export const memoryPriority = z.enum(['low', 'normal', 'high', 'critical']);
export const memoryContent = requiredText(2000);

export const memoryWrite = z.object({
  agent_id: identifier,
  content: memoryContent,
  kind: kind.default('preference'),
  priority: memoryPriority.default('normal').describe("An agent's own memory is held to high."),
  source: source.default('agent').describe('user needs an admin key, and skips the queue.'),
  session_id: identifier.optional().describe('A session counts once as evidence. Without one, a day does.'),
});

export const memoryRow = z.object({
  id: z.string(),
  agent_id: z.string(),
  kind,
  content: z.string(),
  priority: memoryPriority,
  source,
  state: state.describe("The approver's answer."),
  stage: z.enum(['candidate', 'provisional', 'active']).describe('How often it has been seen.'),
  usable: z.boolean().describe('It is approved and active.'),
  action_id: z.string().nullable().describe('Its request in the approvals inbox.'),
  created_at: z.string(),
  updated_at: z.string(),
});

export const memoryWritten = z.object({
  memory: memoryRow,
  security: securityReport,
  scan: z.object({
    status: z.enum(['clean', 'redacted', 'warn']).describe('A blocked write is a 403.'),
    findings: z.array(textFinding),
  }),
});

export const memoryQuery = z.object({
  agent_id: identifier.optional().describe("Only what this agent reads: its own memories and its parents'."),
  show: z.enum(['usable', 'all']).default('usable'),
  ...paging(200, 1000),
});

export const memoryList = z.object({ memories: z.array(memoryRow), total: z.number() });

export type Memory = z.infer<typeof memoryRow>;
export type MemoryWrite = z.input<typeof memoryWrite>;
export type MemoryWritten = z.infer<typeof memoryWritten>;
export type MemoryQuery = z.input<typeof memoryQuery>;
export type MemoryList = z.infer<typeof memoryList>;
