import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ScanFinding } from '@checkrein/hooks-core/scanning';
import { causeOf, ERROR, lineOf, parseLine, type Received, readLines } from './messages.ts';
import { Relay, type RelayOptions } from './relay.ts';

export interface GatewayOptions extends Omit<RelayOptions, 'write'> {
  /** What the scan found in the server's launch command or URL. */
  findings: ScanFinding[];
  input: Readable;
  output: Writable;
  /** Ends the gateway as the end of its input does. */
  signal: AbortSignal;
}

/** How long calls that came just before the end of the input get for their verdict, which may have to start the daemon. */
const LAST_CALLS_MS = 3000;

/** Resolves when the client has gone. */
function serveClient({ input, output, signal, say }: GatewayOptions, take: (received: Received) => void) {
  const unreadable = { jsonrpc: '2.0', id: null, error: { code: ERROR.parse, message: 'This is not JSON-RPC.' } };
  readLines(input, (line) => {
    const all = parseLine(line);
    if (all) all.forEach(take);
    else output.write(`${JSON.stringify(unreadable)}\n`);
  });
  return new Promise<unknown>((resolve) => {
    input.on('end', resolve).on('error', (error) => resolve(say(causeOf(error))));
    signal.addEventListener('abort', resolve);
    if (signal.aborted) resolve(undefined);
  });
}

/** The server never starts. The client's first request gets the reason, since hosts show that and hide a log. */
async function refuse(options: GatewayOptions, message: string): Promise<void> {
  options.say(message);
  await new Promise((resolve) => {
    serveClient(options, ({ message: { id } }) => {
      if (id !== undefined)
        options.output.write(`${lineOf({ id, error: { code: ERROR.internal, message } })}\n`, resolve);
    }).then(resolve);
  });
}

/** Serves one client until it or the server ends. Returns false if the server was refused, or went first. */
export async function serveGateway(options: GatewayOptions): Promise<boolean> {
  const { run, ask, findings, input, output } = options;
  const { refusal } = await ask('admit', { run, findings }).catch((error) => ({
    refusal: `Checkrein did not start the MCP server ${run.name}, as it could not be checked: ${causeOf(error)}`,
  }));
  if (refusal) {
    await refuse(options, refusal);
    input.destroy();
    return false;
  }
  const relay = new Relay({ ...options, write: (line) => output.write(`${line}\n`) });
  const clientGone = serveClient(options, (received) => relay.fromClient(received));
  await Promise.race([clientGone, relay.upstream.ended]);
  const isOrderly = relay.upstream.failure === undefined;
  await Promise.race([relay.settled(), sleep(LAST_CALLS_MS, undefined, { ref: false })]);
  relay.withdraw();
  await relay.upstream.close();
  await relay.settled();
  input.destroy();
  return isOrderly;
}
