import { connectorRow, idParams } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { notFound } from '../http/api-error.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import type { OpenRoute, Visit } from '../http/visit.ts';
import { registerClient } from './clients.ts';
import { CONSENT_PAGES } from './consent.ts';
import { answerMcp } from './endpoint.ts';
import { deleteExpired, liveGrants } from './grants.ts';
import { PATHS, READ, resourceOf, WRITE } from './terms.ts';
import { issueTokens, revokeGrant, revokeToken } from './tokens.ts';

const scopes_supported = [READ, WRITE];
const SHOWN = connectorRow.keyof().options;

const describeResource = (visit: Visit) =>
  visit.context.json({
    resource: resourceOf(visit),
    resource_name: 'Checkrein',
    authorization_servers: [visit.origin],
    bearer_methods_supported: ['header'],
    scopes_supported,
  });

const describeServer = ({ context, origin }: Visit) =>
  context.json({
    issuer: origin,
    authorization_endpoint: origin + PATHS.authorize,
    token_endpoint: origin + PATHS.token,
    registration_endpoint: origin + PATHS.register,
    revocation_endpoint: origin + PATHS.revoke,
    response_types_supported: ['code'],
    grant_types_supported: ['authorization_code', 'refresh_token'],
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: ['none'],
    revocation_endpoint_auth_methods_supported: ['none'],
    authorization_response_iss_parameter_supported: true,
    scopes_supported,
  });

export const CONNECTOR_ROUTES: OpenRoute[] = [
  { methods: ['POST', 'GET', 'DELETE'], paths: [PATHS.mcp], handle: answerMcp },
  { methods: ['GET'], paths: [PATHS.resourceMetadata, PATHS.resourceMetadata + PATHS.mcp], handle: describeResource },
  { methods: ['GET'], paths: ['/.well-known/oauth-authorization-server'], handle: describeServer },
  { methods: ['POST'], paths: [PATHS.register], handle: registerClient },
  { methods: ['POST'], paths: [PATHS.token], handle: issueTokens },
  { methods: ['POST'], paths: [PATHS.revoke], handle: revokeToken },
  ...CONSENT_PAGES,
];

export const connectorsDomain: Domain = {
  upkeep: deleteExpired,
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/connectors',
      summary: 'List the MCP clients that were let in through OAuth',
      admin: true,
      responses: { 200: z.object({ connectors: z.array(connectorRow) }) },
      handle: async ({ workspace }) =>
        reply({ connectors: await liveGrants(workspace).select(SHOWN).orderBy('created_at', 'desc').execute() }),
    }),
    defineRoute({
      method: 'delete',
      path: '/api/connectors/:id',
      summary: "Revoke a client's tokens",
      admin: true,
      params: idParams,
      responses: { 200: z.object({ deleted: z.literal(true) }) },
      async handle({ workspace, params, principal }) {
        if (!(await revokeGrant(workspace, params.id, principal, 'an admin asked'))) throw notFound('Connector');
        return reply({ deleted: true });
      },
    }),
  ],
};
