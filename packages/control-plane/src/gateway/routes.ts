import { type GatewayServerList, gatewayDecision, gatewayServerList } from '@checkrein/sdk/wire';
import { ApiError } from '../http/api-error.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { LOCAL_WORKSPACE } from '../storage/sqlite.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { DecisionRefused, decideOnServer, digestOf, serverRecordsOf } from './decisions.ts';
import { reportOf } from './standing.ts';

/** Gateways talk to their own machine's daemon, never to a team server. */
const hasGateway = ({ id, guard }: Workspace) => !guard.machine.remote && id === LOCAL_WORKSPACE;

function listServers(workspace: Workspace): GatewayServerList {
  const records = hasGateway(workspace) ? serverRecordsOf(workspace).all() : [];
  const servers = records.map((record) => ({
    ...reportOf(record),
    digest: digestOf(records.filter(({ name }) => name === record.name)),
    rejected_tools: record.rejectedTools.map((name) => ({ name, held: reportOf(record, name).held[0] })),
  }));
  return { servers: servers.sort((a, b) => a.name.localeCompare(b.name)) };
}

export const gatewayDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/mcp-servers',
      summary: 'List the MCP servers that the gateway has seen, with their findings and held tools',
      admin: true,
      responses: { 200: gatewayServerList },
      handle: ({ workspace }) => reply(listServers(workspace)),
    }),
    defineRoute({
      method: 'post',
      path: '/api/mcp-servers/trust',
      summary: 'Trust or reject an MCP server, or one of its tools',
      admin: true,
      body: gatewayDecision,
      responses: { 200: gatewayServerList },
      async handle({ workspace, principal, body }) {
        if (!hasGateway(workspace))
          throw new ApiError(409, "MCP servers run on each member's machine. Ask the daemon there");
        await decideOnServer(workspace, principal, body).catch((error) => {
          throw error instanceof DecisionRefused ? new ApiError(409, error.message) : error;
        });
        return reply(listServers(workspace));
      },
    }),
  ],
};
