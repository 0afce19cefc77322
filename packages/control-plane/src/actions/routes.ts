import {
  actionCreatedSchema,
  actionCreateSchema,
  actionDetailSchema,
  actionGraphSchema,
  actionListSchema,
  actionQuerySchema,
  actionUpdatedSchema,
  actionUpdateSchema,
  type ClaimRequest,
  claimRequestSchema,
  claimSchema,
  errorBody,
  idParams,
  outcomeReportedSchema,
  outcomeReportSchema,
  outcomeSchema,
} from '@checkrein/sdk/wire';
import * as z from 'zod';
import { assumptionsOf } from '../assumptions/assumptions.ts';
import { findDecision } from '../guard/decisions.ts';
import { ApiError } from '../http/api-error.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { validate } from '../http/validate.ts';
import { verifySignature } from '../pairings/signatures.ts';
import { deviationsOf } from '../plans/plan-table.ts';
import { actionRecord, allowedNext, outcomeOf } from './action-row.ts';
import { claimAction } from './claim.ts';
import { createAction } from './create.ts';
import { actionGraph } from './graph.ts';
import { listActions } from './list.ts';
import { reportOutcome, updateAction } from './outcome.ts';
import { currentAction, pruneActions, sweep } from './sweep.ts';

const claimFields = z.object(claimRequestSchema.shape).partial().keyof().options;
/** A claim is checked apart, as its refusals have codes of their own. */
const patchSchema = actionUpdateSchema.extend({
  claim_execution: z
    .boolean()
    .optional()
    .describe(`Makes this a claim, whose only keys are ${claimFields.join(', ')}.`),
});

function claimIn(body: unknown): ClaimRequest {
  try {
    return validate(claimRequestSchema, body);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const details = [error.fields.details].flat();
    const lacksAgent = details.length === 1 && String(details[0]).startsWith('agent_id:');
    const code = lacksAgent ? 'AGENT_IDENTITY_REQUIRED' : 'INVALID_EXECUTION_CLAIM';
    throw new ApiError(lacksAgent ? 403 : 400, error.message, { details, code });
  }
}

export const actionsDomain: Domain = {
  async upkeep(workspace) {
    await sweep(workspace);
    await pruneActions(workspace);
  },
  routes: [
    defineRoute({
      method: 'post',
      path: '/api/actions',
      summary: 'Guard and record an action. 202 is held for approval, 403 blocked, and 200 a replay.',
      body: actionCreateSchema,
      responses: { 200: actionCreatedSchema, 201: actionCreatedSchema, 202: actionCreatedSchema },
      async handle({ workspace, principal, body, rawBody }) {
        const verified = await verifySignature(workspace, body.agent_id, rawBody);
        const created = await createAction(workspace, { principal, verified }, body);
        const decision = created.decision?.decision;
        if (created.idempotent_replay) return reply(created);
        if (decision === 'block') return reply({ error: 'Action blocked by policy', ...created }, 403);
        return reply(
          created,
          decision === 'require_approval' || created.action.status === 'pending_approval' ? 202 : 201,
        );
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/actions',
      summary: 'List actions, newest first',
      query: actionQuerySchema,
      responses: { 200: actionListSchema },
      handle: async ({ workspace, query }) => reply(await listActions(workspace, query)),
    }),
    defineRoute({
      method: 'get',
      path: '/api/actions/:id',
      summary: 'Read an action',
      params: idParams,
      responses: { 200: actionDetailSchema },
      async handle({ workspace, params: { id } }) {
        const row = await currentAction(workspace, id);
        return reply({
          action: actionRecord(row),
          assumptions: await assumptionsOf(workspace.store, id),
          guard_decision: (await findDecision(workspace.store, row.guard_decision_id)) ?? null,
          deviations: await deviationsOf(workspace.store, { action_id: id }),
          allowed_next: allowedNext(row.status),
        });
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/actions/:id/graph',
      summary: 'Read an action with its ancestors, children, neighbours and assumptions',
      params: idParams,
      responses: { 200: actionGraphSchema },
      handle: async ({ workspace, params }) => reply(await actionGraph(workspace, params.id)),
    }),
    defineRoute({
      method: 'patch',
      path: '/api/actions/:id',
      summary: 'Close an action, add to its record, or claim its one attempt',
      params: idParams,
      body: patchSchema,
      responses: { 200: z.union([actionUpdatedSchema, claimSchema]), 409: errorBody, 422: errorBody },
      async handle({ workspace, principal, params: { id }, body: { claim_execution, ...update }, rawBody }) {
        if (claim_execution === undefined) return reply(await updateAction(workspace, principal, id, update));
        const claim = claimIn(rawBody);
        await verifySignature(workspace, claim.agent_id, rawBody);
        return reply(await claimAction(workspace, principal, id, claim));
      },
    }),
    defineRoute({
      method: 'post',
      path: '/api/actions/:id/outcome',
      summary: 'Report what became of an action. It is set once.',
      params: idParams,
      body: outcomeReportSchema,
      responses: { 200: outcomeReportedSchema, 409: errorBody },
      handle: async ({ workspace, principal, params, body }) =>
        reply(await reportOutcome(workspace, principal, params.id, body)),
    }),
    defineRoute({
      method: 'get',
      path: '/api/actions/:id/outcome',
      summary: "Read an action's outcome",
      params: idParams,
      responses: { 200: outcomeSchema },
      handle: async ({ workspace, params }) =>
        reply(outcomeOf(await currentAction(workspace, params.id), workspace.now())),
    }),
    defineRoute({
      method: 'get',
      path: '/api/cron/outcome-sweep',
      summary: 'Close the overdue actions now. The server also does this every minute.',
      admin: true,
      responses: { 200: z.object({ swept: z.number() }) },
      handle: async ({ workspace }) => reply({ swept: await sweep(workspace) }),
    }),
  ],
};
