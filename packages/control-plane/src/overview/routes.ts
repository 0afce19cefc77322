import {
  agentSchema,
  healthSchema,
  operationsSummarySchema,
  signalListSchema,
  signalQuerySchema,
} from '@checkrein/sdk/wire';
import * as z from 'zod';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { listAgents, signalsOf, summarise } from './activity.ts';
import { answerHealth } from './health.ts';

export const overviewDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/doctor',
      summary: 'The health check, for a caller that also wants its key tested',
      responses: { 200: healthSchema, 503: healthSchema },
      handle: ({ site }) => answerHealth(site),
    }),
    defineRoute({
      method: 'get',
      path: '/api/agents',
      summary: 'List the agents that have recorded actions',
      responses: { 200: z.object({ agents: z.array(agentSchema) }) },
      handle: async ({ workspace }) => reply({ agents: await listAgents(workspace.store) }),
    }),
    defineRoute({
      method: 'get',
      path: '/api/operations/summary',
      summary: 'Count recent actions and waiting approvals',
      responses: { 200: operationsSummarySchema },
      handle: async ({ workspace }) => reply(await summarise(workspace)),
    }),
    defineRoute({
      method: 'get',
      path: '/api/signals',
      aliases: ['/api/actions/signals'],
      summary: 'List unknown outcomes, repeated blocks and failures, and false assumptions',
      query: signalQuerySchema,
      responses: { 200: signalListSchema },
      async handle({ workspace, query }) {
        const signals = (await signalsOf(workspace)).filter(
          ({ agent_id }) => agent_id === (query.agent_id ?? agent_id),
        );
        const red = signals.filter(({ severity }) => severity === 'red').length;
        const counts = { red, amber: signals.length - red, total: signals.length };
        return reply({ signals, counts, lastUpdated: workspace.now().toISOString() });
      },
    }),
  ],
};
