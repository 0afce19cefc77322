import * as z from 'zod';
import { capabilityRequest } from './capabilities.ts';
import { identifier, requiredText, text } from './fields.ts';
import { policyRequest } from './policies.ts';

const names = z.array(requiredText(512)).max(100);
const remembered = z.object({
  agent: identifier,
  project: text(4096).optional().describe('`~` is the home of whoever imports it.'),
  rules: names,
  example: text(1000),
});

const reach = z.discriminatedUnion('grain', [
  z.object({ grain: z.literal('pattern'), words: names.min(1), effects: names }),
  z.object({ grain: z.literal('tool'), tool: requiredText(512) }),
  z.object({ grain: z.literal('permission'), capabilities: names }),
]);

const lesson = remembered.extend({
  shape: requiredText(128),
  refusals: z.int().min(0),
  note: text(1000).optional(),
  edit: text(1000).optional(),
});

/** A workspace's configuration, fit to hand to others. A part that this version does not know is refused. */
export const bundleSchema = z.strictObject({
  format: z.literal('checkrein-config-1', { error: 'expected a file that "checkrein export" wrote' }),
  policy: z.record(z.string(), z.unknown()).default({}).describe('What the policy file holds.'),
  policies: z.array(policyRequest).max(500).default([]),
  capabilities: z
    .array(capabilityRequest.required({ slug: true }))
    .max(1000)
    .default([]),
  learned: z.array(lesson).max(500).default([]),
  grants: z.array(remembered.extend({ reach })).max(1000).default([]),
  removed: z.array(text(1000)).max(5000).default([]).describe('Where a credential was taken out.'),
});

export const exportQuery = z.object({
  agents: text(4096).optional().describe('Comma-separated. Only what is aimed at these and their sub-agents.'),
});

export const importRequest = z.object({
  bundle: bundleSchema,
  replace: z.boolean().optional().describe('Overwrites a different policy or capability of the same name.'),
  dry_run: z.boolean().optional(),
});

export const importResult = z.object({
  changes: z.array(z.string()),
  to_do: z.array(z.string()).describe('The credentials that the importer has to supply.'),
  applied: z.boolean(),
});

export type Bundle = z.infer<typeof bundleSchema>;
export type ImportRequest = z.infer<typeof importRequest>;
export type ImportResult = z.infer<typeof importResult>;
