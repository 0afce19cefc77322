import { once, setMaxListeners } from 'node:events';
import { createServer, type RequestListener, type Server, type ServerOptions } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { log } from '../daemon/log.ts';

const GRACE_MS = 2000;
const MAX_CONNECTIONS = 4096;
/** Longer than clients keep an idle connection, so that none sends on one that is being closed. */
const KEEP_ALIVE_MS = 65_000;

export interface Address {
  host: string;
  port: number;
}

interface Manner {
  /** Makes an HTTPS server. */
  secure?(options: ServerOptions, serve: RequestListener): Server;
  /** How long the requests under way may take at a shutdown. */
  graceMs?: number;
}

export interface Listener {
  url: string;
  /** Lets the requests under way finish. */
  close(): Promise<void>;
}

/** `serve` gets the signal that tells of the shutdown. */
export async function listen(
  { host, port, secure, graceMs = GRACE_MS }: Address & Manner,
  serve: (closing: AbortSignal) => RequestListener,
): Promise<Listener> {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const server = (secure ?? createServer)({ keepAliveTimeout: KEEP_ALIVE_MS }, serve(closing.signal));
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(port, host), 'listening');
  server.on('error', log);
  return {
    url: `${secure ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      closing.abort();
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      const force = setTimeout(() => server.closeAllConnections(), graceMs);
      await once(server.close(), 'close');
      clearInterval(sweep);
      clearTimeout(force);
    },
  };
}
