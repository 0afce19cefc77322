import type { PlanSubmit } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { act, agentId, defineTool, passThrough, required, row, rows, sessionId } from './tool.ts';

const output = { plan: row, steps: rows };

export const submitPlan = defineTool({
  name: 'dashclaw_plan_submit',
  title: 'Submit a plan',
  description:
    'Submit up to 25 steps for a person to review at once. An approved step passes once, for a limited time. ' +
    'Each step is still checked when you take it.',
  effect: 'records',
  input: z.object({
    declared_goal: required('What the whole plan is for.'),
    steps: z.array(
      z.object({
        action_type: z.string(),
        step_goal: z.string(),
        act,
        declared_paths: z.array(z.string()).optional(),
        declared_systems: z.array(z.string()).optional(),
      }),
    ),
    ttl_minutes: z.int().optional().describe('How long an approval lasts. The default is 60.'),
    agent_id: agentId,
    session_id: sessionId,
  }),
  output,
  run: (plan, { client, conversation, agentFor, cwd }) =>
    passThrough(
      client.plans.submit({ ...conversation.inSession(plan), agent_id: agentFor(plan.agent_id), cwd } as PlanSubmit),
    ),
});

export const planStatus = defineTool({
  name: 'dashclaw_plan_status',
  title: "Read a plan's status",
  description: 'Read the verdict on a plan and on each of its steps.',
  effect: 'reads',
  input: z.object({ plan_id: z.string() }),
  output,
  run: ({ plan_id }, { client }) => passThrough(client.plans.get(plan_id)),
});
