import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type * as z from 'zod';
import type { Principal } from '../access/principal.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { Site } from './site.ts';

/** A request that has passed the access checks and its schemas. */
interface Asked<Params = unknown, Query = unknown, Body = unknown> {
  params: Params;
  query: Query;
  body: Body;
  /** The JSON as it was sent, before aliases, defaults and the dropping of unknown keys. */
  rawBody: unknown;
  principal: Principal;
  /** The key's own workspace: store, ledger, guard, events and clock. */
  workspace: Workspace;
  site: Site;
  /** Its `signal` aborts when the caller leaves. Its body is already read. */
  request: Request;
}

/** JSON with a status, or a whole response such as a stream. */
export type Answer = { status: ContentfulStatusCode; body: unknown } | Response;

export const reply = (body: unknown, status: ContentfulStatusCode = 200): Answer => ({ status, body });

export interface Route<Params = unknown, Query = unknown, Body = unknown> {
  method: 'get' | 'post' | 'patch' | 'delete';
  /** Such as `/api/sessions/:id`. A fixed segment wins over a parameter, in whatever order routes are listed. */
  path: string;
  aliases?: string[];
  summary: string;
  /** Without it, any key may GET, and any but a read-only one may use the other methods. */
  admin?: true;
  /** Opens an admin's route to approvers too. */
  approver?: true;
  params?: z.ZodType<Params>;
  /** In a query and a body, camelCase names are accepted and null counts as absent unless the field is nullable. */
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** By status, for the OpenAPI document. The common refusals are added to it. */
  responses: Record<number, z.ZodType>;
  handle(asked: Asked<Params, Query, Body>): Promise<Answer> | Answer;
}

export const defineRoute = <Params, Query, Body>(route: Route<Params, Query, Body>): Route => route;

/** What a domain folder hands to `domains.ts`. */
export interface Domain {
  routes: Route[];
  /** Enforces caps and expiry. It runs about once a minute for each open workspace. */
  upkeep?(workspace: Workspace): Promise<void>;
}
