import * as z from 'zod';
import { choice, oneOrMore, patterns, ruleId, text } from './value-schemas.ts';

const values = oneOrMore(z.union([text, z.number(), z.boolean()]));
export const comparison = z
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

export const match = z.strictObject({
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

export const toolCall = z.strictObject({
  tool: text.optional(),
  command: text.optional(),
  read: text.optional(),
  write: text.optional(),
  url: text.optional(),
  sql: text.optional(),
  input: z.record(z.string(), z.unknown()).optional(),
});
const example = z.union([text.describe('A shell command.'), toolCall]);

export const customRule = z.strictObject({
  id: ruleId,
  decision: choice(['warn', 'ask', 'deny']),
  reason: text.describe('Shown to the agent and to the person who is asked.'),
  instead: text.optional().describe('The safer alternative.'),
  match: match.describe('Every key must hold. Within a key one glob is enough, except in args.'),
  examples: z
    .strictObject({ match: z.array(example).min(1).max(50), notMatch: z.array(example).max(50).optional() })
    .describe('Checked when the file loads. Nothing is run.'),
});

export const exception = z.strictObject({
  rule: ruleId,
  paths: patterns('The rule is off for these paths and all below them.'),
  commands: patterns('The rule is off for these commands or SQL statements.'),
});

export const test = z.strictObject({
  name: text.optional(),
  call: example,
  agent: text.optional(),
  job: text.optional(),
  expect: choice(['allow', 'warn', 'ask', 'deny']),
  rule: ruleId.optional().describe('A rule that has to be among the findings.'),
});

export type CustomRule = z.infer<typeof customRule>;
export type Comparison = z.infer<typeof comparison>;
export type RuleException = z.infer<typeof exception>;
export type Example = z.infer<typeof example>;
