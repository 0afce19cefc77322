import { ownersReadBy } from '@checkrein/hooks-core';
import { idParams, memoryList, memoryPriority, memoryQuery, memoryWrite, memoryWritten } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { notFound } from '../http/api-error.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { after, HOUR_MS } from '../storage/times.ts';
import { takeAnswers } from './answers.ts';
import { memoriesIn, memoryOf } from './memory-table.ts';
import { writeMemory } from './write.ts';

/** For how long a memory that was never approved is kept after its last write. */
const UNAPPROVED_MS = 90 * 24 * HOUR_MS;

export const memoriesDomain: Domain = {
  async upkeep(workspace) {
    await takeAnswers(workspace);
    await workspace.store.db
      .deleteFrom('memories')
      .where('workspace_id', '=', workspace.id)
      .where('state', 'in', ['rejected', 'expired'])
      .where('updated_at', '<', after(workspace.now(), -UNAPPROVED_MS))
      .execute();
  },
  routes: [
    defineRoute({
      method: 'post',
      path: '/api/memories',
      summary: 'Propose a memory, or add evidence for one',
      body: memoryWrite,
      responses: { 200: memoryWritten },
      handle: async ({ workspace, principal, body }) => reply(await writeMemory(workspace, principal, body)),
    }),
    defineRoute({
      method: 'get',
      path: '/api/memories',
      summary: 'List memories, highest priority first',
      query: memoryQuery,
      responses: { 200: memoryList },
      async handle({ workspace, query: { agent_id, show, limit, offset } }) {
        await takeAnswers(workspace);
        const all = memoriesIn(workspace.store).orderBy('created_at').orderBy('id');
        const rows = await (agent_id ? all.where('agent_id', 'in', ownersReadBy(agent_id)) : all).execute();
        const { options } = memoryPriority;
        const memories = rows
          .map(memoryOf)
          .filter(({ usable }) => usable || show === 'all')
          .sort((a, b) => options.indexOf(b.priority) - options.indexOf(a.priority));
        return reply({ memories: memories.slice(offset, offset + limit), total: memories.length });
      },
    }),
    defineRoute({
      method: 'delete',
      path: '/api/memories/:id',
      summary: 'Forget a memory',
      admin: true,
      params: idParams,
      responses: { 200: z.object({ deleted: z.literal(true), id: z.string() }) },
      async handle({ workspace, principal, params: { id } }) {
        const { numDeletedRows } = await workspace.store.db
          .deleteFrom('memories')
          .where((is) => is.and({ workspace_id: workspace.id, id }))
          .executeTakeFirstOrThrow();
        if (numDeletedRows === 0n) throw notFound('Memory');
        await recordChange(workspace, principal, 'memory.remove', { id });
        return reply({ deleted: true, id });
      },
    }),
  ],
};
