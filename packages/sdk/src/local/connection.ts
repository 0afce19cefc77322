import { connect, type Socket } from 'node:net';
import { SOCKET_NAME, type StateLayout } from './layout.ts';
import {
  decodeReply,
  encodeRequest,
  frameReader,
  HEARTBEAT,
  HOOK_DEADLINE_SECONDS,
  type Reply,
  type Request,
} from './protocol.ts';

/** `down`: nothing listens, or it ended before it answered. `frozen`: it listens but does not answer. */
export type Silence = 'down' | 'frozen';

export const MAX_SOCKET_PATH_BYTES = 100;

export function connectToDaemon(layout: StateLayout): Socket {
  if (Buffer.byteLength(layout.socket) <= MAX_SOCKET_PATH_BYTES) return connect(layout.socket);
  // A longer path does not fit a socket address. `connect` resolves it before it returns.
  const before = process.cwd();
  process.chdir(layout.folder);
  try {
    return connect(SOCKET_NAME);
  } finally {
    process.chdir(before);
  }
}

/** The open connection that one request leaves for the next. The daemon keeps only a gateway's. */
export interface KeptConnection {
  socket?: Socket;
}

function takeKept(kept: KeptConnection | undefined): Socket | undefined {
  const socket = kept?.socket;
  if (kept) kept.socket = undefined;
  return socket?.readyState === 'open' ? socket.removeAllListeners('error').ref() : undefined;
}

function keep(socket: Socket, kept: KeptConnection): void {
  for (const event of ['data', 'error', 'close']) socket.removeAllListeners(event);
  kept.socket = socket.on('error', () => {}).unref();
}

/** Sends one request to the local daemon. It never rejects. */
export function askDaemon(
  layout: StateLayout,
  request: Request,
  timeoutMs: number,
  onHeartbeat?: () => void,
  signal?: AbortSignal,
  kept?: KeptConnection,
): Promise<Reply | Silence> {
  return new Promise<Reply | Silence>((resolve) => {
    if (signal?.aborted) return resolve('down');
    const socket = takeKept(kept) ?? connectToDaemon(layout);
    const abort = () => socket.destroy();
    signal?.addEventListener('abort', abort);
    let wasHeld = false;
    const read = frameReader();
    const finish = (outcome: Reply | Silence) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      if (kept && !kept.socket && !wasHeld && typeof outcome !== 'string') keep(socket, kept);
      else socket.destroy();
      resolve(outcome);
    };
    let timer = setTimeout(finish, timeoutMs, 'frozen');
    let isReplying = false;
    // Sent again, a call that was held would be held twice and outlast the host's deadline.
    let ifClosed: Silence = 'down';
    socket.on('data', (chunk) => {
      const start = isReplying ? 0 : chunk.findIndex((byte) => byte !== HEARTBEAT);
      wasHeld ||= start !== 0;
      if (start < 0) {
        clearTimeout(timer);
        timer = setTimeout(finish, HOOK_DEADLINE_SECONDS.blocking * 1000, 'frozen');
        ifClosed = 'frozen';
        return onHeartbeat?.();
      }
      isReplying = true;
      try {
        const frame = read(chunk.subarray(start));
        if (frame) finish(decodeReply(frame));
      } catch {
        finish('down');
      }
    });
    // EAGAIN is a full queue of connections that nobody accepts.
    socket.on('error', (error: NodeJS.ErrnoException) => finish(error.code === 'EAGAIN' ? 'frozen' : ifClosed));
    socket.on('close', () => finish(ifClosed));
    socket.write(encodeRequest(request));
  }).catch(() => 'down');
}
