import * as z from 'zod';
import { budgetsSchema } from './budget.ts';
import { decisionKindSchema } from './entries.ts';

const maybe = z.string().nullable();
const decision = z.enum(['allow', 'warn', 'ask', 'deny']);

const fleetSessionSchema = z.object({
  session: z.string().describe('Empty for the calls of an agent that name no session.'),
  agent: z.string(),
  state: z.enum(['waiting', 'working', 'idle', 'ended']),
  waits_in: z.enum(['inbox', 'host']).nullable().describe("`host` is the agent's own prompt."),
  is_announced: z.boolean().describe('It was started over the API, so it has a retro.'),
  laptop: maybe.describe("On a team's server, the name of the laptop that it runs on."),
  folder: maybe,
  last_call: maybe,
  started_at: z.string(),
  seen_at: z.string(),
  calls: z.number(),
  asks: z.number(),
  denials: z.number(),
  taints: z.array(z.enum(['secret', 'personal', 'external'])),
  subagents: z.number().describe('Those that still run.'),
  budget: budgetsSchema.shape.budgets.element.nullable(),
});

export const fleetSchema = z.object({ sessions: z.array(fleetSessionSchema) });

export const fleetSessionQuerySchema = z.object({
  session: z.string().max(1024).default(''),
  agent: z.string().max(1024).default('').describe('Only read without a session.'),
});

const timelineEntrySchema = z.object({
  id: z.string(),
  at: z.string(),
  kind: z.string(),
  agent: z.string(),
  tool: z.string(),
  input: z.string(),
  decision,
  decision_kind: decisionKindSchema,
  reasons: z.array(z.string()),
  spans: z.array(z.object({ start: z.number(), end: z.number() })),
  event: maybe.describe('What became of an action or a plan, such as `approved`.'),
  by: maybe,
  note: maybe,
});

export const fleetDetailSchema = z.object({
  session: fleetSessionSchema.nullable(),
  timeline: z.array(timelineEntrySchema).describe('The latest entries, newest first.'),
});

/** The `pulse` event of `GET /api/stream?pulse=true`. */
export interface Pulse {
  /** Requests, plans and pairings in the inbox. */
  requests: number;
  /** The pairings among those, which only an admin answers. */
  pairings: number;
  /** `requests`, and the sessions that wait at their host's own prompt. */
  waiting: number;
  working: number;
}

export type FleetSession = z.infer<typeof fleetSessionSchema>;
export type Fleet = z.infer<typeof fleetSchema>;
export type FleetDetail = z.infer<typeof fleetDetailSchema>;
export type TimelineEntry = z.infer<typeof timelineEntrySchema>;
