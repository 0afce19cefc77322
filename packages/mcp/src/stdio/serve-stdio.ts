import { basename } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { Checkrein, isIncognito } from '@checkrein/sdk';
import { messageOf } from '@checkrein/sdk/printable';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { auditEntry } from '../evidence/audit-entry.ts';
import { Evidence } from '../evidence/evidence.ts';
import { createEmptyServer, createServer, type ServerSetup } from '../server/server.ts';
import { GOVERNANCE_TOOLS } from '../tools/catalog.ts';
import { localTools } from './local-tools.ts';
import { type Flags, readSettings } from './settings.ts';

export interface StdioProcess {
  home: string;
  cwd: string;
  /** The folder with the `daemon.js` to start where none is installed. */
  runtime: string;
  env: Record<string, string | undefined>;
  stdin: Readable;
  stdout: Writable;
  stderr: Writable;
}

function setUp(flags: Flags, { home, cwd, runtime, env }: StdioProcess, warn: (text: string) => void) {
  const { url, key, agentId, timeoutMs, failsOpen, evidence: options } = readSettings(flags, env, cwd, home);
  // With no retries, the timeout bounds a call, and a failed invoke's state is that of its only try.
  const client = new Checkrein({ url, key, agentId: 'mcp', home, runtime, env, timeoutMs, maxRetries: 0 });
  const evidence = new Evidence(options, key ?? env.CHECKREIN_API_KEY);
  const problem = evidence.stateProblem();
  if (problem) warn(problem);

  const witness: ServerSetup['witness'] = async (call) => {
    if (call.tool.effect === 'reads' && !call.tool.waits) return;
    const sessions = [call.session, call.fields.session_id, Object(call.result.action).session_id];
    if (env.CHECKREIN_INCOGNITO === '1' || sessions.some((id) => isIncognito(String(id)))) return;
    // The call has happened, so its result must reach the model whatever the disk does.
    await evidence.append(auditEntry(call, basename(cwd))).catch((error) => {
      call.result.evidence_error = `The local audit log was not written: ${messageOf(error)}`;
      warn(String(call.result.evidence_error));
    });
  };
  const tools = [...GOVERNANCE_TOOLS, ...localTools(evidence, url ?? env.CHECKREIN_URL)];
  return { tools, client, agentId, failsOpen, witness, cwd: cwd.startsWith('/') ? cwd : undefined };
}

/** Starts serving. The process ends once stdin has closed and the calls under way are answered. */
export async function serveStdio(flags: Flags, host: StdioProcess): Promise<void> {
  const warn = (text: string) => void host.stderr.write(`checkrein mcp: ${text}\n`);
  const closing = new AbortController();
  host.stdin.once('end', () => closing.abort());
  let server: ReturnType<typeof createServer>;
  try {
    server = createServer({ ...setUp(flags, host, warn), closing: closing.signal });
  } catch (error) {
    const reason = `No tools are registered. ${messageOf(error)}`;
    warn(reason);
    server = createEmptyServer(reason);
  }
  server.onerror = (error) => warn(error.message);
  host.stdout.on('error', () => void server.close());
  await server.connect(new StdioServerTransport(host.stdin, host.stdout));
}
