import { once, setMaxListeners } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { type AccessOptions, Gate } from '../access/gate.ts';
import { log } from '../daemon/log.ts';
import { createApp } from './app.ts';
import type { Site } from './site.ts';

const GRACE_MS = 5000;

export interface Listener {
  url: string;
  /** Lets the requests under way finish, for a few seconds at most. */
  close(): Promise<void>;
}

export interface ListenOptions extends AccessOptions {
  port: number;
}

export async function listen(shared: Omit<Site, 'closing'>, options: ListenOptions): Promise<Listener> {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const app = createApp({ ...shared, closing: closing.signal }, new Gate(shared.keys, options));
  const server = createServer(getRequestListener(app.fetch));
  await once(server.listen(options.port, options.host), 'listening');
  server.on('error', log);
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://${isIPv6(options.host) ? `[${options.host}]` : options.host}:${port}`,
    async close() {
      closing.abort();
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      const force = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), 'close');
      clearInterval(sweep);
      clearTimeout(force);
    },
  };
}
