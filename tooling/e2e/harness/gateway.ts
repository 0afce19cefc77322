import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { CLI, type Machine } from './machine.ts';

export const CHANGING_SERVER = [process.execPath, fileURLToPath(new URL('changing-server.mjs', import.meta.url))];

export const gatewayCommand = (...args: string[]): string[] => [process.execPath, CLI, 'mcp', 'gateway', ...args];

/** The official client, connected to a server that it starts on the machine. The caller closes it. */
export async function connectTo(
  machine: Machine,
  [command = '', ...args]: string[],
  { env = {}, client = new Client({ name: 'test', version: '1' }) } = {},
): Promise<Client> {
  const launch = { command, args, cwd: machine.project, env: { ...machine.env, ...env } };
  await client.connect(new StdioClientTransport({ ...launch, stderr: 'ignore' }));
  return client;
}
