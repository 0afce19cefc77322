import * as z from 'zod';
import { skillFence } from './skills.ts';

const MAX_EVIDENCE_BYTES = 16 * 1024;
/** An argv or a tool's arguments cannot be sent as an excerpt, so they get more room. */
const MAX_EXACT_BYTES = 256 * 1024;

// Acts keep unknown keys: the hash covers all that the caller sent.
const shell = z.looseObject({ kind: z.literal('shell'), command: z.string().min(1).max(8192) });

const http = z.looseObject({
  kind: z.literal('http'),
  request: z.looseObject({
    method: z.string().min(1).max(32),
    url: z.string().min(1).max(2048),
    body_excerpt: z.string().max(4096).nullish(),
    body_hash: z.string().max(128).nullish().describe('Binds an approval to a body longer than its excerpt.'),
    body_omitted: z.int().min(0).nullish().describe('How many bytes of the body follow the excerpt.'),
    headers_hash: z.string().max(128).nullish().describe('Binds an approval to the headers.'),
    url_hash: z.string().max(128).nullish().describe('Binds an approval to a URL that was cut.'),
    url_omitted: z.int().min(0).nullish().describe('How many characters were cut from the URL.'),
  }),
});

const sql = z.looseObject({ kind: z.literal('sql'), statement: z.string().min(1).max(8192) });

const file = z.looseObject({
  kind: z.literal('file'),
  file: z.looseObject({
    path: z.string().min(1).max(1024),
    operation: z.enum(['read', 'write', 'delete']).nullish().describe('The default is write.'),
    content_excerpt: z.string().max(4096).nullish(),
    bytes: z.int().min(0).nullish(),
  }),
});

const argv = z
  .looseObject({ kind: z.literal('argv'), argv: z.array(z.string()).min(1) })
  .describe('A program and its arguments, run with no shell.');

const effectAct = z.discriminatedUnion('kind', [shell, argv, http, sql, file]);

const tool = z
  .looseObject({
    kind: z.literal('tool'),
    name: z.string().min(1).max(256),
    arguments: z.unknown().optional(),
    effects: z.array(effectAct).max(100).optional().describe('What the tool will do. Each meets the rules.'),
    spawn: z
      .object({
        id: z.string().min(1).max(128),
        type: z.string().min(1).max(128),
        task: z.string(),
        role: z.enum(['full', 'leaf', 'read-only']).optional(),
        tools: z.array(z.string().min(1).max(256)).max(200).optional(),
        skill: skillFence.optional(),
      })
      .optional()
      .describe('The sub-agent that the tool starts. Its slot is free again once the outcome is reported.'),
    concerns: z
      .array(z.object({ decision: z.enum(['warn', 'ask', 'deny']), reason: z.string().min(1).max(2000) }))
      .max(100)
      .optional()
      .describe("What the tool's own rules make of its arguments. They can only tighten the decision."),
  })
  .describe("A call of one of the agent's own tools.");

const limitFor = (kind: string) => (kind === 'argv' || kind === 'tool' ? MAX_EXACT_BYTES : MAX_EVIDENCE_BYTES);

/** The real operation behind a request. */
export const actSchema = z.discriminatedUnion('kind', [shell, argv, http, sql, file, tool]).check((context) => {
  const limit = limitFor(context.value.kind);
  const text = JSON.stringify(context.value);
  // No UTF-16 unit takes more than three bytes.
  if (text.length * 3 <= limit || new TextEncoder().encode(text).length <= limit) return;
  context.issues.push({ code: 'custom', input: context.value, message: `is larger than ${limit / 1024} KiB` });
});

export const cwdSchema = z
  .string()
  .max(4096)
  .startsWith('/', 'must be an absolute path with forward slashes')
  .describe('The folder in which the act runs. An approval holds for this folder only.');

export type Act = z.infer<typeof actSchema>;
/** An act that a custom tool can declare as one of its effects. */
export type EffectAct = z.infer<typeof effectAct>;
export type ToolAct = z.infer<typeof tool>;
