import {
  errorBody,
  idParams,
  planAttestationSchema,
  planAttestSchema,
  planDetailSchema,
  planListSchema,
  planQuerySchema,
  planReviewSchema,
  planSubmitSchema,
} from '@checkrein/sdk/wire';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { expirePlans, prunePlans } from './expiry.ts';
import { planDetail, planRecord, plansIn } from './plan-table.ts';
import { attestPlan, reviewPlan } from './review.ts';
import { submitPlan } from './submit.ts';

export const plansDomain: Domain = {
  async upkeep(workspace) {
    await expirePlans(workspace);
    await prunePlans(workspace);
  },
  routes: [
    defineRoute({
      method: 'post',
      path: '/api/plans',
      summary: 'Submit a plan for review, with a preview of each step',
      body: planSubmitSchema,
      responses: { 201: planDetailSchema, 409: errorBody },
      handle: async ({ workspace, principal, body }) => reply(await submitPlan(workspace, principal, body), 201),
    }),
    defineRoute({
      method: 'get',
      path: '/api/plans',
      summary: 'List plans, newest first',
      query: planQuerySchema,
      responses: { 200: planListSchema },
      async handle({ workspace, query: { limit, offset, ...filter } }) {
        await expirePlans(workspace);
        const matching = plansIn(workspace.store).where((plan) => plan.and(filter));
        const plans = await matching.orderBy('created_at', 'desc').limit(limit).offset(offset).execute();
        return reply({ plans: plans.map(planRecord) });
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/plans/:id',
      summary: 'Read a plan with its steps and deviations',
      params: idParams,
      responses: { 200: planDetailSchema },
      async handle({ workspace, params }) {
        await expirePlans(workspace);
        return reply(await planDetail(workspace.store, params.id));
      },
    }),
    defineRoute({
      method: 'post',
      path: '/api/plans/:id',
      summary: 'Approve, deny or revoke a plan, or resolve a deviation',
      admin: true,
      approver: true,
      params: idParams,
      body: planReviewSchema,
      responses: { 200: planDetailSchema },
      handle: async ({ workspace, principal, params, body }) =>
        reply(await reviewPlan(workspace, principal, params.id, body)),
    }),
    defineRoute({
      method: 'post',
      path: '/api/plans/:id/attest',
      summary: 'Confirm that a plan is approved, in force and unchanged',
      params: idParams,
      body: planAttestSchema,
      responses: { 200: planAttestationSchema },
      handle: async ({ workspace, params, body }) => reply(await attestPlan(workspace, params.id, body.plan_hash)),
    }),
  ],
};
