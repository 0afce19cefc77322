import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { unescape as decode } from 'node:querystring';
import { connect as connectTls, createSecureContext, type SecureContext } from 'node:tls';
import type { Destination } from './destination.ts';
import { OutboundError } from './outbound-error.ts';
import { hostOf, portOf, proxyFor } from './proxy.ts';
import { authoritiesIn } from './tls.ts';
import { explainTls } from './tls-failures.ts';

export interface Network {
  resolve(host: string): Promise<string[]>;
  /** Dials one of these addresses, whatever the host's name resolves to by then. */
  dial(addresses: readonly string[], port: number, signal: AbortSignal): Promise<Socket>;
}

export const REAL_NETWORK: Network = {
  resolve: async (host) => (await lookup(host, { all: true })).map(({ address }) => address),
  async dial(addresses, port, signal) {
    const pinned = addresses.map((address) => ({ address, family: isIP(address) }));
    const answer: LookupFunction = (_host, _options, found) => process.nextTick(found, null, pinned);
    const socket = connect({ host: 'pinned.invalid', port, lookup: answer, autoSelectFamily: true, signal });
    await once(socket, 'connect');
    return socket.setNoDelay();
  },
};

/** Reading a bundle of authorities takes tens of milliseconds. */
let trusted: { ca: string | undefined; context: SecureContext } | undefined;

function contextOf(env: NodeJS.ProcessEnv): SecureContext {
  const ca = authoritiesIn(env);
  if (!trusted || trusted.ca !== ca) trusted = { ca, context: createSecureContext({ ca }) };
  return trusted.context;
}

/** Opens sockets that are ready for a request. All of them close when `signal` aborts. */
export class Connector {
  constructor(
    private readonly network: Network,
    private readonly env: NodeJS.ProcessEnv,
    private readonly signal: AbortSignal,
  ) {}

  async open(destination: Destination): Promise<Socket> {
    const proxy = proxyFor(destination.url, this.env);
    const socket = await (proxy ? this.tunnel(destination, proxy) : this.direct(destination));
    return this.secured(socket, destination.url);
  }

  private async addressesOf(host: string): Promise<string[]> {
    const addresses = isIP(host) ? [host] : await this.network.resolve(host);
    this.signal.throwIfAborted();
    return addresses;
  }

  private async dial(addresses: string[], port: number): Promise<Socket> {
    const socket = await this.network.dial(addresses, port, this.signal);
    this.signal.addEventListener('abort', () => socket.destroy());
    return socket.on('error', () => {});
  }

  private async direct(destination: Destination): Promise<Socket> {
    const addresses = await this.addressesOf(destination.host);
    for (const address of addresses) destination.admit(address);
    const socket = await this.dial(addresses, destination.port);
    destination.admit(socket.remoteAddress ?? '');
    return socket;
  }

  /** Proxies filter by name, and behind one, names often do not resolve. So the proxy gets the name. */
  private async tunnel(destination: Destination, proxy: URL): Promise<Socket> {
    for (const address of await this.addressesOf(destination.host).catch(() => [])) destination.admit(address);
    const failed = (why: string) => new OutboundError('network', `the proxy ${proxy.host} ${why}`);
    const plain = await this.addressesOf(hostOf(proxy))
      .then((addresses) => this.dial(addresses, portOf(proxy)))
      .catch((error: NodeJS.ErrnoException) => Promise.reject(failed(`cannot be reached (${error.code})`)));
    const socket = await this.secured(plain, proxy);
    const path = `${destination.url.hostname}:${destination.port}`;
    const login = Buffer.from(`${decode(proxy.username)}:${decode(proxy.password)}`).toString('base64');
    const headers = {
      host: path,
      connection: 'keep-alive',
      ...(proxy.username && { 'proxy-authorization': `Basic ${login}` }),
    };
    const asking = request({ method: 'CONNECT', path, headers, createConnection: () => socket }).end();
    const [{ statusCode }] = await once(asking, 'connect');
    if (statusCode === 407) throw failed('wants a login. Put it in the URL, as in http://USER:PASSWORD@HOST:PORT');
    if (statusCode >= 300) throw failed(`answered with status ${statusCode} for ${path}`);
    return socket;
  }

  private async secured(socket: Socket, url: URL): Promise<Socket> {
    if (url.protocol === 'http:') return socket;
    const host = hostOf(url);
    const servername = isIP(host) ? undefined : host;
    const secureContext = contextOf(this.env);
    const secure = connectTls({ socket, host, servername, secureContext, rejectUnauthorized: true });
    await once(secure, 'secureConnect').catch((error: Error) => {
      const explanation = explainTls(error);
      throw explanation ? new OutboundError('tls', `TLS with ${url.host} failed: ${explanation}`) : error;
    });
    return secure.on('error', () => {});
  }
}
