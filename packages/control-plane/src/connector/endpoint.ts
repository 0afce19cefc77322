import { isIPv6, type Socket } from 'node:net';
import { join } from 'node:path';
import type { Principal } from '../access/principal.ts';
import { ApiError } from '../http/api-error.ts';
import { readJson } from '../http/body.ts';
import type { Visit } from '../http/visit.ts';
import { sha256 } from '../ledger/chain.ts';
import { PATHS, WRITE } from './terms.ts';
import { principalOf, validToken } from './tokens.ts';

const challenge = ({ origin }: Visit, more = '') => ({
  'WWW-Authenticate': `Bearer resource_metadata="${origin}${PATHS.resourceMetadata}"${more}`,
});

/** An API key may come as a bearer token too, which is all that some hosted agents can send. */
async function callerOf(visit: Visit): Promise<{ principal: Principal; agentId?: string }> {
  const { authorization = '', 'x-api-key': key } = visit.incoming.headers;
  const secret = /^bearer +(\S+)$/i.exec(authorization)?.[1] ?? String(key ?? '');
  const token = secret.startsWith('oat_') && (await validToken(visit, 'access', secret));
  if (token) return { principal: principalOf(token, token.token_scope), agentId: token.agent_id };
  const principal = secret && (await visit.site.keys.holderOf(secret));
  if (principal) return { principal };
  throw new ApiError(401, 'authorization_required', {}, challenge(visit, secret && ', error="invalid_token"'));
}

const ownUrl = ({ localAddress = '', localPort }: Socket) =>
  `http://${isIPv6(localAddress) ? `[${localAddress}]` : localAddress}:${localPort}`;

export async function answerMcp(visit: Visit): Promise<Response> {
  const { context, incoming, site, gate, origin, home } = visit;
  const { principal, agentId } = await callerOf(visit);
  gate.count(principal);
  if (incoming.method !== 'POST')
    throw new ApiError(405, 'This endpoint is stateless. Use POST.', {}, { Allow: 'POST' });
  const body = await readJson(incoming).catch((error) => {
    if (error.status !== 400) throw error;
    throw new ApiError(400, error.message, {
      jsonrpc: '2.0',
      id: null,
      error: { code: -32700, message: error.message },
    });
  });
  // The MCP SDK is large, and most servers and daemons never need it.
  const { answerPost, onlyReads } = await import('@checkrein/mcp/remote');
  if ((principal.role === 'readonly' || principal.role === 'approver') && !onlyReads(body)) {
    const headers = challenge(visit, `, error="insufficient_scope", scope="${WRITE}"`);
    throw new ApiError(403, 'insufficient_scope', { error_description: 'This credential may only read.' }, headers);
  }
  // The tools call this server's own API as the caller, so that they pass every check that the API makes.
  const api = {
    url: site.innerUrl ?? ownUrl(incoming.socket),
    key: site.keys.standInFor(principal),
    home: join(home.folder, 'connectors', sha256(`${principal.workspace} ${principal.id}`)),
  };
  return answerPost(context.req.raw, body, { api, origin, agentId, defaultAgentId: principal.id });
}
