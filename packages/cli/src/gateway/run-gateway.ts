import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { exactGlob, redact } from '@checkrein/hooks-core';
import { commandText, launchedPackages, type McpServerConfig, programName } from '@checkrein/hooks-core/scanning';
import { childChannel, serveGateway } from '@checkrein/mcp/gateway';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { printable } from '../report/printable.ts';
import { childEnvironment } from '../runner/child-environment.ts';
import { scanServers } from '../scan/scan-servers.ts';
import { daemonLink } from './daemon-link.ts';
import { channelToUrl, hasRemoteFlags, type RemoteFlags } from './remote-flags.ts';

interface GatewayFlags extends RemoteFlags {
  name: string | undefined;
  agent: string | undefined;
  allowed: string[];
  hidden: string[];
  appends: boolean;
  url: string | undefined;
  command: string[];
}

/** Hosts give a server about ten seconds to start. */
const LOOK_UP_MS = 2000;

/** From the launch alone: a server that named itself could take on another's policy. */
function defaultName(command: string[], url: string | undefined): string {
  const script = command.find((word) => /\.(?:[cm]?[jt]s|py)$/.test(word));
  const stem = programName(script ?? command[0] ?? '').replace(/\.\w+$/, '');
  const name = url ? new URL(url).hostname : (launchedPackages(command).packages[0]?.name?.split('/').at(-1) ?? stem);
  return name.replace(/[^\w-]+/g, '-');
}

/** `node server.js` is another server in each folder. */
const targetOf = (command: string[], cwd: string) =>
  commandText(command.map((word) => (/[./]/.test(word) && existsSync(resolve(cwd, word)) ? resolve(cwd, word) : word)));

export async function runGateway(context: Context, flags: GatewayFlags): Promise<number> {
  const { cwd, env, stdin, stdout, stderr } = context;
  const { command, url, appends } = flags;
  if (command.length > 0 === (url !== undefined))
    throw new UsageError("give either the server's command after --, or --url.");
  if (!url && hasRemoteFlags(flags)) throw new UsageError('the options for headers and TLS need --url.');
  const open = url
    ? await channelToUrl(context, url, flags)
    : childChannel({ command, cwd, env: childEnvironment(env), stderr: 'inherit' });
  const name = flags.name ?? defaultName(command, url);
  const say = (text: string) => void stderr.write(`checkrein: ${text.split('\n').map(printable).join('\n')}\n`);

  const locate = () => ({ source: name, line: 1, part: url ? 'address' : 'command' });
  const config: McpServerConfig = {
    name,
    command,
    url,
    env: {},
    headers: {},
    entry: { command, url },
    shared: false,
    locate,
  };
  const { findings, notes } = await scanServers(context, [config], { offline: false, timeoutMs: LOOK_UP_MS });
  notes.forEach(say);

  const [allowed, hidden] = [flags.allowed.map(exactGlob), flags.hidden.map(exactGlob)];
  const isOpen = (tool: string) =>
    (allowed.length === 0 || allowed.some((matches) => matches(tool))) && !hidden.some((matches) => matches(tool));
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => stop.abort());
  const agent = flags.agent ?? (env.CHECKREIN_AGENT_ID || 'mcp-gateway');
  // Redacted, so that a renewed token does not make it a new server.
  const run = {
    name,
    target: redact(url ?? targetOf(command, cwd)),
    agent,
    session: randomUUID(),
    cwd,
    pid: process.pid,
  };
  const streams = { input: stdin, output: stdout, signal: stop.signal, say };
  return (await serveGateway({ run, open, ask: daemonLink(context), findings, isOpen, appends, ...streams })) ? 0 : 1;
}
