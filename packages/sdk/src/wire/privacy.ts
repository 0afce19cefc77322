import * as z from 'zod';
import { requiredText, text } from './fields.ts';
import { policyDraft } from './policy.ts';
import { reviewerSettings } from './reviewer.ts';

const level = z.enum(['s1', 's2', 's3']);
const treatment = z.enum(['off', 'warn', 'pseudonymise', 'redact', 'block']);
const action = treatment.exclude(['off']);
const content = z.string().max(256 * 1024);

const rule = { category: z.string(), severity: z.string(), finds: z.string(), level: level.optional() };

export const riskRules = z.object({
  levels: z.record(level, treatment),
  model_scan: z.boolean(),
  rules: z.array(
    z.object({
      id: z.string(),
      ...rule,
      inbound: treatment,
      outbound: treatment,
      keywords: z.number().describe('How many the policy gives it.'),
      needs_keywords: z.boolean().describe('It finds nothing until it has some.'),
    }),
  ),
});

export const privacyLayers = z.object({
  layers: z.array(
    z.object({
      name: z.string(),
      trusted: z.boolean(),
      observes: z.boolean(),
      privacy: z.record(z.string(), z.unknown()),
    }),
  ),
});

const passage = {
  text: content,
  direction: z.enum(['inbound', 'outbound']).default('inbound'),
  tool: requiredText(256).optional().describe('The tool that gave the text, or is given it.'),
};

export const toolHits = z.object({
  tool: requiredText(256),
  agent_id: requiredText(200).optional(),
  session_id: text(200).optional(),
  findings: z
    .array(
      z.object({
        rule: requiredText(200),
        decision: z.enum(['allow', 'warn', 'ask', 'deny']),
        reason: text(2000),
        subject: text(2000).optional(),
        observed: z.boolean().optional(),
      }),
    )
    .min(1)
    .max(500),
});

export type ToolHits = z.input<typeof toolHits>;

export const textToScreen = z.object({
  ...passage,
  agent_id: requiredText(200).optional(),
  session_id: text(200).optional(),
});

export const textToTest = z.object({
  ...passage,
  draft: policyDraft
    .pick({ text: true, edits: true })
    .optional()
    .describe("Stands in for the workspace's policy file."),
});

export const screenedText = z.object({
  text: z.string().describe('The text to pass on. If it is blocked, a notice that says why.'),
  decision: z.enum(['allow', ...action.options]),
  level: level.optional(),
  findings: z.array(z.object({ rule: z.string(), ...rule, action, count: z.number() })),
  scan_failure: z.string().optional().describe('Why the model scan, which the policy asks for, did not run.'),
});

export const testedText = screenedText.extend({
  hits: z
    .array(z.object({ rule: z.string(), action, start: z.number(), end: z.number() }))
    .describe('The first 1,000.'),
});

export const textToRestore = z.object({ text: content });
export const restoredText = z.object({ text: z.string(), restored: z.number(), unknown: z.number() });

export const modelToTest = z.object({ model: reviewerSettings.optional().describe('The default is the reviewer.') });

export type RiskRules = z.infer<typeof riskRules>;
export type TextToScreen = z.input<typeof textToScreen>;
export type TextToTest = z.input<typeof textToTest>;
export type ScreenedWireText = z.infer<typeof screenedText>;
export type TestedText = z.infer<typeof testedText>;
export type RestoredText = z.infer<typeof restoredText>;
export type ModelToTest = z.input<typeof modelToTest>;
