// Binds the tools and resources to the MCP SDK. The tools themselves do not know it.
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { Conversation } from '../tools/conversation.ts';
import type { Tool, ToolContext } from '../tools/tool.ts';
import { agentFor } from './agent.ts';
import { callTool, type Outcome } from './call-tool.ts';
import { listingOf } from './listing.ts';
import { mimeType, RESOURCE_TEMPLATES, RESOURCES, readResource } from './resources.ts';
import { SERVER_INFO } from './server-info.ts';

export interface ServerSetup
  extends Pick<ToolContext, 'client'>,
    Partial<Pick<ToolContext, 'cwd' | 'failsOpen' | 'origin'>> {
  tools: Tool[];
  /** Outranks the client's name and the model's arguments. */
  agentId?: string;
  /** Aborts when the peer has gone. */
  closing: AbortSignal;
  /** Sees each call before its result is sent, and may add to the result. */
  witness?(
    call: { tool: Tool; fields: Record<string, unknown>; agent: string; session?: string } & Outcome,
  ): Promise<void>;
}

const PROGRESS_MS = 10_000;
const MAX_AGENT_ID = 128;
const INSTRUCTIONS =
  'Before a risky action, call dashclaw_guard and obey its decision. If it requires approval, call ' +
  'dashclaw_wait_for_approval. Afterwards, call dashclaw_record. Prefer dashclaw_invoke for a registered API.';

/** Each server would build its own, and over HTTP each request has a server. */
const jsonSchemaValidator = new AjvJsonSchemaValidator();

/** A server with nothing to offer. Its instructions tell the model why. */
export function createEmptyServer(instructions: string): Server {
  const server = new Server(SERVER_INFO, {
    capabilities: { tools: {}, resources: {} },
    instructions,
    jsonSchemaValidator,
  });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [] }));
  server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: [] }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));
  return server;
}

export function createServer({ tools, agentId, closing, witness, ...setup }: ServerSetup): Server {
  const { client, cwd, origin, failsOpen = false } = setup;
  const server = createEmptyServer(INSTRUCTIONS);
  const conversation = new Conversation();

  function contextFor(signal: AbortSignal): ToolContext {
    const ownAgent = agentId || server.getClientVersion()?.name.trim().slice(0, MAX_AGENT_ID) || undefined;
    const resolve = (named?: string) => agentFor(ownAgent, named) ?? client.agentId;
    return { client, cwd, origin, failsOpen, conversation, ownAgent, agentFor: resolve, signal };
  }

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(listingOf) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const { name, arguments: fields = {}, _meta: { progressToken } = {} } = params;
    const tool = tools.find((known) => known.name === name);
    if (!tool) throw new McpError(ErrorCode.InvalidParams, `Unknown tool: ${name}`);
    const context = contextFor(tool.waits ? AbortSignal.any([signal, closing]) : signal);
    // Progress keeps a client from timing out on a person who takes a while.
    let progress = 0;
    const ticker = setInterval(() => {
      if (progressToken === undefined) return;
      const notice = { progressToken, progress: ++progress, message: 'Still waiting' };
      sendNotification({ method: 'notifications/progress', params: notice }).catch(() => {});
    }, PROGRESS_MS);
    const { result, isError } = await callTool(tool, fields, context).finally(() => clearInterval(ticker));
    const agent = context.agentFor(typeof fields.agent_id === 'string' ? fields.agent_id : undefined);
    await witness?.({ tool, fields, agent, session: context.conversation.sessionId, result, isError });
    const content = [{ type: 'text', text: JSON.stringify(result) }];
    return { content, structuredContent: result, ...(isError && { isError }) };
  });

  server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: RESOURCES }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: RESOURCE_TEMPLATES }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }) => {
    const body = await readResource(client, uri);
    if (!body) throw new McpError(ErrorCode.InvalidParams, `Unknown resource: ${uri}`);
    return { contents: [{ uri, mimeType, text: JSON.stringify(body) }] };
  });
  return server;
}
