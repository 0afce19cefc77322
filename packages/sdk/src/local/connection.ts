import { connect, type Socket } from 'node:net';
import { SOCKET_NAME, type StateLayout } from './layout.ts';
import { decodeReply, encodeRequest, frameReader, type Reply, type Request } from './protocol.ts';

/** `down`: nothing listens, or it ended before it answered. `frozen`: it listens but does not answer. */
export type Silence = 'down' | 'frozen';

const MAX_SOCKET_PATH_BYTES = 100;

function open(layout: StateLayout): Socket {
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

/** Sends one request to the local daemon. It never rejects. */
export function askDaemon(layout: StateLayout, request: Request, timeoutMs: number): Promise<Reply | Silence> {
  return new Promise<Reply | Silence>((resolve) => {
    const socket = open(layout);
    const read = frameReader();
    const finish = (outcome: Reply | Silence) => {
      clearTimeout(timer);
      socket.destroy();
      resolve(outcome);
    };
    const timer = setTimeout(finish, timeoutMs, 'frozen');
    socket.on('data', (chunk) => {
      try {
        const frame = read(chunk);
        if (frame) finish(decodeReply(frame));
      } catch {
        finish('down');
      }
    });
    // EAGAIN is a full queue of connections that nobody accepts.
    socket.on('error', (error: NodeJS.ErrnoException) => finish(error.code === 'EAGAIN' ? 'frozen' : 'down'));
    socket.on('close', () => finish('down'));
    socket.write(encodeRequest(request));
  }).catch(() => 'down');
}
