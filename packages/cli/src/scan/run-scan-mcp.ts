import { redact } from '@checkrein/hooks-core';
import { isBlocking, type ScanFinding, scanMcpText, scanMcpTool } from '@checkrein/hooks-core/scanning';
import { type ConfiguredServer, readMcpConfigs } from '@checkrein/install';
import { causeOf, childChannel, inspectServer, remoteChannel } from '@checkrein/mcp/gateway';
import type { Context } from '../context.ts';
import { counted } from '../report/counted.ts';
import { childEnvironment } from '../runner/child-environment.ts';
import type { ScanReport } from './report.ts';
import { scanServers } from './scan-servers.ts';

interface ScanFlags {
  target: string | undefined;
  servers: string[];
  tools: boolean;
  offline: boolean;
}

const LOOK_UP_MS = 10_000;
const VARIABLE = /\$\{(?:env:)?(\w+)(?::-([^}]*))?\}|\{env:(\w+)\}/g;

async function channelTo({ command, url, env, headers, entry, cwd }: ConfiguredServer, context: Context) {
  const known = childEnvironment(context.env);
  const expand = (text: string) =>
    text.replace(VARIABLE, (written, name, fallback, other) => known[name ?? other] ?? fallback ?? written);
  const expandAll = (texts: Record<string, string>) =>
    Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, expand(text)]));
  if (url && command.length === 0) {
    const token = known[String(entry.bearer_token_env_var)];
    const sent = { ...expandAll(headers), ...(token && { authorization: `Bearer ${token}` }) };
    return remoteChannel({ url: expand(url), sse: entry.type === 'sse' || /\/sse\/?$/.test(url), headers: sent });
  }
  return childChannel({ command: command.map(expand), cwd, env: { ...known, ...expandAll(env) }, stderr: 'ignore' });
}

async function scanTools(server: ConfiguredServer, context: Context): Promise<ScanFinding[]> {
  const { tools, instructions } = await inspectServer(server.name, await channelTo(server, context));
  const found = [
    ...scanMcpText(instructions, { source: '', part: 'instructions' }),
    ...tools.flatMap((tool) => scanMcpTool(tool, '')),
  ];
  const entry = server.locate('');
  return found.map(({ location: { part, line }, ...finding }) => ({
    ...finding,
    location: { ...entry, part: `${entry.part}, ${part}, line ${line}` },
  }));
}

export async function runScanMcp(context: Context, flags: ScanFlags): Promise<ScanReport> {
  const { files, servers: all, problems } = readMcpConfigs(context, flags.target);
  const missing = flags.servers.find((name) => !all.some((server) => server.name === name));
  if (missing) throw new Error([`no config names a server ${JSON.stringify(missing)}.`, ...problems].join('\n'));
  const servers = all.filter(({ name }) => flags.servers.length === 0 || flags.servers.includes(name));
  const { findings, notes } = await scanServers(context, servers, { offline: flags.offline, timeoutMs: LOOK_UP_MS });
  const blocking = findings.filter(isBlocking).map(({ location }) => location);

  for (const server of flags.tools ? servers : []) {
    const { source, part } = server.locate('');
    const { disabled, enabled } = server.entry;
    if (blocking.some((location) => location.source === source && location.part === part))
      notes.push(`The ${part} was not started, as its config has a blocking finding.`);
    else if ((disabled === true || enabled === false) && flags.servers.length === 0)
      notes.push(`The ${part} was not started, as it is switched off.`);
    else
      await scanTools(server, context).then(
        (found) => findings.push(...found),
        (error) => problems.push(redact(`The tools of the ${part} were not scanned. ${causeOf(error)}`)),
      );
  }
  const scanned = `${counted(servers.length, 'server')} in ${counted(files.length, 'file')}`;
  return { sources: files, scanned, findings, notes, problems };
}
