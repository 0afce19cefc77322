import { createdKey, idParams, type KeyRow, keyRequest, keyRow, keyScope } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { ApiError, notFound } from '../http/api-error.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { ownerNamed } from '../people/owners.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { OPERATOR, type Principal } from './principal.ts';

function workspaceFor(principal: Principal, named = principal.workspace): string {
  if (named === principal.workspace || principal.id === OPERATOR) return named;
  throw new ApiError(403, 'Only the bootstrap key manages the keys of another workspace');
}

const recordKey = (workspace: Workspace, by: Principal, change: string, { id, name, role, owner }: KeyRow) =>
  recordChange(workspace, by, change, { id, name, role, owner });

export const keysDomain: Domain = {
  routes: [
    defineRoute({
      method: 'post',
      path: '/api/keys',
      summary: 'Create a key. Only this reply shows it.',
      admin: true,
      body: keyRequest,
      responses: { 201: createdKey },
      async handle({ body, principal, workspace, site }) {
        const home = await site.workspaces.open(workspaceFor(principal, body.workspace));
        // Or else a person could make a key of nobody's for their agent, and approve its requests.
        const named = body.owner ?? principal.owner;
        const key = await site.keys.create({
          workspace: home.id,
          owner: named ? await ownerNamed(home.store, named) : null,
          role: body.role,
          name: body.name ?? body.role,
          created_by: principal.id,
          created_at: workspace.now().toISOString(),
        });
        await recordKey(home, principal, 'key.create', key);
        return reply(key, 201);
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/keys',
      summary: 'List keys',
      admin: true,
      query: keyScope,
      responses: { 200: z.object({ keys: z.array(keyRow) }) },
      handle: async ({ query, principal, site }) =>
        reply({ keys: await site.keys.list(workspaceFor(principal, query.workspace)) }),
    }),
    defineRoute({
      method: 'delete',
      path: '/api/keys/:id',
      summary: 'Revoke a key',
      admin: true,
      params: idParams,
      query: keyScope,
      responses: { 200: keyRow },
      async handle({ params, query, principal, workspace, site }) {
        const at = workspace.now().toISOString();
        const key = await site.keys.revoke(workspaceFor(principal, query.workspace), params.id, at);
        if (!key) throw notFound('Key');
        // A repeat leaves the first time in place.
        if (key.revoked_at === at)
          await recordKey(await site.workspaces.open(key.workspace), principal, 'key.revoke', key);
        return reply(key);
      },
    }),
  ],
};
