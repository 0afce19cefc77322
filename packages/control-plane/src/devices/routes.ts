import { createdInvite, deviceList, deviceRow, idParams, inviteRequest, inviteRow } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { contentOf } from './bundles.ts';
import { deviceRecord, devicesIn } from './device-table.ts';
import { createInvite, dropExpiredInvites, openInvites, withdrawInvite } from './invites.ts';
import { dropEndedDevices, endDevice } from './membership.ts';
import { resealSigningKey } from './signing-key.ts';
import { alertOnSilence } from './silence.ts';

export const devicesDomain: Domain = {
  routes: [
    defineRoute({
      method: 'post',
      path: '/api/invites',
      summary: 'Invite one laptop. Only this reply shows the code.',
      admin: true,
      body: inviteRequest,
      responses: { 201: createdInvite },
      handle: async ({ workspace, principal, body }) => reply(await createInvite(workspace, principal, body), 201),
    }),
    defineRoute({
      method: 'get',
      path: '/api/invites',
      summary: 'List the invites that can still be used',
      admin: true,
      responses: { 200: z.object({ invites: z.array(inviteRow) }) },
      handle: async ({ workspace }) => reply({ invites: await openInvites(workspace).execute() }),
    }),
    defineRoute({
      method: 'delete',
      path: '/api/invites/:id',
      summary: 'Withdraw an invite',
      admin: true,
      params: idParams,
      responses: { 200: inviteRow },
      handle: async ({ workspace, principal, params }) => reply(await withdrawInvite(workspace, principal, params.id)),
    }),
    defineRoute({
      method: 'get',
      path: '/api/devices',
      summary: 'List the laptops, each with its last contact, version, policy hash and doctor result',
      responses: { 200: deviceList },
      async handle({ workspace }) {
        const { hash } = await contentOf(workspace);
        const devices = await devicesIn(workspace.store).orderBy('created_at', 'desc').execute();
        return reply({ devices: devices.map((device) => deviceRecord(device, hash)), policy_hash: hash });
      },
    }),
    defineRoute({
      method: 'delete',
      path: '/api/devices/:id',
      summary: 'Revoke a laptop',
      admin: true,
      params: idParams,
      responses: { 200: deviceRow },
      async handle({ workspace, principal, params }) {
        const device = await endDevice(workspace, principal, params.id, 'revoked');
        return reply(deviceRecord(device, (await contentOf(workspace)).hash));
      },
    }),
  ],
  async upkeep(workspace) {
    await alertOnSilence(workspace);
    await dropExpiredInvites(workspace);
    await dropEndedDevices(workspace);
    await resealSigningKey(workspace);
  },
};
