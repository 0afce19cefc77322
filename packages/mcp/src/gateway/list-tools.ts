import type { McpTool } from '@checkrein/hooks-core/scanning';
import { SERVER_INFO } from '../server/server-info.ts';
import { type Fields, lineOf, type Message } from './messages.ts';
import { type OpenChannel, Upstream } from './upstream.ts';

const MAX_PAGES = 200;
const PROTOCOL_VERSION = '2025-11-25';

/** The server's own error, which the client should get as it is. */
export class ServerError extends Error {
  constructor(readonly error: NonNullable<Message['error']>) {
    super(error.message);
  }
}

async function resultOf(upstream: Upstream, method: string, params: Fields): Promise<Fields> {
  const { result, error } = await upstream.request(method, params);
  if (error) throw new ServerError(error);
  return result ?? {};
}

const isTool = (value: unknown): value is McpTool => typeof (value as Fields | null)?.name === 'string';

/** Every page of a server's tools, and what else its first page holds. */
export async function listTools(upstream: Upstream, params: Fields = {}): Promise<{ tools: McpTool[]; rest: Fields }> {
  const tools = new Map<string, McpTool>();
  let rest: Fields | undefined;
  let cursor: unknown;
  for (let page = 0; page < MAX_PAGES; page++) {
    const { tools: listed, nextCursor, ...others } = await resultOf(upstream, 'tools/list', { ...params, cursor });
    if (!Array.isArray(listed)) throw new Error("the server's answer holds no list of tools");
    for (const tool of listed.filter(isTool)) tools.set(tool.name, tool);
    rest ??= others;
    if (!nextCursor) return { tools: [...tools.values()], rest };
    cursor = nextCursor;
  }
  throw new Error(`the server's list of tools has more than ${MAX_PAGES} pages`);
}

/** Starts a server only to read what it would tell a model. */
export async function inspectServer(
  name: string,
  open: OpenChannel,
): Promise<{ tools: McpTool[]; instructions: string }> {
  const upstream = new Upstream(name, open, { initiated() {}, said() {} });
  try {
    const hello = { protocolVersion: PROTOCOL_VERSION, capabilities: {}, clientInfo: SERVER_INFO };
    const { capabilities, instructions = '' } = await resultOf(upstream, 'initialize', hello);
    const message = { method: 'notifications/initialized' };
    upstream.send({ message, line: lineOf(message) });
    const { tools } = (capabilities as Fields | undefined)?.tools ? await listTools(upstream) : { tools: [] };
    return { tools, instructions: String(instructions) };
  } finally {
    await upstream.close();
  }
}
