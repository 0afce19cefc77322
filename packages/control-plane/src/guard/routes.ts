import {
  decisionListSchema,
  decisionQuerySchema,
  guardListQuerySchema,
  guardQuerySchema,
  guardRequestSchema,
  guardResponseSchema,
} from '@checkrein/sdk/wire';
import * as z from 'zod';
import { assumptionAlerts } from '../assumptions/assumptions.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { verifySignature } from '../pairings/signatures.ts';
import { listDecisions } from './decisions.ts';
import { guardRequest } from './guard-request.ts';
import { refuseGoal, scanGoal } from './screen-goal.ts';

/** `action` and `intent` are older names of the type and the goal. */
function withAliases(body: unknown): unknown {
  if (typeof body !== 'object' || body === null || !('action' in body || 'intent' in body)) return body;
  const { action, intent } = body as Record<string, unknown>;
  return { action_type: action ?? undefined, declared_goal: intent ?? undefined, ...body };
}

const listRoute = (path: string, query: typeof decisionQuerySchema) =>
  defineRoute({
    method: 'get',
    path,
    summary: 'List the decisions on calls from hooks and the API, newest first',
    query,
    responses: { 200: decisionListSchema },
    handle: async ({ workspace, query }) => reply(await listDecisions(workspace, query)),
  });

export const guardDomain: Domain = {
  routes: [
    defineRoute({
      method: 'post',
      path: '/api/guard',
      summary: 'Judge a call. Every verdict is a 200.',
      query: guardQuerySchema,
      body: z.preprocess(withAliases, guardRequestSchema),
      responses: { 200: guardResponseSchema },
      async handle({ workspace, principal, body, rawBody, query: { record } }) {
        const goal = body.declared_goal && scanGoal(body.declared_goal);
        if (goal && goal.verdict === 'block')
          await refuseGoal(workspace, { agent: body.agent_id ?? principal.name, session: body.session_id }, goal);
        const caller = { principal, verified: await verifySignature(workspace, body.agent_id ?? '', rawBody) };
        const response = await guardRequest(workspace, caller, body, record && record === 'true');
        response.assumption_alerts = await assumptionAlerts(workspace, body.agent_id);
        return reply(response);
      },
    }),
    listRoute('/api/guard', guardListQuerySchema),
    listRoute('/api/guard/decisions', decisionQuerySchema),
  ],
};
