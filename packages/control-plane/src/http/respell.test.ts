import { expect, it } from 'vitest';
import * as z from 'zod';
import { respell } from './respell.ts';

const schema = z.object({
  agent_id: z.string().optional(),
  agent_ids: z.array(z.string()).nullable().optional(),
  plan_steps: z.array(z.object({ step_goal: z.string().optional() })).optional(),
  metadata: z.record(z.string(), z.unknown()).optional(),
});

it.each([
  ['renames at any depth', { planSteps: [{ stepGoal: 'a' }] }, { plan_steps: [{ step_goal: 'a' }] }],
  ["prefers the schema's name", { agent_id: 'a', agentId: 'b' }, { agent_id: 'a' }],
  ['looks past a null', { agent_id: null, agentId: 'b' }, { agent_id: 'b' }],
  ['keeps null only where it means something', { agent_id: null, agent_ids: null }, { agent_ids: null }],
  ['leaves free-form values alone', { metadata: { agentId: null } }, { metadata: { agentId: null } }],
])('%s', (_, given, expected) => {
  expect(respell(schema, given)).toEqual(expected);
});
