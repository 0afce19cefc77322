// All that a device's credential can do. It is no API key, so every other route refuses it.
import { askRequest, type Paired, pairRequest, shipment, syncRequest } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { ApiError } from '../http/api-error.ts';
import { readJson } from '../http/body.ts';
import { validate } from '../http/validate.ts';
import type { OpenRoute, Visit } from '../http/visit.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { openAsk } from './asks.ts';
import { bundlesOf } from './bundles.ts';
import { type Device, signerOf } from './device-table.ts';
import { deviceHolding, endDevice, pair } from './membership.ts';
import { receive } from './shipments.ts';
import { sync } from './sync.ts';

function credentialOf({ incoming }: Visit): string {
  const credential = /^Bearer (device_[\da-f]{48})$/.exec(incoming.headers.authorization ?? '')?.[1];
  if (!credential) throw new ApiError(401, "Send a device's credential in the Authorization header");
  return credential;
}

function deviceRoute<Body>(
  name: string,
  schema: z.ZodType<Body>,
  serve: (workspace: Workspace, device: Device, body: Body, visit: Visit) => Promise<unknown>,
): OpenRoute {
  return {
    methods: ['POST'],
    paths: [`/api/device/${name}`],
    async handle(visit) {
      const { site, gate, incoming, context } = visit;
      const device = await deviceHolding(site.workspaces, credentialOf(visit));
      gate.count({ ...signerOf(device), role: 'member', workspace: device.workspace_id });
      const body = validate(schema, await readJson(incoming));
      return context.json((await serve(await site.workspaces.open(device.workspace_id), device, body, visit)) ?? {});
    },
  };
}

export const DEVICE_ROUTES: OpenRoute[] = [
  {
    methods: ['POST'],
    paths: ['/api/device/pair'],
    async handle(visit) {
      const { site, incoming, context } = visit;
      const credential = credentialOf(visit);
      const request = validate(pairRequest, await readJson(incoming));
      const { id, name, owner, workspace_id: workspace } = await pair(site.workspaces, credential, request);
      const { key, signed } = await bundlesOf(await site.workspaces.open(workspace)).current();
      return context.json({ device: { id, name, owner }, workspace, key, bundle: signed } satisfies Paired);
    },
  },
  deviceRoute('sync', syncRequest, (workspace, device, request, { context, site }) =>
    sync(workspace, device, request, [context.req.raw.signal, site.closing]),
  ),
  deviceRoute('ask', askRequest, openAsk),
  deviceRoute('entries', shipment, receive),
  deviceRoute('leave', z.object({}), async (workspace, device) => {
    await endDevice(workspace, signerOf(device), device.id, 'left');
  }),
];
