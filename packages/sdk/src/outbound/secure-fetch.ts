import { once, setMaxListeners } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { leakInUrl, partsOf, placeOf } from '@checkrein/hooks-core/urls';
import { Connector, REAL_NETWORK } from './connection.ts';
import { type Allowance, Destination } from './destination.ts';
import { OutboundError } from './outbound-error.ts';
import { explainTls, tlsHint } from './tls-failures.ts';

export interface OutboundRequest {
  url: string;
  method?: string;
  /** Names in lower case. */
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** For everything: look-ups, redirects and reading the reply. 30 s by default. */
  timeoutMs?: number;
  /** Of the reply. 2 MiB by default. */
  maxBytes?: number;
  maxRedirects?: number;
  signal?: AbortSignal;
  /** The URL is the user's own or has been judged, so it may carry a secret. Any other is refused if it does. */
  trusted?: boolean;
}

export interface OutboundReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  bytes: Uint8Array;
  readonly text: string;
}

export interface OutboundSettings extends Allowance {
  /** Where the proxy and certificate variables are read. By default `process.env`. */
  env?: NodeJS.ProcessEnv;
}

const LIMITS = { timeoutMs: 30_000, maxBytes: 2 * 1024 * 1024, maxRedirects: 5 };
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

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
  const accept = request.headers?.accept;
  return { ...next, headers: accept ? { accept } : {} };
}

async function replyOf(response: IncomingMessage, maxBytes: number): Promise<OutboundReply> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > maxBytes) throw new OutboundError('too-large', `the reply is over ${maxBytes} bytes`);
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  return {
    status: response.statusCode ?? 0,
    headers: response.headers,
    bytes,
    get text() {
      return new TextDecoder().decode(bytes);
    },
  };
}

function refuseLeak(url: string): void {
  const parts = partsOf(url);
  const leak = placeOf(parts.host) !== 'local' && leakInUrl(parts);
  if (leak) throw new OutboundError('refused', `the URL carries ${leak}`);
}

class Exchange {
  sent = false;

  constructor(private readonly connector: Connector) {}

  async follow(request: OutboundRequest, allowance: Allowance, hops = 0): Promise<OutboundReply> {
    const { maxBytes = LIMITS.maxBytes, maxRedirects = LIMITS.maxRedirects } = request;
    const destination = new Destination(request.url, allowance);
    if (hops === 0 && !request.trusted) refuseLeak(request.url);
    const response = await this.send(request, destination);
    const { statusCode = 0, headers } = response;
    if (!REDIRECTS.has(statusCode) || headers.location === undefined) return replyOf(response, maxBytes);
    response.destroy();
    if (hops === maxRedirects) throw new OutboundError('refused', `more than ${maxRedirects} redirects`);
    // A server elsewhere cannot send us to this machine.
    const next = { ...allowance, loopback: destination.isLoopback };
    return this.follow(redirected(request, statusCode, headers.location), next, hops + 1);
  }

  /** Each request has a connection of its own, so a failure before the handshake's end proves that nothing was sent. */
  private async send({ method, headers, body }: OutboundRequest, destination: Destination): Promise<IncomingMessage> {
    const { host, pathname, search } = destination.url;
    const socket = await this.connector.open(destination);
    const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
    const sending = httpRequest({
      method,
      path: pathname + search,
      headers: { 'user-agent': 'checkrein', accept: 'application/json, */*', ...headers, host, ...length },
      createConnection: () => socket,
    });
    this.sent = true;
    const [response] = await once(sending.on('error', () => {}).end(body), 'response');
    return response;
  }
}

function explain(error: unknown, url: string): OutboundError {
  if (error instanceof OutboundError) return error;
  const tls = explainTls(error);
  const { code, message } = error as NodeJS.ErrnoException;
  if (tls) return new OutboundError('tls', `TLS failed: ${tls}`);
  return new OutboundError('network', (message || String(code)) + tlsHint(error, url));
}

/** The one outbound path. Every address is checked before it is dialled. @throws {OutboundError} */
export async function secureFetch(
  request: OutboundRequest,
  { env = process.env, loopback = false, hosts = [] }: Partial<OutboundSettings> = {},
  network = REAL_NETWORK,
): Promise<OutboundReply> {
  const { timeoutMs = LIMITS.timeoutMs, signal } = request;
  const end = new AbortController();
  // Every socket of every hop listens.
  setMaxListeners(0, end.signal);
  const timer = setTimeout(
    () => end.abort(new OutboundError('timeout', `no answer within ${timeoutMs} ms`)),
    timeoutMs,
  );
  const cancel = () => end.abort(new OutboundError('timeout', 'the request was cancelled before an answer came'));
  // A look-up cannot be cancelled, so it is raced.
  const ended = once(end.signal, 'abort').then(() => Promise.reject(end.signal.reason));
  signal?.addEventListener('abort', cancel);
  if (signal?.aborted) cancel();
  const exchange = new Exchange(new Connector(network, env, end.signal));
  try {
    return await Promise.race([exchange.follow(request, { loopback, hosts }), ended]);
  } catch (error) {
    const failure = explain(end.signal.reason ?? error, request.url);
    failure.sent = exchange.sent;
    throw failure;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
    end.abort();
  }
}
