import { fleetDetailSchema, fleetSchema, fleetSessionQuerySchema } from '@checkrein/sdk/wire';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { readFleet, readSession } from './fleet.ts';

export const fleetDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/fleet',
      summary: "List the recent sessions of hosts' hooks and of the API, and whether each waits or works",
      admin: true,
      responses: { 200: fleetSchema },
      handle: async ({ workspace }) => reply({ sessions: await readFleet(workspace) }),
    }),
    defineRoute({
      method: 'get',
      path: '/api/fleet/session',
      summary: 'Read one session of the fleet, with its latest ledger entries',
      admin: true,
      query: fleetSessionQuerySchema,
      responses: { 200: fleetDetailSchema },
      handle: async ({ workspace, query }) => reply(await readSession(workspace, query.session, query.agent)),
    }),
  ],
};
