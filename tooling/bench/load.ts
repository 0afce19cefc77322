import assert from 'node:assert/strict';
import { connect } from 'node:net';

const CONNECTIONS = 64;

/**
 * The requests a second that `POST /api/guard` sustains, and how many it answered. Each connection has one request
 * under way. A full HTTP client would cost more than an empty route does, and so hide the difference.
 */
export async function load(url: string, key: string, bodyOf: () => string, ms: number) {
  const { hostname, port, host } = new URL(url);
  const head = `POST /api/guard HTTP/1.1\r\nhost: ${host}\r\nx-api-key: ${key}\r\ncontent-type: application/json\r\n`;
  const started = performance.now();
  let answered = 0;
  const keepBusy = () =>
    new Promise<void>((resolve, reject) => {
      const socket = connect({ host: hostname, port: Number(port), noDelay: true }).setEncoding('latin1');
      let reply = '';
      const send = () => {
        const body = bodyOf();
        reply = '';
        socket.write(`${head}content-length: ${body.length}\r\n\r\n${body}`);
      };
      socket.on('connect', send).on('error', reject);
      socket.on('data', (chunk: string) => {
        reply += chunk;
        const length = Number(/content-length: (\d+)/i.exec(reply)?.[1]);
        if (!(reply.length >= reply.indexOf('\r\n\r\n') + 4 + length)) return;
        assert.ok(reply.startsWith('HTTP/1.1 200'), reply);
        answered++;
        if (performance.now() - started < ms) send();
        else socket.end(resolve);
      });
    });
  await Promise.all(Array.from({ length: CONNECTIONS }, keepBusy));
  return { answered, rate: (answered * 1000) / (performance.now() - started) };
}
