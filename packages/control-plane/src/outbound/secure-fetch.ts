import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { isIP, type LookupFunction } from 'node:net';
import { buildConnector, Client } from 'undici';
import { type Allowance, Destination } from './destination.ts';
import { OutboundError } from './outbound-error.ts';

export interface OutboundRequest {
  url: string;
  method: string;
  /** Names in lower case. */
  headers: Record<string, string>;
  body?: string;
  /** For everything: look-ups, redirects and reading the reply. */
  timeoutMs: number;
}

export interface OutboundReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

interface Network {
  resolve(host: string): Promise<string[]>;
  /** Dials one of these addresses, whatever the host's name resolves to by then. */
  connector(addresses: readonly string[], signal: AbortSignal): buildConnector.connector;
}

const MAX_REPLY_BYTES = 2 * 1024 * 1024;
const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

const REAL_NETWORK: Network = {
  resolve: async (host) => (await lookup(host, { all: true })).map(({ address }) => address),
  connector(addresses, signal) {
    const pinned = addresses.map((address) => ({ address, family: isIP(address) }));
    const answer: LookupFunction = (_host, _options, found) => found(null, pinned);
    return buildConnector({ lookup: answer, autoSelectFamily: true, signal, port: 0 });
  },
};

/** The request that follows a redirect. Another origin gets neither its headers nor its body. */
function redirected(request: OutboundRequest, status: number, location: string): OutboundRequest {
  if (location.includes('\\') || !URL.canParse(location, request.url)) {
    throw new OutboundError('refused', 'the redirect names no valid URL');
  }
  const url = new URL(location, request.url);
  const keepsMethod = status >= 307 || request.method === 'HEAD';
  const next = { ...request, url: url.href, ...(!keepsMethod && { method: 'GET', body: undefined }) };
  if (url.origin === new URL(request.url).origin) return next;
  if (next.body !== undefined) throw new OutboundError('refused', `the body would be sent on to ${url.host}`);
  return { ...next, headers: {} };
}

class Exchange {
  sent = false;

  constructor(
    private readonly network: Network,
    readonly signal: AbortSignal,
  ) {}

  async follow(request: OutboundRequest, allowance: Allowance, hopsLeft = MAX_REDIRECTS): Promise<OutboundReply> {
    const destination = new Destination(request.url, allowance);
    const reply = await this.send(request, destination);
    const { location } = reply.headers;
    if (!REDIRECTS.has(reply.status) || typeof location !== 'string') return reply;
    if (hopsLeft === 0) throw new OutboundError('refused', `more than ${MAX_REDIRECTS} redirects`);
    // A server elsewhere cannot send us to this machine.
    const next = { ...allowance, loopback: destination.isLoopback };
    return this.follow(redirected(request, reply.status, location), next, hopsLeft - 1);
  }

  private async connectorTo(destination: Destination): Promise<buildConnector.connector> {
    const { host, isAddress } = destination;
    const addresses = isAddress ? [host] : await this.network.resolve(host);
    this.signal.throwIfAborted();
    for (const address of addresses) destination.admit(address);
    const dial = this.network.connector(addresses, this.signal);
    return (options, connected) =>
      dial(options, (error, socket) => {
        if (error) return connected(error, null);
        try {
          destination.admit(socket.remoteAddress ?? '');
        } catch (refusal) {
          socket.destroy();
          return connected(refusal as Error, null);
        }
        this.sent = true;
        connected(null, socket);
      });
  }

  /** Each request has a connection of its own, so a failure before the handshake's end proves that nothing was sent. */
  private async send({ method, headers, body }: OutboundRequest, destination: Destination): Promise<OutboundReply> {
    const { origin, pathname, search } = destination.url;
    const connect = await this.connectorTo(destination);
    const client = new Client(origin, { connect, maxResponseSize: MAX_REPLY_BYTES });
    try {
      const reply = await client.request({
        path: pathname + search,
        method,
        headers: { 'user-agent': 'checkrein', accept: 'application/json', ...headers },
        body,
        idempotent: false,
        signal: this.signal,
      });
      return { status: reply.statusCode, headers: reply.headers, text: await reply.body.text() };
    } finally {
      await client.destroy();
    }
  }
}

function explain(error: unknown, timedOutAfter: number | undefined): OutboundError {
  if (error instanceof OutboundError) return error;
  if (timedOutAfter !== undefined) return new OutboundError('timeout', `no answer within ${timedOutAfter} ms`);
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'UND_ERR_RES_EXCEEDED_MAX_SIZE'
    ? new OutboundError('too-large', `the reply is over ${MAX_REPLY_BYTES} bytes`)
    : new OutboundError('network', message || String(code));
}

/** The one outbound path. Every address is checked before it is dialled. @throws {OutboundError} */
export async function secureFetch(
  request: OutboundRequest,
  allowance: Allowance,
  network = REAL_NETWORK,
): Promise<OutboundReply> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), request.timeoutMs);
  const exchange = new Exchange(network, deadline.signal);
  // A look-up cannot be cancelled.
  const expiry = once(deadline.signal, 'abort').then(() => Promise.reject(deadline.signal.reason));
  try {
    return await Promise.race([exchange.follow(request, allowance), expiry]);
  } catch (error) {
    const failure = explain(error, deadline.signal.aborted ? request.timeoutMs : undefined);
    failure.sent = exchange.sent;
    throw failure;
  } finally {
    clearTimeout(timer);
  }
}
