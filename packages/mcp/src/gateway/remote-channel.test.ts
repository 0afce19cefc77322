import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { makeCertificates } from '../../../sdk/test/certificates.ts';
import { remoteChannel } from './remote-channel.ts';

it("goes through a proxy with the server's own authority, and explains a failure of TLS", async () => {
  const { authority, leaf, remove } = makeCertificates();
  const site = createTlsServer(leaf, (_, response) => response.writeHead(202).end());
  const proxy = createServer().on('connect', (_, socket) => {
    socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(site.address().port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  for (const server of [site, proxy]) await once(server.listen(0, '127.0.0.1'), 'listening');
  vi.stubEnv('https_proxy', `127.0.0.1:${proxy.address().port}`);
  vi.stubEnv('no_proxy', 'other.test');
  onTestFinished(() => {
    for (const server of [site, proxy]) server.close().closeAllConnections();
    vi.unstubAllEnvs();
    remove();
  });
  function notify(tls) {
    const open = remoteChannel({ url: 'https://api.example.test/mcp', headers: {}, tls });
    const channel = open({ line() {}, interrupted() {}, ended() {} });
    const message = { jsonrpc: '2.0', method: 'notifications/cancelled' };
    return channel.send({ message, line: JSON.stringify(message) }).finally(() => channel.close());
  }
  await notify({ ca: authority.cert });
  await expect(notify({})).rejects.toThrow(/authority.*--ca/);
});
