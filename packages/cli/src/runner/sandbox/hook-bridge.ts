import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import {
  connectToDaemon,
  decodeRequest,
  encodeRequest,
  frameReader,
  hookWords,
  requestedTarget,
  stateLayout,
} from '@checkrein/sdk/local';
import { localDaemon } from '../../access/local-daemon.ts';
import type { Context } from '../../context.ts';

/**
 * Carries hooks' requests from inside the sandbox to the daemon, and starts that again if it has ended.
 * A mount of the daemon's own socket would go stale at a restart, and would take a `stop`. Returns its closer.
 */
export async function openHookBridge(context: Context, path: string): Promise<() => void> {
  const clients = new Set<Socket>();

  async function reachDaemon(): Promise<Socket> {
    const socket = connectToDaemon(stateLayout(context.home));
    await once(socket, 'connect');
    return socket;
  }

  async function carry(client: Socket, frame: Buffer): Promise<void> {
    const request = decodeRequest(frame);
    if (request.words[0] !== 'hook' && request.words[0] !== 'status') return void client.destroy();
    const daemon = await reachDaemon().catch(() => localDaemon(context).then(reachDaemon));
    if (client.destroyed) return void daemon.destroy();
    client.on('close', () => daemon.destroy());
    daemon.on('error', () => client.destroy()).pipe(client);
    // A pid from inside the sandbox means nothing outside it.
    if (request.words[0] === 'hook') request.words = hookWords(requestedTarget(request.words.slice(1)));
    daemon.write(encodeRequest(request));
  }

  const server = createServer({ allowHalfOpen: true }, (client) => {
    const read = frameReader();
    clients.add(client);
    client.on('error', () => client.destroy()).on('close', () => clients.delete(client));
    client.on('data', async function onData(chunk) {
      try {
        const frame = read(chunk);
        if (frame) await carry(client.off('data', onData), frame);
      } catch {
        client.destroy();
      }
    });
  });
  await once(server.listen(path), 'listening');
  return () => {
    server.close();
    for (const client of clients) client.destroy();
  };
}
