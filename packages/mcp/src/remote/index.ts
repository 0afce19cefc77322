import { Checkrein } from '@checkrein/sdk';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { createServer } from '../server/server.ts';
import { GOVERNANCE_TOOLS } from '../tools/catalog.ts';

export interface RemoteCaller {
  /** How the tools reach the API as this caller. `home` holds the keys that the caller pairs. */
  api: { url: string; key: string; home: string };
  /** The address by which the caller knows the server. */
  origin: string;
  /** The only agent that the caller may act as. */
  agentId?: string;
  /** The agent of a call that names none. */
  defaultAgentId: string;
}

/** The tools that one JSON-RPC message or a batch calls. An unknown one is undefined. */
const toolsIn = (body: unknown) =>
  [body as { method?: unknown; params?: { name?: unknown } } | null]
    .flat()
    .filter((message) => message?.method === 'tools/call')
    .map((message) => GOVERNANCE_TOOLS.find(({ name }) => name === message?.params?.name));

export const onlyReads = (body: unknown): boolean => toolsIn(body).every((tool) => tool?.effect === 'reads');

/** Answers one POST of stateless Streamable HTTP. `body` is its parsed JSON. */
export async function answerPost(request: Request, body: unknown, caller: RemoteCaller): Promise<Response> {
  const { api, origin, agentId, defaultAgentId } = caller;
  const client = new Checkrein({ ...api, agentId: defaultAgentId, env: {}, maxRetries: 0 });
  const server = createServer({ tools: GOVERNANCE_TOOLS, client, agentId, origin, closing: request.signal });
  // Proxies cut off a reply that is silent for long, so a wait is streamed to a client that can read a stream.
  const streams =
    request.headers.get('accept')?.includes('text/event-stream') && toolsIn(body).some((tool) => tool?.waits);
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: !streams });
  await server.connect(transport);
  // DashClaw's callers send no Accept header, which the SDK would refuse.
  const headers = new Headers(request.headers);
  headers.set('accept', 'application/json, text/event-stream');
  return transport.handleRequest(new Request(request.url, { method: 'POST', headers }), { parsedBody: body });
}
