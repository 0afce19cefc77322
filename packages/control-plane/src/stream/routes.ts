import * as z from 'zod';
import { consoleFeedOf } from '../console/pulse.ts';
import { consoleUser } from '../console/session.ts';
import { ApiError } from '../http/api-error.ts';
import { type Domain, defineRoute } from '../http/route.ts';
import { perWorkspace } from '../workspaces/workspace.ts';
import { eventStream } from './event-stream.ts';

const MAX_READERS = 1000;
const HEADERS = { 'content-type': 'text/event-stream', 'cache-control': 'no-cache', 'x-accel-buffering': 'no' };

const readersOf = perWorkspace(() => ({ count: 0 }));

export const streamDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/stream',
      summary: "Follow the workspace's events. Last-Event-ID replays up to 200.",
      query: z.object({
        lastEventId: z.string().max(64).optional(),
        pulse: z
          .enum(['true', 'false'])
          .optional()
          .describe("The console's stream: events without their data, and what waits and works."),
      }),
      responses: { 200: z.string().meta({ contentMediaType: HEADERS['content-type'] }) },
      handle({ workspace, site, request, query }) {
        if (request.method === 'HEAD') return new Response(null, { headers: HEADERS });
        const readers = readersOf(workspace);
        if (readers.count >= MAX_READERS) {
          throw new ApiError(429, `A workspace has at most ${MAX_READERS} open streams`, {}, { 'Retry-After': '15' });
        }
        readers.count++;
        const lastId = request.headers.get('last-event-id') ?? query.lastEventId ?? '';
        const feed = query.pulse === 'true' ? consoleFeedOf(workspace) : undefined;
        const unfollow = feed?.follow();
        const key = request.headers.get('x-api-key');
        const holder = () => (key ? site.keys.holderOf(key) : consoleUser(site, Object.fromEntries(request.headers)));
        const stream = eventStream(feed?.bus ?? workspace.events, {
          after: /^\d{1,16}$/.test(lastId) ? Number(lastId) : undefined,
          signals: [request.signal, site.closing],
          mayGoOn: async () => (await holder()) !== undefined,
          onEnd() {
            readers.count--;
            unfollow?.();
          },
        });
        return new Response(stream, { headers: HEADERS });
      },
    }),
  ],
};
