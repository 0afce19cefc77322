import { releaseRequest, rotation, secretName, secretRequest, secretRow, secretScope } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { OPERATOR } from '../access/principal.ts';
import { notFound } from '../http/api-error.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { addMasterKey, masterKeys } from './master-keys.ts';
import { release } from './release.ts';
import { Vault } from './vault.ts';

export const vaultDomain: Domain = {
  upkeep: async (workspace) => void (await new Vault(workspace).rotate()),
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/vault',
      summary: 'List secrets, without their values',
      admin: true,
      responses: { 200: z.object({ secrets: z.array(secretRow) }) },
      handle: async ({ workspace }) => reply({ secrets: await new Vault(workspace).list() }),
    }),
    defineRoute({
      method: 'post',
      path: '/api/vault',
      summary: 'Set or replace a secret',
      admin: true,
      body: secretRequest,
      responses: { 200: z.object({ secret: secretRow }) },
      async handle({ body: { name, value, agent_id, ...terms }, principal, workspace }) {
        const secret = await new Vault(workspace).set(name, value, agent_id, terms);
        await recordChange(workspace, principal, 'vault.set', { name, agent_id, ...terms });
        return reply({ secret });
      },
    }),
    defineRoute({
      method: 'post',
      path: '/api/vault/release',
      summary:
        "Hand a secret that was stored for it to a runner or a browser. It takes an admin's or its holder's key.",
      body: releaseRequest,
      responses: { 200: z.object({ value: z.string() }) },
      handle: async ({ body, principal, workspace }) => reply({ value: await release(workspace, principal, body) }),
    }),
    defineRoute({
      method: 'post',
      path: '/api/vault/rotate',
      summary: 'Encrypt every secret again, under a new master key if the operator asks',
      admin: true,
      responses: { 200: rotation },
      async handle({ principal, workspace, site }) {
        // All workspaces share the master keys.
        const new_key = principal.id === OPERATOR && addMasterKey(workspace);
        if (new_key) await site.shareMasterKey?.();
        const unreadable = await new Vault(workspace).rotate();
        const key_id = masterKeys(workspace).currentId;
        await recordChange(workspace, principal, 'vault.rotate', { key_id, new_key });
        return reply({ key_id, new_key, unreadable });
      },
    }),
    defineRoute({
      method: 'delete',
      path: '/api/vault/:name',
      summary: 'Remove a secret',
      admin: true,
      params: z.object({ name: secretName }),
      query: secretScope,
      responses: { 200: z.object({ deleted: z.literal(true), name: z.string() }) },
      async handle({ params: { name }, query: { agent_id }, principal, workspace }) {
        if (!(await new Vault(workspace).remove(name, agent_id))) throw notFound('Secret');
        await recordChange(workspace, principal, 'vault.remove', { name, agent_id });
        return reply({ deleted: true, name });
      },
    }),
  ],
};
