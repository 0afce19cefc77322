import {
  assumptionCreateSchema,
  assumptionListSchema,
  assumptionQuerySchema,
  assumptionSchema,
  assumptionUpdateSchema,
  idParams,
  securityReport,
} from '@checkrein/sdk/wire';
import * as z from 'zod';
import { notFound } from '../http/api-error.ts';
import { masked } from '../http/masking.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { refuseIfIncognito } from '../incognito/refusal.ts';
import { keepNewest } from '../storage/keep-newest.ts';
import { findAssumption, listAssumptions, recordAssumption, updateAssumption } from './assumptions.ts';

const MAX_ASSUMPTIONS = 100_000;

const all = { path: '/api/assumptions', aliases: ['/api/actions/assumptions'] };
const one = { path: '/api/assumptions/:id', aliases: ['/api/actions/assumptions/:id'], params: idParams };
const oneAssumption = z.object({ assumption: assumptionSchema });

export const assumptionsDomain: Domain = {
  routes: [
    defineRoute({
      ...all,
      method: 'post',
      summary: 'Record what an action takes for granted',
      body: assumptionCreateSchema,
      responses: { 201: oneAssumption.extend({ assumption_id: z.string(), security: securityReport }) },
      async handle({ workspace, body }) {
        const action = await workspace.store.db
          .selectFrom('actions')
          .select(['agent_id', 'session_id'])
          .where('workspace_id', '=', workspace.id)
          .where('action_id', '=', body.action_id)
          .executeTakeFirst();
        if (!action) throw notFound('Action');
        refuseIfIncognito(action.session_id, 'assumption');
        const { fields, security } = masked({ assumption: body.assumption, basis: body.basis });
        const assumption = await recordAssumption(workspace, { ...body, ...fields }, action.agent_id);
        return reply({ assumption, assumption_id: assumption.assumption_id, security }, 201);
      },
    }),
    defineRoute({
      ...all,
      method: 'get',
      summary: 'List assumptions, newest first',
      query: assumptionQuerySchema,
      responses: { 200: assumptionListSchema },
      handle: async ({ workspace, query }) => reply(await listAssumptions(workspace, query)),
    }),
    defineRoute({
      ...one,
      method: 'get',
      summary: 'Read an assumption',
      responses: { 200: oneAssumption },
      handle: async ({ workspace, params }) => reply({ assumption: await findAssumption(workspace.store, params.id) }),
    }),
    defineRoute({
      ...one,
      method: 'patch',
      summary: 'Validate or invalidate an assumption, or acknowledge its alert',
      body: assumptionUpdateSchema,
      responses: { 200: oneAssumption.extend({ security: securityReport }) },
      async handle({ workspace, params, body }) {
        const { fields, security } = masked(body);
        return reply({ assumption: await updateAssumption(workspace, params.id, fields), security });
      },
    }),
  ],
  upkeep: ({ store }) => keepNewest(store, 'assumptions', MAX_ASSUMPTIONS),
};
