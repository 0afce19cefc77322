import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/**
 * A proxy that refuses everything, and which only the allowed domains bypass. Playwright's routes do not see
 * redirects, sockets or preconnects; the browser's own network stack sends them all here.
 */
export async function openDeadEnd(domains: readonly string[], refused: (url: string) => void) {
  const server = createServer(({ url = '' }, response) => {
    refused(url);
    response.writeHead(403, { connection: 'close' }).end('Checkrein: this domain is not allowed.');
  });
  server.on('connect', ({ url = '' }, socket) => {
    refused(url);
    socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    // Chromium lets loopback and link-local addresses past a proxy unless the first rule says otherwise.
    proxy: { server: `http://127.0.0.1:${port}`, bypass: ['<-loopback>', ...domains].join() },
    close: () => server.close().closeAllConnections(),
  };
}
