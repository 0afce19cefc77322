import { secretName, secretRequest, secretRow, secretScope } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { notFound } from '../http/api-error.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { Vault } from './vault.ts';

export const vaultDomain: Domain = {
  upkeep: (workspace) => new Vault(workspace).rotate(),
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
      async handle({ body: { name, value, agent_id }, principal, workspace }) {
        const secret = await new Vault(workspace).set(name, value, agent_id);
        await recordChange(workspace, principal, 'vault.set', { name, agent_id });
        return reply({ secret });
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
