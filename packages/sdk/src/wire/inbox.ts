import * as z from 'zod';
import { actSchema } from './act.ts';
import { actionSchema } from './actions.ts';
import { offerSchema } from './controls.ts';
import { findingSchema } from './guard.ts';
import { pairingSchema } from './pairings.ts';
import { approversSchema } from './people.ts';
import { planSchema, planStepSchema } from './plans.ts';

const inboxRequestSchema = z.object({
  action: actionSchema,
  asker: z.string().describe("The agent. On a team's server, with its laptop and owner."),
  goal: z.string().nullable().describe('The declared goal, unless it only repeats the act.'),
  awaits_team: z.boolean().describe("Only the team's server can approve it. This laptop can deny it."),
  lines: z.array(z.string()).describe('All of the act that says what it does.'),
  spans: z
    .array(z.object({ start: z.number(), end: z.number() }))
    .describe('What the rules objected to, in the first line.'),
  editable: z.string().nullable().describe('The text that an approver may edit.'),
  hosts: z.array(z.string()).describe('The hosts that it would reach.'),
  offer: offerSchema,
  approvers: approversSchema.nullable().describe('Who can approve it, if the policy says.'),
  high_risk: z.boolean(),
  reviewer_denied: z.boolean().describe('An approval overrides the reviewer, this once.'),
  undo: z
    .enum(['whole', 'project', 'none', 'unknown'])
    .describe(
      'What a snapshot covers: all that it does, or what it does to project files. A server does not know what a laptop has saved.',
    ),
  snapshot_id: z.string().nullable().describe('The snapshot of the local files that it puts at risk.'),
});

const inboxPlanSchema = z.object({
  plan: planSchema,
  steps: z.array(
    planStepSchema.extend({
      lines: z.array(z.string()),
      not_shown: z.array(z.string()),
      approvers: approversSchema.nullable(),
    }),
  ),
});

export const inboxSchema = z.object({
  requests: z.array(inboxRequestSchema),
  plans: z.array(inboxPlanSchema),
  pairings: z.array(pairingSchema),
  total: z.number().describe('All that wait. The lists hold the oldest.'),
});

export const editCheckRequestSchema = z.object({ text: z.string().max(256 * 1024) });

export const editCheckSchema = z.object({
  act: actSchema.nullable().describe('What to approve. It is null if the edit cannot be approved.'),
  fault: z.string().nullable().describe('Why the text is no usable edit.'),
  findings: z.array(findingSchema),
});

export type Inbox = z.infer<typeof inboxSchema>;
export type InboxRequest = z.infer<typeof inboxRequestSchema>;
export type InboxPlan = z.infer<typeof inboxPlanSchema>;
export type EditCheck = z.infer<typeof editCheckSchema>;
