import { readFileSync } from 'node:fs';
import type { McpTool } from '@checkrein/hooks-core/scanning';
import { canonicalJson } from '@checkrein/sdk/acts';
import { type ServerReport, stateLayout } from '@checkrein/sdk/local';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { counted } from '../report/counted.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { findingLines } from '../scan/report.ts';
import { daemonLink } from './daemon-link.ts';

interface TrustFlags {
  name: string | undefined;
  tool: string | undefined;
  reject: boolean;
  force: boolean;
  dryRun: boolean;
  json: boolean;
}

const DONE = { trust: 'Trusted', force: 'Forced', reject: 'Rejected' };

/** Each field that differs, in full: the part left out could be the one that matters. */
function differences(was: McpTool, tool: McpTool): string[] {
  return Object.keys({ ...was, ...tool }).flatMap((key) => {
    const [before, after] = [canonicalJson(was[key]), canonicalJson(tool[key])];
    return before === after ? [] : [`    - ${key}: ${before}`, `    + ${key}: ${after}`];
  });
}

function describe(context: Context, { name, target, state, findings, pinned, held }: ServerReport): string[] {
  const indented = (found: ServerReport['findings']) =>
    found.flatMap((finding) => findingLines(context, finding)).map((line) => `    ${line}`);
  return [
    printable(`${name}: ${state}, ${counted(pinned, 'tool')} pinned, ${held.length} held (${target})`),
    ...indented(findings),
    ...held.flatMap(({ tool, was, findings: found }) => [
      ...[`  ${tool.name} ${was ? 'has changed' : 'is new'}`, ...(was ? differences(was, tool) : [])].map(printable),
      ...indented(found),
    ]),
  ];
}

export async function runTrustMcp(
  context: Context,
  { name, tool, reject, force, dryRun, json }: TrustFlags,
): Promise<void> {
  if (reject && force) throw new UsageError('give either --reject or --force.');
  if (name === undefined && (reject || force || tool)) throw new UsageError('name the server.');
  const ask = daemonLink(context);
  const print = (result: object, servers: ServerReport[], ...last: string[]) => {
    const lines = [...servers.flatMap((server) => describe(context, server)), ...last.map(printable)];
    context.stdout.write(json ? jsonLine({ ...result, servers }) : `${lines.join('\n')}\n`);
  };
  // Listing also starts the daemon, which writes the key.
  const servers = (await ask('list', {})).filter((server) => name === undefined || server.name === name);
  if (name === undefined)
    return print({}, servers, ...(servers.length > 0 ? [] : ['The gateway has seen no server yet.']));
  if (servers.length === 0) throw new Error(`the gateway has seen no server ${JSON.stringify(name)}.`);
  if (dryRun) return print({ dryRun }, servers);

  const choice = reject ? 'reject' : force ? 'force' : 'trust';
  const adminKey = readFileSync(stateLayout(context.home).adminKey, 'utf8').trim();
  const before = await ask('decide', { name, tool, choice, adminKey });
  const next = reject ? '' : ' An agent that is running sees a new definition after a restart.';
  print({ name, tool, choice }, before, `${DONE[choice]} ${tool ? `${tool} of ${name}` : name}.${next}`);
}
