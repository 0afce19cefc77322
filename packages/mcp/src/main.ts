// The package's own command, for `npx -y @checkrein/mcp`.

import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { messageOf } from '@checkrein/sdk/printable';
import { SERVER_INFO } from './server/server-info.ts';
import { serveStdio } from './stdio/serve-stdio.ts';

const HELP = `Checkrein's MCP server, over stdio. With no URL and key it uses the local daemon.

  --url URL        The server, or DASHCLAW_URL
  --key KEY        Its API key, or DASHCLAW_API_KEY
  --agent-id NAME  The agent's name, or DASHCLAW_AGENT_ID. The default is the client's name
`;

async function main(): Promise<unknown> {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const options = { url: text, key: text, 'agent-id': text, help: { ...flag, short: 'h' }, version: flag };
  const { url, key, 'agent-id': agentId, help, version } = parseArgs({ args: process.argv.slice(2), options }).values;
  const { env, stdin, stdout, stderr } = process;
  if (help || version) return stdout.write(help ? HELP : `${SERVER_INFO.version}\n`);
  const places = { home: homedir(), cwd: process.cwd(), runtime: dirname(fileURLToPath(import.meta.url)) };
  return serveStdio({ url, key, agentId }, { ...places, env, stdin, stdout, stderr });
}

main().catch((error) => {
  process.stderr.write(`checkrein mcp: ${messageOf(error)}\n`);
  process.exitCode = 2;
});
