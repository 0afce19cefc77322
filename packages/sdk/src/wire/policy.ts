import * as z from 'zod';
import { presetRequestSchema } from './controls.ts';
import { paging, queryInt, requiredText, text } from './fields.ts';
import { wireDecisionSchema } from './guard.ts';

const MAX_VERSION = 2 ** 31 - 1;
const yaml = text(256 * 1024);
const document = z.record(z.string(), z.unknown());

export const policyVersion = z.object({
  /** Counted from 1. Version 0 is the empty policy of a new workspace. */
  version: z.number(),
  /** The SHA-256 of its text. */
  hash: z.string(),
  note: z.string(),
  created_by: z.string(),
  created_at: z.string().nullable(),
});
export const storedPolicy = policyVersion.extend({ text: z.string(), document });

export const policyVersionQuery = z.object({ version: queryInt(0, MAX_VERSION).optional() });
export const policyHistoryQuery = z.object(paging(50, 200));

const change = {
  /** The version that the change was made from. If another was saved since, the answer is 409. */
  base_version: z.int().min(0).max(MAX_VERSION).optional(),
  note: text(500).optional(),
};
export const policyPush = z.object({ text: yaml, ...change });
export const policyRollback = z.object({ version: z.int().min(0).max(MAX_VERSION), ...change });

export const policyDraft = z.object({
  /** The default is the text in force. */
  text: yaml.optional(),
  /** Applied to the text, whose comments are kept. An edit without a value removes its entry. */
  edits: z
    .array(
      z.object({
        path: z
          .array(z.union([requiredText(200), z.int().min(0).max(1000)]))
          .min(1)
          .max(8),
        value: z.unknown().optional(),
      }),
    )
    .max(200)
    .default([]),
  /** Replays as if the workspace were switched to this preset. */
  preset: presetRequestSchema.shape.preset.unwrap().optional(),
  /** Replays the calls of so many days under the draft. */
  days: z.int().min(1).max(90).optional(),
});

export const policyReplay = z.object({
  sample_size: z.number(),
  window_days: z.number(),
  stricter: z.number(),
  looser: z.number(),
  /** The newest 200 calls that would be decided otherwise. */
  changes: z.array(
    z.object({
      decision_id: z.string(),
      agent_id: z.string(),
      input: z.string(),
      before: wireDecisionSchema,
      after: wireDecisionSchema,
      rule: z.string(),
      reason: z.string(),
      created_at: z.string(),
    }),
  ),
});

export const policyPreview = z.object({
  text: z.string(),
  base_version: z.number(),
  /** Unified, from the text in force. Empty if they are the same. */
  diff: z.string(),
  /** What keeps the draft from being saved. With any, there is neither a document nor a replay. */
  problems: z.array(z.object({ line: z.number().optional(), message: z.string() })),
  /** The approver groups that it names and nobody is in, as after a slip in a name. */
  empty_groups: z.array(z.string()),
  document: document.optional(),
  replay: policyReplay.optional(),
});

export const policyContext = z.object({
  workspace: z.string(),
  /** The user's own policy file, as it is in force. */
  user: z.object({ file: z.string(), text: z.string(), document, problems: z.array(z.string()) }).nullable(),
  rules: z.array(
    z.object({
      id: z.string(),
      reason: z.string(),
      floor: z.boolean(),
      high_risk: z.boolean(),
      in_force: z.enum(['allow', 'observe', 'warn', 'ask', 'deny']),
    }),
  ),
  /** What restrictions and jobs can name. */
  capabilities: z.array(z.string()).readonly(),
  bundles: z.record(z.string(), z.array(z.string()).readonly()),
});

export type { PolicyDocument } from '@checkrein/hooks-core';
export type PolicyContext = z.infer<typeof policyContext>;
export type PolicyVersionRecord = z.infer<typeof policyVersion>;
export type StoredPolicy = z.infer<typeof storedPolicy>;
export type PolicyPush = z.input<typeof policyPush>;
export type PolicyRollback = z.input<typeof policyRollback>;
export type PolicyDraft = z.input<typeof policyDraft>;
export type PolicyReplay = z.infer<typeof policyReplay>;
export type PolicyPreview = z.infer<typeof policyPreview>;
