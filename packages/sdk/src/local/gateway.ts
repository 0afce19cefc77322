import type { Leaf } from '@checkrein/hooks-core/output';
import type { McpTool, ScanFinding } from '@checkrein/hooks-core/scanning';
import { askDaemon, type KeptConnection } from './connection.ts';
import type { StateLayout } from './layout.ts';
import { HOOK_DEADLINE_SECONDS, MAX_PAYLOAD_BYTES } from './protocol.ts';

/** One run of the gateway. `name` and `target` together are the server whose tools are pinned. */
export interface GatewayRun {
  name: string;
  /** The server's command line or URL. */
  target: string;
  agent: string;
  session: string;
  cwd: string;
  /** The gateway's process, which tells whether it runs under an incognito runner. */
  pid?: number;
}

/** A tool that may not run until the user decides. */
interface HeldTool {
  tool: McpTool;
  findings: ScanFinding[];
  /** The pinned definition, if this one replaces it. */
  was?: McpTool;
}

export interface ServerReport {
  name: string;
  target: string;
  state: 'trusted' | 'held' | 'rejected';
  /** The blocking findings in its launch command that nobody has accepted. */
  findings: ScanFinding[];
  pinned: number;
  held: HeldTool[];
}

export interface ServerDecision {
  name: string;
  /** Without one, the decision is about the server and all its held tools. */
  tool?: string;
  /** `force` also accepts blocking findings. */
  choice: 'trust' | 'force' | 'reject';
}

/** What the daemon answers about MCP servers: each request, and its reply. */
export interface GatewayExchanges {
  /** Before the server starts. */
  admit: [{ run: GatewayRun; findings: ScanFinding[] }, { refusal?: string }];
  /** For each tool, the definition that the agent may see, and why it may not run. */
  review: [{ run: GatewayRun; tools: McpTool[] }, { shown?: McpTool; refusal?: string }[]];
  /** `hash` is that of the tool's present definition. `callId` comes back if the outcome is wanted, `input` if it changed. */
  call: [
    { run: GatewayRun; tool: string; hash?: string; hidden?: boolean; input: unknown },
    { refusal?: string; warning?: string; callId?: string; input?: unknown },
  ];
  /** The texts of what a server returned. They come back if they changed. `tool` is absent for a resource. */
  screen: [
    { run: GatewayRun; tool?: string; input: unknown; leaves: Leaf[] },
    { texts?: string[]; advice?: string; refusal?: string },
  ];
  outcome: [{ run: GatewayRun; callId: string; failed: boolean }, object];
  list: [object, ServerReport[]];
  /** The reply shows the servers as they were before the decision. */
  decide: [ServerDecision & { adminKey: string }, ServerReport[]];
}

export type GatewayVerb = keyof GatewayExchanges;

export type AskAboutServers = <Verb extends GatewayVerb>(
  verb: Verb,
  request: GatewayExchanges[Verb][0],
  options?: { signal?: AbortSignal; onHeld?: () => void },
) => Promise<GatewayExchanges[Verb][1]>;

/** Asks over the daemon's socket, and calls `start` if no daemon listens. Any failure throws with its cause. */
export function gatewayLink(layout: StateLayout, start: () => Promise<unknown>): AskAboutServers {
  const kept: KeptConnection = {};
  return async (verb, request, { signal, onHeld } = {}) => {
    const body = Buffer.from(JSON.stringify(request));
    if (body.length > MAX_PAYLOAD_BYTES) throw new Error(`it is larger than ${MAX_PAYLOAD_BYTES / 2 ** 20} MB`);
    const ask = () =>
      askDaemon(
        layout,
        { words: ['gateway', verb], body },
        HOOK_DEADLINE_SECONDS.blocking * 1000,
        onHeld,
        signal,
        kept,
      );
    let reply = await ask();
    if (reply === 'down' && !signal?.aborted) reply = await start().then(ask);
    if (typeof reply === 'string') throw new Error('the daemon does not answer. To recover, run "checkrein doctor"');
    if (reply.exitCode !== 0) throw new Error(reply.stderr);
    return JSON.parse(reply.stdout);
  };
}
