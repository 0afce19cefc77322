import {
  type Capability,
  type CapabilityDefinition,
  capabilityChange,
  capabilityQuery,
  capabilityRequest,
  capabilityRow,
  idParams,
  invokeRequest,
  invokeResult,
} from '@checkrein/sdk/wire';
import * as z from 'zod';
import { ApiError } from '../http/api-error.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { verifySignature } from '../pairings/signatures.ts';
import { newId } from '../storage/ids.ts';
import { keepNewest } from '../storage/keep-newest.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type CapabilityRow, capabilityOf, capabilityTable, definitionOf } from './capability-table.ts';
import { checkDefinition } from './check-definition.ts';
import { invoke } from './invoke.ts';
import type { Fields } from './mapping.ts';
import { refusal } from './refusal.ts';
import { KEPT_REPLIES } from './replies.ts';

const PATH = '/api/capabilities';
const ONE = `${PATH}/:id`;
const oneCapability = z.object({ capability: capabilityRow });

export const defaultsFor = (name: string): CapabilityDefinition => ({
  name,
  slug:
    name
      .slice(0, 120)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? newId('capability', 8),
  description: null,
  category: null,
  source_type: 'http_api',
  risk_level: 'medium',
  requires_approval: false,
  tags: [],
  pricing: {},
  docs_url: null,
});

async function stored(workspace: Workspace, id: string): Promise<CapabilityRow> {
  const row = await capabilityTable(workspace).find(id);
  if (!row) throw refusal(404, 'capability_not_found', 'No capability has that id or slug.');
  return row;
}

const mentions = ({ name, slug, description, tags }: Capability, search: string) =>
  [name, slug, description, ...tags].some((text) => text?.toLowerCase().includes(search.toLowerCase()));

export const capabilitiesDomain: Domain = {
  upkeep: ({ store }) => keepNewest(store, 'capability_replies', KEPT_REPLIES),
  routes: [
    defineRoute({
      method: 'get',
      path: PATH,
      summary: 'List capabilities, newest first',
      query: capabilityQuery,
      responses: { 200: z.object({ capabilities: z.array(capabilityRow) }) },
      async handle({ query: { category, risk_level, search = '', limit, offset }, workspace }) {
        const found = (await capabilityTable(workspace).list())
          .map(capabilityOf)
          .filter(
            (one) =>
              (!category || one.category === category) &&
              (!risk_level || one.risk_level === risk_level) &&
              mentions(one, search),
          );
        return reply({ capabilities: found.slice(offset, offset + limit) });
      },
    }),
    defineRoute({
      method: 'get',
      path: ONE,
      summary: 'Read a capability by its id or slug',
      params: idParams,
      responses: { 200: oneCapability },
      handle: async ({ params, workspace }) => reply({ capability: capabilityOf(await stored(workspace, params.id)) }),
    }),
    defineRoute({
      method: 'post',
      path: PATH,
      summary: 'Create a capability',
      admin: true,
      body: capabilityRequest,
      responses: { 201: oneCapability.extend({ capability_id: z.string() }) },
      async handle({ body, principal, workspace }) {
        const definition = { ...defaultsFor(body.name), ...body };
        await checkDefinition(workspace.guard.machine, definition);
        const row = await capabilityTable(workspace).insert(definition);
        await recordChange(workspace, principal, 'capability.create', { id: row.id, ...definition });
        return reply({ capability: capabilityOf(row), capability_id: row.id }, 201);
      },
    }),
    defineRoute({
      method: 'patch',
      path: ONE,
      summary: 'Replace some fields of a capability',
      admin: true,
      params: idParams,
      body: capabilityChange,
      responses: { 200: oneCapability },
      async handle({ params, body, principal, workspace }) {
        const before = await stored(workspace, params.id);
        const definition = { ...definitionOf(before), ...body };
        await checkDefinition(workspace.guard.machine, definition);
        const row = await capabilityTable(workspace).replace(before, definition);
        if (!row) throw new ApiError(409, 'The capability changed in the meantime. Read it again');
        await recordChange(workspace, principal, 'capability.update', { id: row.id, ...body });
        return reply({ capability: capabilityOf(row) });
      },
    }),
    defineRoute({
      method: 'delete',
      path: ONE,
      summary: 'Delete a capability',
      admin: true,
      params: idParams,
      responses: { 200: z.object({ deleted: z.literal(true), capability_id: z.string() }) },
      async handle({ params, principal, workspace }) {
        const { id, slug } = await stored(workspace, params.id);
        await capabilityTable(workspace).remove(id);
        await recordChange(workspace, principal, 'capability.delete', { id, slug });
        return reply({ deleted: true, capability_id: id });
      },
    }),
    defineRoute({
      method: 'post',
      path: `${ONE}/invoke`,
      summary: 'Guard a call, make it once and record its outcome. 202 is held for approval.',
      params: idParams,
      body: invokeRequest,
      responses: { 200: invokeResult, 202: invokeResult, 409: invokeResult, 502: invokeResult, 504: invokeResult },
      async handle({ params, body, rawBody, principal, workspace }) {
        const row = await stored(workspace, params.id);
        const { agent_id = 'anonymous' } = body;
        const verified = await verifySignature(workspace, agent_id, rawBody);
        return invoke(workspace, { principal, verified }, row, { ...body, agent_id }, rawBody as Fields);
      },
    }),
  ],
};
