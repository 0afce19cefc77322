import {
  identitySchema,
  idParams,
  type PairingRecord,
  pairingApprovalSchema,
  pairingCreateSchema,
  pairingQuerySchema,
  pairingSchema,
} from '@checkrein/sdk/wire';
import * as z from 'zod';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { keepNewest } from '../storage/keep-newest.ts';
import {
  approvePairing,
  createPairing,
  findPairing,
  listPairings,
  type PairingRow,
  rejectPairing,
} from './pairings.ts';
import { forgetStaleSignatures } from './signatures.ts';

const MAX_PAIRINGS = 5000;

export const pairingRecord = (row: PairingRow, base: string): PairingRecord =>
  pairingSchema.parse({ ...row, pairing_url: new URL(`/pair/${row.id}`, base).href });

export const pairingsDomain: Domain = {
  routes: [
    defineRoute({
      method: 'post',
      path: '/api/pairings',
      summary: 'Ask to pair an agent with a public key',
      body: pairingCreateSchema,
      responses: { 200: z.object({ pairing: pairingSchema, pairing_url: z.string() }) },
      async handle({ workspace, body, principal, site, request }) {
        const pairing = pairingRecord(
          await createPairing(workspace, { ...body, created_by: principal.id }),
          site.publicUrl ?? request.url,
        );
        workspace.events.publish('pairing.created', pairing);
        return reply({ pairing, pairing_url: pairing.pairing_url });
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/pairings',
      summary: 'List pairings',
      admin: true,
      query: pairingQuerySchema,
      responses: { 200: z.object({ pairings: z.array(pairingSchema) }) },
      handle: async ({ workspace, query, site, request }) =>
        reply({
          pairings: (await listPairings(workspace, query)).map((row) =>
            pairingRecord(row, site.publicUrl ?? request.url),
          ),
        }),
    }),
    defineRoute({
      method: 'get',
      path: '/api/pairings/:id',
      summary: 'Read a pairing',
      params: idParams,
      responses: { 200: z.object({ pairing: pairingSchema }) },
      handle: async ({ workspace, params, site, request }) =>
        reply({ pairing: pairingRecord(await findPairing(workspace, params.id), site.publicUrl ?? request.url) }),
    }),
    defineRoute({
      method: 'post',
      path: '/api/pairings/:id/approve',
      summary: "Approve a pairing, which replaces the agent's earlier key",
      admin: true,
      params: idParams,
      body: pairingApprovalSchema,
      responses: { 200: z.object({ identity: identitySchema }) },
      handle: async ({ workspace, params, principal, body }) =>
        reply({ identity: await approvePairing(workspace, params.id, principal, body.permission_level) }),
    }),
    defineRoute({
      method: 'post',
      path: '/api/pairings/:id/reject',
      summary: 'Turn a pairing down, which ends it as expired',
      admin: true,
      params: idParams,
      responses: { 200: z.object({ pairing: pairingSchema }) },
      handle: async ({ workspace, params, principal, site, request }) =>
        reply({
          pairing: pairingRecord(await rejectPairing(workspace, params.id, principal), site.publicUrl ?? request.url),
        }),
    }),
  ],
  async upkeep(workspace) {
    await keepNewest(workspace.store, 'pairings', MAX_PAIRINGS);
    await forgetStaleSignatures(workspace);
  },
};
