import * as z from 'zod';

const names = z.union([z.string().trim().min(1).max(256), z.array(z.string().trim().min(1).max(256)).max(200)]);
const amount = z.number().positive();
const dollars = z.number().min(0);

const amounts = z
  .strictObject({
    tokens: amount.describe('Tokens in and out, without those read from a cache.'),
    cost: amount.describe('US dollars.'),
    turns: amount.describe('Responses of a model.'),
  })
  .partial();

const price = z.strictObject({
  input: dollars,
  output: dollars,
  cacheRead: dollars.optional(),
  cacheWrite: dollars.optional(),
});

const role = z
  .strictObject({
    role: z.enum(['full', 'leaf', 'read-only']).describe('A leaf starts no sub-agents.'),
    tools: names.describe('Globs for the only tools that it may use.'),
  })
  .partial();

const budget = z
  .strictObject({
    session: amounts.describe('For one session with its sub-agents.'),
    day: amounts.describe('For all sessions in one calendar day.'),
    prices: z.record(z.string(), price).describe("US dollars for a million tokens, by a glob for the model's name."),
  })
  .partial();

const rate = z.strictObject({ callsPerMinute: z.int().min(1).describe('For one session.') }).partial();

const subagents = z
  .strictObject({
    types: names.describe('Globs for the types that may start. The default admits all.'),
    maxDepth: z.int().min(0).max(10).describe('The default is 3.'),
    maxLive: z.int().min(0).max(100).describe('In one session. The default is 20.'),
    maxConcurrent: z.int().min(0).max(100).describe('Under one agent.'),
    roles: z.record(z.string(), role).describe('By a glob for the type.'),
  })
  .partial();

const files = z
  .strictObject({
    readBeforeWrite: z.boolean().describe('An agent changes only files that it has read.'),
    fullReadBeforeOverwrite: z.boolean().describe('An agent replaces only files that it has read whole.'),
  })
  .partial();

export const sessionSections = {
  budget: budget.describe('What agents may spend. There is no budget by default.'),
  rate: rate.describe('How fast agents may call. There is no limit by default.'),
  subagents: subagents.describe('Which sub-agents may start, how many, and what they may do.'),
  files: files.describe('What an agent must have read before it writes.'),
};

/** The keys of the mappings in these sections, by the key under which each stands. */
export const SESSION_KEYS = {
  ...Object.fromEntries(
    Object.entries({ budget, rate, subagents, files }).map(([key, { shape }]) => [key, Object.keys(shape)]),
  ),
  'budget.session': Object.keys(amounts.shape),
  'budget.day': Object.keys(amounts.shape),
};

export type SessionSections = z.infer<z.ZodObject<typeof sessionSections>>;
