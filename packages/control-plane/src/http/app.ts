import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import type { Gate } from '../access/gate.ts';
import { consoleFileFor, serveConsoleFile } from '../console/files.ts';
import { log } from '../daemon/log.ts';
import { withStandIns } from '../ledger/stand-in.ts';
import { countIfWrongKey, countRequest } from '../security/addresses.ts';
import { DatabaseUnavailable } from '../storage/unavailable.ts';
import { ApiError } from './api-error.ts';
import { readJson } from './body.ts';
import { OPEN_ROUTES, ROUTES } from './domains.ts';
import { observing } from './observe.ts';
import { PUBLIC_ROUTES } from './public-routes.ts';
import type { Answer, Route } from './route.ts';
import type { Site } from './site.ts';
import { validate } from './validate.ts';

type Environment = { Bindings: HttpBindings };

/** Sorts a path with a fixed segment before one with a parameter in its place. */
const precedence = (path: string) => path.replace(/[^/]+/g, (segment) => (segment.startsWith(':') ? '1' : '0'));

const withoutEmpty = (query: Record<string, string>) =>
  Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''));

const pathsOf = ({ path, aliases = [] }: Pick<Route, 'path' | 'aliases'>) => [path, ...aliases];

const send = (answer: Answer, context: Context) =>
  answer instanceof Response ? answer : context.json(answer.body, answer.status);

/** The usual cause is a server's URL that was copied with a page's path. */
function noRoute(path: string): ApiError {
  const extra = /^(.+?)\/api\//.exec(path)?.[1];
  return new ApiError(404, 'Route not found', { message: extra ? `give the server's URL without ${extra}` : path });
}

function refuse(error: unknown, context: Context): Response {
  if (error instanceof ApiError) {
    return context.json({ error: error.message, ...error.fields }, error.status, error.headers);
  }
  log(error);
  if (error instanceof DatabaseUnavailable) {
    return context.json({ error: 'The database does not answer', code: 'DB_CONNECTION_FAILED' }, 503);
  }
  return context.json({ error: 'Internal server error', detail: "The server's log has the cause." }, 500);
}

export function createApp(site: Site, gate: Gate, logsRequests: boolean): Hono<Environment> {
  async function serve(route: Route, context: Context<Environment>): Promise<Response> {
    const { incoming } = context.env;
    const principal = await gate.admit(incoming.headers, route);
    const workspace = await site.workspaces.open(principal.workspace);
    countRequest(workspace, site, incoming, 'accepted');
    const rawBody = route.body && (await readJson(incoming));
    const answer = await route.handle({
      params: route.params && withStandIns(validate(route.params, context.req.param(), 'path')),
      query: route.query && withStandIns(validate(route.query, withoutEmpty(context.req.query()), 'query')),
      body: route.body && withStandIns(validate(route.body, rawBody)),
      rawBody,
      principal,
      workspace,
      site,
      request: context.req.raw,
    });
    return send(answer, context);
  }

  const app = new Hono<Environment>({ strict: false });
  app.use(observing(site.requests, logsRequests));
  const mounts = ROUTES.flatMap((route) => pathsOf(route).map((path) => ({ route, path }))).sort((a, b) =>
    precedence(a.path).localeCompare(precedence(b.path)),
  );
  for (const { route, path } of mounts) app.on(route.method, path, (context) => serve(route, context));
  for (const route of PUBLIC_ROUTES) {
    app.on(route.method, pathsOf(route), async (context) => {
      gate.checkAddress(context.env.incoming.headers);
      return send(await route.handle(site), context);
    });
  }
  for (const { methods, paths, handle } of OPEN_ROUTES) {
    app.on(methods, paths, async (context) => {
      const { incoming } = context.env;
      gate.checkAddress(incoming.headers);
      context.header('cache-control', 'no-store');
      const origin = site.publicUrl ?? new URL(context.req.url).origin;
      return handle({ context, incoming, site, gate, origin, home: await site.workspaces.open(site.homeWorkspace) });
    });
  }
  app.onError((error, context) => {
    countIfWrongKey(site, context.env.incoming, error);
    return refuse(error, context);
  });
  app.notFound((context) => {
    gate.checkAddress(context.env.incoming.headers);
    const file = consoleFileFor(context);
    if (file) return serveConsoleFile(context, file);
    return context.req.method === 'OPTIONS' ? context.body(null, 204) : refuse(noRoute(context.req.path), context);
  });
  return app;
}
