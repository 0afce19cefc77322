import * as z from 'zod';

const name = z.string().min(1).max(128);
const presetSchema = z.enum(['seatbelt', 'auto', 'accept-edits', 'workspace', 'hitl', 'read-only', 'yolo']);

export const grainSchema = z.enum(['exact', 'pattern', 'tool', 'permission']);

/** With neither field, a control is for the whole workspace. An unknown field is refused, lest it be taken for that. */
export const scopeSchema = z.strictObject({ agent: name.optional(), session: name.optional() });

export const haltRequestSchema = scopeSchema.extend({
  reason: z.string().min(1).max(300).optional(),
  kill: z.boolean().optional().describe("Also ends runners' programs, and cancels requests and unused approvals."),
});

export const pauseRequestSchema = scopeSchema.extend({ seconds: z.int().min(1).max(86_400) });

export const presetRequestSchema = scopeSchema.extend({
  preset: presetSchema.nullable().describe('null leaves the choice to the wider scope.'),
});

export const controlsSchema = z.object({
  halts: z.array(
    haltRequestSchema.extend({ at: z.string(), team: z.boolean().optional().describe('Only the team lifts it.') }),
  ),
  pauses: z.array(scopeSchema.extend({ until: z.string() })),
  presets: z.array(scopeSchema.extend({ preset: presetSchema })),
});

export const grantRequestSchema = z.object({
  id: z.string().min(4).max(128).describe('An action that was held, or the ledger entry of an ask.'),
  grain: grainSchema,
});

export const revokeRequestSchema = z.object({ id: name });

const kept = z.object({
  id: z.string(),
  at: z.string(),
  agent: z.string(),
  project: z.string().optional(),
  device: z.string().optional().describe('The one laptop that it is for.'),
});
const offered = z.object({ grain: grainSchema, covers: z.string() });

export const grantSchema = z.object({
  ...kept.shape,
  ...offered.shape,
  rules: z.array(z.string()),
  example: z.string(),
});

export const grantListSchema = z.object({
  grants: z.array(grantSchema),
  learned: z.array(kept.extend({ example: z.string(), denies: z.boolean(), lesson: z.string() })),
  advice: z.array(z.string()).describe('Grants that would save prompts, and rules that ask very often.'),
});

export const offerSchema = z.object({
  offers: z.array(offered).describe('How the call may always be allowed, narrowest first.'),
  withheld: z.string().optional().describe('Why there is no offer.'),
  advice: z.array(z.string()),
});

export type Grain = z.infer<typeof grainSchema>;
export type ControlScope = z.infer<typeof scopeSchema>;
export type HaltRequest = z.infer<typeof haltRequestSchema>;
export type PauseRequest = z.infer<typeof pauseRequestSchema>;
export type PresetRequest = z.infer<typeof presetRequestSchema>;
export type ControlsInForce = z.infer<typeof controlsSchema>;
export type GrantRecord = z.infer<typeof grantSchema>;
export type GrantList = z.infer<typeof grantListSchema>;
export type Offer = z.infer<typeof offerSchema>;
