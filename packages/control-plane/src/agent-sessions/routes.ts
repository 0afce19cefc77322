import { isIncognito } from '@checkrein/sdk/acts';
import {
  idParams,
  paging,
  retroSchema,
  sessionCreateSchema,
  sessionEventSchema,
  sessionQuerySchema,
  sessionSchema,
  sessionUpdateSchema,
} from '@checkrein/sdk/wire';
import * as z from 'zod';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { namesIncognito } from '../incognito/action-rows.ts';
import { closeIncognito } from '../incognito/closing.ts';
import { keepNewest } from '../storage/keep-newest.ts';
import { shown } from '../storage/rows.ts';
import { retroOf } from './retro.ts';
import { findSession, sessionsIn, startSession, updateSession, withTotals } from './sessions.ts';

const MAX_SESSIONS = 50_000;
const MAX_EVENTS = 200_000;

const oneSession = z.object({ session: sessionSchema });

export const sessionsDomain: Domain = {
  routes: [
    defineRoute({
      method: 'post',
      path: '/api/sessions',
      summary: 'Start a session',
      body: sessionCreateSchema,
      responses: { 201: oneSession },
      handle: async ({ workspace, body }) =>
        reply({ session: await withTotals(workspace.store, await startSession(workspace, body)) }, 201),
    }),
    defineRoute({
      method: 'get',
      path: '/api/sessions',
      summary: 'List sessions, newest first',
      query: sessionQuerySchema,
      responses: { 200: z.object({ sessions: z.array(sessionSchema) }) },
      async handle({ workspace: { store }, query: { agent_id, status, limit, offset } }) {
        let rows = sessionsIn(store)
          .where((row) => row.not(namesIncognito('id')))
          .orderBy('created_at', 'desc')
          .orderBy('id')
          .limit(limit)
          .offset(offset);
        if (agent_id) rows = rows.where('agent_id', '=', agent_id);
        if (status) rows = rows.where('status', '=', status);
        return reply({ sessions: await Promise.all((await rows.execute()).map((row) => withTotals(store, row))) });
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/sessions/:id',
      summary: 'Read a session',
      params: idParams,
      responses: { 200: oneSession },
      handle: async ({ workspace: { store }, params }) =>
        reply({ session: await withTotals(store, await findSession(store, params.id)) }),
    }),
    defineRoute({
      method: 'patch',
      path: '/api/sessions/:id',
      summary: 'Change or end a session',
      params: idParams,
      body: sessionUpdateSchema,
      responses: { 200: oneSession },
      async handle({ workspace, params, body }) {
        const session = await withTotals(workspace.store, await updateSession(workspace, params.id, body));
        if (session.ended_at && isIncognito(session.id)) await closeIncognito(workspace, session.id);
        return reply({ session });
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/sessions/:id/events',
      summary: "Read a session's changes, oldest first",
      params: idParams,
      query: z.object(paging(500, 1000)),
      responses: { 200: z.object({ events: z.array(sessionEventSchema) }) },
      async handle({ workspace: { store }, params, query }) {
        const { id } = await findSession(store, params.id);
        const events = await store.db
          .selectFrom('agent_session_events')
          .selectAll()
          .where('workspace_id', '=', store.workspace)
          .where('session_id', '=', id)
          .orderBy('seq')
          .limit(query.limit)
          .offset(query.offset)
          .execute();
        return reply({ events: events.map(shown) });
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/sessions/:id/retro',
      summary: 'Review a session: clean, review or flagged',
      params: idParams,
      responses: { 200: z.object({ retro: retroSchema }) },
      handle: async ({ workspace, params }) => reply({ retro: await retroOf(workspace.store, params.id) }),
    }),
  ],
  async upkeep({ store }) {
    await keepNewest(store, 'agent_sessions', MAX_SESSIONS);
    await keepNewest(store, 'agent_session_events', MAX_EVENTS);
  },
};
