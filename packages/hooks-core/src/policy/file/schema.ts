import * as z from 'zod';
import { MAX_HOLD_SECONDS } from '../../decision/asking.ts';
import { LANGUAGES } from '../../explanation/language.ts';
import { CAPABILITIES } from '../../permissions/capability.ts';
import { approvers } from './approvers-schema.ts';
import { PRIVACY_KEYS, privacySections } from './privacy-schema.ts';
import { SESSION_KEYS, sessionSections } from './session-schema.ts';

const MAX_PATTERN_LENGTH = 2000;

const lowerCase = (value: unknown) => (typeof value === 'string' ? value.toLowerCase() : value);
const choice = <const Names extends readonly string[]>(names: Names) => z.preprocess(lowerCase, z.enum(names));
const oneOrMore = <Item extends z.ZodType>(item: Item) => z.union([item, z.array(item).min(1)]);

const text = z.string().trim().min(1).max(MAX_PATTERN_LENGTH);
const patterns = (description: string) => oneOrMore(text).optional().describe(description);
const ruleId = z.preprocess(
  lowerCase,
  z.string().regex(/^[a-z][a-z\d-]{0,63}$/, 'must be letters, digits and hyphens, such as no-prod-deploys'),
);

const values = oneOrMore(z.union([text, z.number(), z.boolean()]));
const comparison = z
  .strictObject({
    over: z.number(),
    atLeast: z.number(),
    under: z.number(),
    atMost: z.number(),
    is: values,
    isNot: values,
  })
  .partial()
  .refine((keys) => Object.keys(keys).length > 0, 'needs one of over, atLeast, under, atMost, is and isNot');

const match = z.strictObject({
  command: patterns('Globs for a command, matched as the denylist matches them.'),
  program: patterns("Globs for a program's name."),
  args: patterns('Globs that must each match one of the arguments.'),
  paths: patterns('Path globs. A folder stands for all that is in it.'),
  access: oneOrMore(choice(['read', 'write', 'delete']))
    .optional()
    .describe('What is done to the paths. The default is write and delete.'),
  sql: patterns('Globs for one SQL statement.'),
  url: patterns('Globs for a host, or for a host and path.'),
  tool: patterns("Globs for the tool's name, such as mcp__db__*."),
  input: z
    .record(text, comparison)
    .optional()
    .describe("Comparisons on the tool's arguments, by name or dotted path, such as amount: { over: 100 }."),
});

const toolCall = z.strictObject({
  tool: text.optional(),
  command: text.optional(),
  read: text.optional(),
  write: text.optional(),
  url: text.optional(),
  sql: text.optional(),
  input: z.record(z.string(), z.unknown()).optional(),
});
const example = z.union([text.describe('A shell command.'), toolCall]);

const customRule = z.strictObject({
  id: ruleId,
  decision: choice(['warn', 'ask', 'deny']),
  reason: text.describe('Shown to the agent and to the person who is asked.'),
  instead: text.optional().describe('The safer alternative.'),
  match: match.describe('Every key must hold. Within a key one glob is enough, except in args.'),
  examples: z
    .strictObject({ match: z.array(example).min(1).max(50), notMatch: z.array(example).max(50).optional() })
    .describe('Checked when the file loads. Nothing is run.'),
});

const exception = z.strictObject({
  rule: ruleId,
  paths: patterns('The rule is off for these paths and all below them.'),
  commands: patterns('The rule is off for these commands or SQL statements.'),
});

const approvals = z
  .strictObject({
    via: choice(['host', 'inbox']).describe("The default is the host's own prompt, where it has a reliable one."),
    holdSeconds: z
      .number()
      .min(0)
      .max(MAX_HOLD_SECONDS)
      .describe('How long a call waits for an answer from the inbox before it is denied. The default is 60.'),
    expiryHours: z.number().positive().max(168).describe('How long a request can be answered. The default is 12.'),
  })
  .partial();

const undo = z
  .strictObject({
    maxMegabytes: z.number().min(1).max(1_048_576).describe('The size of the snapshot store. The default is 2048.'),
    keepDays: z.number().positive().max(3650).describe('How long a snapshot is kept. The default is 14.'),
  })
  .partial();

const ledger = z
  .strictObject({
    maxMegabytes: z.number().min(1).max(16_777_216).describe("The size of each writer's chain. The default is 256."),
    keepDays: z.number().min(1).max(36_500).describe('How long an entry is kept. The default is 365.'),
  })
  .partial();

const domain = z.preprocess(
  lowerCase,
  z
    .string()
    .regex(
      /^(?:localhost|(?:\*\.)?[a-z\d-]+(?:\.[a-z\d-]+)+|\[[a-f\d:]+\])(?::\d{1,5})?$/,
      'must be a host such as example.com, *.example.com or localhost:8080, without https:// or a path',
    ),
);
const plainPath = text.regex(/^[^*?[\]]+$/, 'must be a file or folder, without wildcards');

const sandbox = z
  .strictObject({
    writable: oneOrMore(plainPath).describe('Files and folders to write, beside the project and tool caches.'),
    readOnly: oneOrMore(text).describe('Path globs that cannot be written.'),
    readable: oneOrMore(text).describe('Path globs of credentials that can be read all the same.'),
    unreadable: oneOrMore(text).describe('Path globs that cannot be read, beside credentials.'),
    domains: oneOrMore(domain).describe("Hosts to reach, beside package registries and the project's git remotes."),
    deniedDomains: oneOrMore(domain).describe('Hosts that cannot be reached, whatever else allows them.'),
  })
  .partial();

const declarations = (description: string) =>
  z
    .array(
      text.regex(new RegExp(`^(?:${CAPABILITIES.join('|')})(?::.+)?$`), `must be one of ${CAPABILITIES.join(', ')}`),
    )
    .max(200)
    .optional()
    .describe(`${description} A glob may follow a colon, as in file-write:docs.`);
