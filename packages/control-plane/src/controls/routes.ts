import type { ControlState } from '@checkrein/hooks-core';
import {
  actionSchema,
  controlsSchema,
  errorBody,
  grantListSchema,
  grantRequestSchema,
  grantSchema,
  haltRequestSchema,
  pauseRequestSchema,
  presetRequestSchema,
  revokeRequestSchema,
  scopeSchema,
} from '@checkrein/sdk/wire';
import { sql } from 'kysely';
import * as z from 'zod';
import { actionRecord } from '../actions/action-row.ts';
import { actionsIn } from '../actions/action-table.ts';
import { ApiError } from '../http/api-error.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { recordChange } from '../ledger/admin-change.ts';
import type { Signer } from '../ledger/entry.ts';
import { requireGrantor } from '../people/grants.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { cancelHalted } from './cancel-halted.ts';
import { addGrant, findAsk, listGrants, offered, revoke } from './grants.ts';
import { halting, inForce, pausing, presetting, resuming } from './switches.ts';

const present = async ({ guard, now }: Workspace) => reply(inForce(await guard.records.controls.read(), now()));

async function flip(
  { workspace, principal, body }: { workspace: Workspace; principal: Signer; body: object },
  name: string,
  update: (state: ControlState) => Partial<ControlState>,
) {
  await workspace.guard.records.controls.change(update);
  await recordChange(workspace, principal, `controls.${name}`, body);
  await cancelHalted(workspace);
  return present(workspace);
}

const SWITCH = { method: 'post', admin: true, responses: { 200: controlsSchema } } as const;

export const controlsDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/controls',
      summary: 'List the halts, pauses and presets in force',
      responses: { 200: controlsSchema },
      handle: ({ workspace }) => present(workspace),
    }),
    defineRoute({
      ...SWITCH,
      path: '/api/controls/halt',
      summary: 'Deny every call of everyone, an agent or a session',
      body: haltRequestSchema,
      handle: (given) => flip(given, 'halt', halting(given.body, given.workspace.now())),
    }),
    defineRoute({
      ...SWITCH,
      path: '/api/controls/pause',
      summary: 'Lift asks for a while, high-risk ones aside',
      body: pauseRequestSchema,
      handle: (given) => flip(given, 'pause', pausing(given.body, given.workspace.now())),
    }),
    defineRoute({
      ...SWITCH,
      path: '/api/controls/resume',
      summary: 'End the halts and pauses within a scope',
      body: scopeSchema,
      handle: (given) => flip(given, 'resume', resuming(given.body)),
    }),
    defineRoute({
      ...SWITCH,
      path: '/api/controls/preset',
      summary: 'Set the preset of the workspace, an agent or a session',
      body: presetRequestSchema,
      handle: (given) => flip(given, 'preset', presetting(given.body)),
    }),
    defineRoute({
      method: 'get',
      path: '/api/controls/grants',
      summary: 'List standing grants, learned rules and advice',
      responses: { 200: grantListSchema },
      handle: async ({ workspace }) => reply(await listGrants(workspace)),
    }),
    defineRoute({
      method: 'post',
      path: '/api/controls/grant',
      summary: 'Always allow what an earlier ask was about',
      admin: true,
      body: grantRequestSchema,
      responses: { 200: z.object({ grant: grantSchema }), 409: errorBody },
      async handle({ workspace, principal, body: { id, grain } }) {
        const ask = await findAsk(workspace.store, id);
        if (!ask) throw new ApiError(400, 'id: no single ask has this id. "checkrein log" lists them');
        await requireGrantor(workspace, principal, ask);
        return reply({ grant: await addGrant(workspace, principal, offered(ask, grain)) });
      },
    }),
    defineRoute({
      method: 'post',
      path: '/api/controls/revoke',
      summary: 'Remove a standing grant or a learned rule',
      admin: true,
      body: revokeRequestSchema,
      responses: { 200: grantListSchema },
      async handle({ workspace, principal, body }) {
        await revoke(workspace, principal, body.id);
        return reply(await listGrants(workspace));
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/controls/job-runs',
      summary: 'List the actions of unattended jobs, newest first',
      query: z.object({
        job: z.string().max(128).optional(),
        limit: z.coerce.number().int().min(1).max(200).optional(),
      }),
      responses: { 200: z.object({ runs: z.array(actionSchema) }) },
      async handle({ workspace, query: { job, limit = 20 } }) {
        const rows = await actionsIn(workspace.store)
          // Only a literal lets the database use the index of job runs.
          .where('trigger', 'like', sql.lit('job:%'))
          .$if(!!job, (runs) => runs.where('trigger', '=', `job:${job}`))
          .orderBy('created_at', 'desc')
          .limit(limit)
          .execute();
        return reply({ runs: rows.map((row) => actionRecord(row)) });
      },
    }),
  ],
};
