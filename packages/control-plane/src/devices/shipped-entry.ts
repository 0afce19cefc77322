import { isIncognito } from '@checkrein/sdk/acts';
import * as z from 'zod';
import { sha256 } from '../ledger/chain.ts';
import { column, draftEntry } from '../ledger/draft.ts';
import type { Draft, Entry } from '../ledger/entry.ts';
import { type Device, signerOf } from './device-table.ts';

const decision = z.enum(['allow', 'warn', 'ask', 'deny']);
const text = z.string();
const name = text.max(600);
const names = z.array(name).max(200);
const flag = z.boolean().optional();

const finding = z.object({
  rule: name,
  decision,
  reason: text,
  layer: z.enum(['built-in', 'team', 'workspace', 'user', 'project', 'agent']),
  span: z.object({ start: z.int(), end: z.int() }).optional(),
  ...z.object({ subject: text, instead: text, script: text, path: text, command: text }).partial().shape,
  ...{ floor: flag, highRisk: flag, failed: flag, observed: flag, ungrantable: flag },
  relievedBy: name.optional(),
});

const reach = z.discriminatedUnion('grain', [
  z.object({ grain: z.literal('exact'), hash: name }),
  z.object({ grain: z.literal('pattern'), words: names, effects: names }),
  z.object({ grain: z.literal('tool'), tool: name }),
  z.object({ grain: z.literal('permission'), capabilities: names }),
]);

const profile = z.object({
  rules: names,
  shape: name,
  hosts: names,
  offers: z.array(reach).max(10),
  withheld: name.optional(),
});

const head = z.object({
  id: text.regex(/^[\da-f]{12}$/),
  at: z.iso.datetime({ precision: 3 }),
  agent: text,
  session: text.refine((session) => !isIncognito(session)),
  askKey: name.optional(),
});

const entry = head.extend({
  kind: z.enum(['call', 'config-change', 'bad-input', 'screening', 'answer', 'claim', 'outcome', 'plan']),
  cwd: text,
  tool: text,
  input: text,
  decision,
  findings: z.array(finding).max(200),
  profile: profile.optional().catch(undefined),
  ...z
    .object({
      ...{ parent: text, job: text, project: text, actionType: text, goal: text, agentName: text, note: text },
      action: z.enum(['shell', 'read', 'write', 'edit', 'delete', 'patch', 'fetch', 'sql', 'mcp', 'spawn', 'other']),
      truncated: z.boolean(),
      risk: z.int().min(0).max(100),
      about: name,
      event: name,
      by: z.object({ id: name, name: text }),
    })
    .partial().shape,
});

const shipped = z.union([entry, head.extend({ kind: z.literal('approval'), decision: z.literal('allow') })]);

/** Nothing if the text is not JSON of that shape. */
export function parsed<T>(schema: z.ZodType<T>, json: string): T | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** A laptop's word is bounded and redacted again, and always stands under its name. Nothing if it cannot be read. */
export function draftShipped(device: Device, json: string): Draft | undefined {
  const given = parsed(shipped, json);
  if (!given) return undefined;
  const { id } = given;
  // An entry from the future would head every list, and keep those behind it from ageing out.
  const [at = ''] = [given.at, new Date().toISOString()].sort();
  const own = {
    id,
    at,
    device: signerOf(device),
    askKey: given.askKey && sha256(device.id + given.askKey).slice(0, 32),
  };
  if (given.kind === 'approval')
    return { ...given, ...own, agent: column(given.agent), session: column(given.session) };
  const redrafted: Entry = draftEntry({ ...given, about: given.about && column(given.about) });
  return { ...redrafted, ...own, truncated: given.truncated || redrafted.truncated };
}
