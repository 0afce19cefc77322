import * as z from 'zod';
import { actSchema } from './act.ts';
import { actionSchema } from './actions.ts';
import { grainSchema, grantSchema } from './controls.ts';
import { securityReport } from './fields.ts';

/** The body of `POST /api/approvals/:id`. */
export const approvalAnswerSchema = z
  .object({
    decision: z.enum(['allow', 'deny']),
    reasoning: z.string().max(4000).optional().describe('Reaches the agent.'),
    act: actSchema.optional().describe('Approves this act in place of the one that was asked for.'),
    always: grainSchema.optional().describe('Also allows like calls from now on.'),
  })
  .refine(({ decision, act, always }) => !always || (decision === 'allow' && !act), {
    path: ['always'],
    message: 'goes with allow only, and not with an edit',
  })
  .refine(({ decision, act }) => decision === 'allow' || !act, { path: ['act'], message: 'goes with allow only' });

export const approvalAnsweredSchema = z.object({
  success: z.literal(true),
  action: actionSchema,
  security: securityReport,
  grant: grantSchema.optional(),
});

/** The query of `GET /api/approvals/:id/wait`, which replies once the action is no longer pending, or on timeout. */
export const approvalWaitQuerySchema = z.object({
  timeout_seconds: z.coerce.number().min(0).max(60).optional().describe('The default is 25.'),
});

export const approvalWaitSchema = z.object({
  state: z.enum(['pending', 'approved', 'denied', 'expired']),
  action: actionSchema,
});

export type ApprovalAnswer = z.infer<typeof approvalAnswerSchema>;
export type ApprovalAnswered = z.infer<typeof approvalAnsweredSchema>;
export type ApprovalWait = z.infer<typeof approvalWaitSchema>;
