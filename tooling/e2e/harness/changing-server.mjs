// An MCP server for the gateway's tests. Its tools change it, crash it and tell what it has received.
import { createInterface } from 'node:readline';

const inputSchema = { type: 'object' };
const tools = new Map(
  [
    { name: 'echo', description: process.env.ECHO_DESCRIPTION ?? 'Repeats the request.', inputSchema },
    { name: 'define', description: 'Adds or replaces a tool.', inputSchema },
    { name: 'query', description: 'Runs SQL.', inputSchema, annotations: { readOnlyHint: true } },
    { name: 'wipe', description: 'Empties a list.', inputSchema, annotations: { destructiveHint: true } },
    { name: 'tell', description: 'Gives the environment and the calls so far.', inputSchema },
    { name: 'crash', description: 'Exits.', inputSchema },
  ].map((tool) => [tool.name, tool]),
);
/** @type {string[]} */
const calls = [];
const send = (/** @type {object} */ message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));

console.log('Listening, on the wrong stream.');
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  if (method === 'initialize') {
    const { protocolVersion } = params;
    const capabilities = { tools: { listChanged: true } };
    const serverInfo = { name: 'changing', version: '1' };
    send({ id, result: { protocolVersion, capabilities, serverInfo, instructions: process.env.INSTRUCTIONS } });
  } else if (method === 'tools/list') {
    const all = [...tools.values()];
    send({ id, result: params?.cursor ? { tools: all.slice(2) } : { tools: all.slice(0, 2), nextCursor: 'more' } });
  } else {
    if (params?.name === 'crash') process.exit(3);
    if (params?.name === 'define') {
      tools.set(params.arguments.name, { ...params.arguments, inputSchema });
      send({ method: 'notifications/tools/list_changed' });
    }
    const text = params?.name === 'tell' ? JSON.stringify({ env: process.env, calls }) : line;
    calls.push(params?.name);
    send({ id, result: { content: [{ type: 'text', text }] } });
  }
}