const denylist = z
  .union([text, z.array(text).max(1000)])
  .describe('Globs for commands and SQL statements that are always denied. Case does not matter.');
const globs = (description: string) =>
  z
    .union([text, z.array(text).max(1000)])
    .optional()
    .describe(description);

const restrictions = z
  .strictObject({
    preset: choice(['seatbelt', 'auto', 'accept-edits', 'workspace', 'hitl', 'read-only']).describe(
      'Holds beside the one that "checkrein preset" sets.',
    ),
    capabilities: z.strictObject({
      deny: declarations('Denied, whatever is allowed.'),
      allow: declarations('All else is denied.'),
    }),
    paths: z.strictObject({
      deny: globs('Neither read nor changed.'),
      readOnly: globs('Not changed.'),
      writable: globs('Nothing else is changed, temp folders and caches aside.'),
    }),
    domains: z.strictObject({
      deny: globs('Hosts that are denied.'),
      allow: globs('Any other host asks, once in a session.'),
    }),
    tools: z.strictObject({ deny: globs("Globs for tools' names that are always denied.") }),
    denylist,
  })
  .partial();

const job = z.strictObject({
  bundle: choice(['web', 'research', 'ops']).optional().describe('A ready set of capabilities.'),
  capabilities: declarations('What it may do. With none and no bundle, it only reads files.'),
  tools: globs('The only tools that it may call.'),
  paths: globs('The only paths that it may read or change. By default it changes only the project and temp folders.'),
});

const test = z.strictObject({
  name: text.optional(),
  call: example,
  agent: text.optional(),
  job: text.optional(),
  expect: choice(['allow', 'warn', 'ask', 'deny']),
  rule: ruleId.optional().describe('A rule that has to be among the findings.'),
});

export const policySchema = z
  .strictObject({
    mode: choice(['enforce', 'observe']).describe('In observe mode findings are only recorded. Floors still deny.'),
    shell: z.strictObject({
      dynamic: choice(['analyse', 'ask', 'deny'])
        .optional()
        .describe("What to do about $(), ${}, ; and $'…'. The default is to analyse them."),
    }),
    incognito: choice(['always', 'never']).describe(
      "Whether hosts' sessions are recorded without content. never wins.",
    ),
    language: choice(LANGUAGES).describe("The language of explanations. The default is the locale's."),
    approvals: approvals.describe('How a person is asked about a call that a hook stops.'),
    approvers: approvers.describe("Who may approve. A project's file does not set it."),
    undo: undo.describe("The caps of the snapshot store. Only the user's own policy file sets them."),
    ledger: ledger.describe("The caps of the ledger. A project's file does not set them."),
    sandbox: sandbox.describe('What a program under "checkrein run --sandbox" can reach.'),
    ...sessionSections,
    ...privacySections,
    ...restrictions.shape,
    agents: z.record(text, restrictions).describe('More restrictions for an agent and its sub-agents, by its id.'),
    jobs: z.record(text, job).describe('What each unattended job may do, by its name.'),
    tests: z.array(test).max(1000).describe('Calls and their expected verdicts, for "checkrein policy test".'),
    rules: z
      .record(z.string(), choice(['allow', 'observe', 'warn', 'ask', 'deny']))
      .describe('Sets rules by id. Floors cannot be lowered.'),
    exceptions: z.array(exception).max(1000).describe('Turns a rule off for some paths or commands only.'),
    custom: z.array(customRule).max(200).describe('Rules of your own.'),
  })
  .partial()
  .meta({ title: 'Checkrein policy' });

export type PolicyDocument = z.infer<typeof policySchema>;
export type Restrictions = z.infer<typeof restrictions>;
export type Job = z.infer<typeof job>;
export type CustomRule = z.infer<typeof customRule>;
export type Comparison = z.infer<typeof comparison>;
export type RuleException = z.infer<typeof exception>;
export type Example = z.infer<typeof example>;

/** The keys of each mapping, by the key under which it stands. */
const KEYS_UNDER: Readonly<Record<string, readonly string[]>> = {
  '': Object.keys(policySchema.shape),
  shell: ['dynamic'],
  ...SESSION_KEYS,
  ...PRIVACY_KEYS,
  capabilities: ['allow', 'deny'],
  paths: ['deny', 'readOnly', 'writable'],
  domains: ['allow', 'deny'],
  tools: ['deny'],
  tests: Object.keys(test.shape),
  call: Object.keys(toolCall.shape),
  approvals: Object.keys(approvals.shape),
  approvers: Object.keys(approvers.shape),
  undo: Object.keys(undo.shape),
  ledger: Object.keys(ledger.shape),
  sandbox: Object.keys(sandbox.shape),
  exceptions: Object.keys(exception.shape),
  custom: Object.keys(customRule.shape),
  match: Object.keys(match.shape),
  examples: Object.keys(customRule.shape.examples.shape),
  'examples.match': Object.keys(toolCall.shape),
  'examples.notMatch': Object.keys(toolCall.shape),
};

export type KeyPath = readonly PropertyKey[];

export function keysAt(path: KeyPath): readonly string[] {
  const names = path.filter((key) => typeof key === 'string');
  if (names.at(-2) === 'input') return Object.keys(comparison.shape);
  if (names.length === 2 && names[0] === 'agents') return Object.keys(restrictions.shape);
  if (names.length === 2 && names[0] === 'jobs') return Object.keys(job.shape);
  return KEYS_UNDER[names.slice(-2).join('.')] ?? KEYS_UNDER[names.at(-1) ?? ''] ?? [];
}

/** A fault in a document, and where in it. */
export interface Fault {
  path: KeyPath;
  message: string;
}
