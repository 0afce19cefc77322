import { once } from 'node:events';
import { WebSocket } from 'ws';
import { socketFrom } from '../../outbound/outbound.ts';
import { SECOND_MS } from '../../storage/times.ts';
import { type Access, ServiceError } from './service.ts';

const MAX_FRAME_BYTES = 4 * 1024 * 1024;
/** A laptop that slept or changed its network is never told that its connection is gone. */
const PROBE_MS = 20 * SECOND_MS;

interface Handlers {
  opened?(socket: WebSocket): void;
  received(data: Buffer, socket: WebSocket): void;
}

/** Holds a WebSocket until it closes, through the outbound client's checks and proxy. */
export async function holdSocket({ machine, signal }: Access, url: string, handlers: Handlers): Promise<void> {
  const end = new AbortController();
  const stop = () => end.abort();
  let isAlive = false;
  let socket: WebSocket | undefined;
  const probe = setInterval(() => {
    if (!isAlive) return end.abort(new ServiceError('the connection went silent'));
    isAlive = false;
    socket?.ping();
  }, PROBE_MS);
  const alive = () => {
    isAlive = true;
  };
  signal.addEventListener('abort', stop);
  try {
    signal.throwIfAborted();
    const connection = await socketFrom(machine, url.replace(/^ws/, 'http'), end.signal);
    const opened = new WebSocket(url, { createConnection: () => connection, maxPayload: MAX_FRAME_BYTES });
    socket = opened.on('error', () => {});
    opened.on('ping', alive).on('pong', alive);
    opened.on('open', () => {
      alive();
      handlers.opened?.(opened);
    });
    opened.on('message', (data: Buffer) => {
      alive();
      try {
        handlers.received(data, opened);
      } catch (error) {
        end.abort(new ServiceError(`the service sent what cannot be read: ${(error as Error).message}`));
      }
    });
    await once(opened, 'close', { signal: end.signal });
  } catch (error) {
    throw end.signal.reason ?? error;
  } finally {
    clearInterval(probe);
    signal.removeEventListener('abort', stop);
    end.abort();
  }
}
