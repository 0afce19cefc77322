import * as z from 'zod';
import { defineTool, limit, optional, passThrough, required, row, rows } from './tool.ts';

export const listPolicies = defineTool({
  name: 'dashclaw_policies_list',
  title: 'List policies',
  description: "List the workspace's policies. The built-in rules and policy files also apply, and are not listed.",
  effect: 'reads',
  input: z.object({ agent_id: optional('Only those that apply to this agent.'), limit }),
  output: { policies: rows },
  async run({ agent_id, limit }, { client }) {
    const { policies } = await client.policies.list({ agent_id });
    return { policies: policies.slice(0, limit) };
  },
});

export const recordAssumption = defineTool({
  name: 'dashclaw_assumption_record',
  title: 'Record an assumption',
  description: 'Record something that an action relies on and that you have not verified.',
  effect: 'records',
  input: z.object({
    action_id: required('A recorded action.'),
    assumption: required('What you take to be true.'),
    basis: optional('Why you believe it.'),
  }),
  output: { assumption: row },
  run: (input, { client }) => passThrough(client.assumptions.create(input)),
});

export const recentDecisions = defineTool({
  name: 'dashclaw_decisions_recent',
  title: 'List recent decisions',
  description: "Read the ledger's decisions on tool calls and actions, newest first.",
  effect: 'reads',
  input: z.object({
    agent_id: optional('The default is your own.'),
    action_type: z.string().optional(),
    decision: z.enum(['allow', 'warn', 'block', 'require_approval']).optional(),
    since: optional('An ISO 8601 time.'),
    limit: limit.unwrap().default(20),
  }),
  output: { decisions: rows, total: z.number(), stats: row },
  run: (query, { client, ownAgent }) =>
    passThrough(client.decisions.list({ ...query, agent_id: query.agent_id || ownAgent })),
});
