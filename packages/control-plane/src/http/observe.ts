import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { logEvent } from '../daemon/log.ts';
import type { RequestTally } from '../metrics/requests.ts';

/** Counts each request, and logs it if asked. Only the route's pattern is kept: a path, query or header may hold a secret. */
export function observing(requests: RequestTally, logs: boolean): MiddlewareHandler {
  return async (context, next) => {
    const started = performance.now();
    await next();
    const ms = performance.now() - started;
    const pattern = routePath(context);
    const [method, route] = pattern === '/*' ? ['other', 'other'] : [context.req.method, pattern];
    const { status } = context.res;
    requests.add(method, route, status, ms / 1000);
    if (logs) logEvent('info', 'request', { method, route, status, ms: Math.round(ms * 10) / 10 });
  };
}
