import * as z from 'zod';
import { DECISION_KIND_NAMES } from '../acts/decision-kinds.ts';
import { identifier, instant, queryInt, text } from './fields.ts';

export const decisionKindSchema = z.enum(DECISION_KIND_NAMES);

const decision = z.enum(['allow', 'warn', 'ask', 'deny']);
const maybe = z.string().nullable();

/** Values joined by commas. */
const listOf = <Item extends string>(item: z.ZodType<Item, string>) =>
  text(2000)
    .transform((list) => list.split(','))
    .pipe(z.array(item));

const filter = {
  q: text(500).optional().describe('Words and "quoted phrases" that an entry must all hold, in any letter case.'),
  kind: listOf(decisionKindSchema).optional().describe('Decision kinds, joined by commas.'),
  decision: listOf(decision).optional().describe('`allow`, `warn`, `ask` or `deny`, joined by commas.'),
  agent: text(512).optional().describe('Its sub-agents match too.'),
  session: text(512).optional(),
  device: text(512).optional().describe('The id of a connected laptop.'),
  since: instant.optional(),
  until: instant.optional().describe('Only entries before this time.'),
};

export const entryQuerySchema = z.object({
  ...filter,
  limit: queryInt(1, 500).default(50),
  cursor: text(200)
    .regex(/^[\d:.TZ-]{24}~\d{1,15}~[\w-]*$/, 'expected the `next` of an earlier page')
    .optional(),
});

export const entryDownloadSchema = z.object({ ...filter, format: z.enum(['json', 'csv']).default('json') });

const finding = z.object({
  rule: z.string(),
  decision,
  layer: z.enum(['built-in', 'team', 'workspace', 'user', 'project', 'agent']),
  reason: z.string(),
  subject: z.string().optional(),
  instead: z.string().optional(),
  script: z.string().optional(),
  span: z.object({ start: z.number(), end: z.number() }).optional().describe('In `input`.'),
  floor: z.boolean().optional(),
  high_risk: z.boolean().optional(),
  observed: z.boolean().optional(),
  relieved_by: z.string().optional(),
});

export const entrySchema = z.object({
  id: z.string(),
  seq: z.number(),
  at: z.string(),
  kind: z.enum(['call', 'config-change', 'bad-input', 'screening', 'request', 'answer', 'claim', 'outcome', 'plan']),
  decision,
  decision_kind: decisionKindSchema,
  approved: z.boolean().nullable().describe('On an ask: whether it was approved.'),
  agent: z.string(),
  session: maybe,
  device: z.object({ id: z.string(), name: z.string() }).nullable().describe('The laptop that shipped it.'),
  cwd: maybe,
  tool: z.string(),
  input: z.string(),
  truncated: z.boolean(),
  goal: maybe,
  risk: z.number().nullable(),
  findings: z.array(finding),
  about: maybe.describe('The action, plan or snapshot that it belongs to.'),
  event: maybe,
  by: maybe,
  note: maybe,
});

export const entryPageSchema = z.object({
  entries: z
    .array(entrySchema)
    .describe('Newest first. A long search may give fewer than `limit`, or none, and a `next`.'),
  next: maybe.describe('The `cursor` for older entries. Null once there are none.'),
  searched_to: maybe.describe('The time of the oldest entry that was looked at, unless that was the last.'),
  as_of: z.string(),
});

export const whyQuerySchema = z.object({
  id: identifier.optional().describe('By default, the last entry that was asked about or denied.'),
});

export const whySchema = z.object({
  entry: entrySchema.nullable(),
  explanation: z.object({ en: z.array(z.string()), zh: z.array(z.string()) }).nullable(),
  overrides: z.array(maybe).describe('For each finding, the policy YAML that would allow just that, if any can.'),
  history: z.array(entrySchema).describe('All entries on the same action or plan, oldest first.'),
  snapshot_id: maybe.describe('What undo takes to bring back the files of this call.'),
});

export type EntryQuery = z.input<typeof entryQuerySchema>;
export type EntryFilter = Omit<z.output<typeof entryDownloadSchema>, 'format'>;
export type WireEntry = z.infer<typeof entrySchema>;
export type EntryPage = z.infer<typeof entryPageSchema>;
export type Why = z.infer<typeof whySchema>;
export type DecisionKind = z.infer<typeof decisionKindSchema>;
