import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { Gate } from '../access/gate.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { Site } from './site.ts';

/** A request that may come with no API key: from a browser, an OAuth client or an MCP client. */
export interface Visit {
  context: Context<{ Bindings: HttpBindings }>;
  incoming: IncomingMessage;
  site: Site;
  gate: Gate;
  /** The origin by which the visitor knows the server. */
  origin: string;
  /** The bootstrap key's workspace. It keeps what belongs to no other, and gives the time. */
  home: Workspace;
}

/** A route whose format and credentials are set by a browser or a standard. Only its Host and Origin are checked for it. */
export interface OpenRoute {
  methods: string[];
  paths: string[];
  handle(visit: Visit): Promise<Response> | Response;
}
