import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import {
  decodeRequest,
  encodeReply,
  frameReader,
  HEARTBEAT,
  HOOK_DEADLINE_SECONDS,
  type Reply,
  type Request,
  SOCKET_NAME,
} from '@checkrein/sdk/local';
import { statOf } from '@checkrein/sdk/world';
import type { Hold } from '../approvals/hook-inbox.ts';
import { log } from './log.ts';

const MAX_CONNECTIONS = 1024;
const HEARTBEAT_MS = 2000;

/** Serves the socket in the working folder. A relative name fits a socket address however long the folder's is. */
export class SocketServer {
  private server: Server | undefined;
  private inode: number | undefined;
  /** When each connection whose request is still incomplete was opened. */
  private readonly unfinished = new Map<Socket, number>();
  private readonly holds = new Set<AbortController>();
  private mayHold = true;

  constructor(private readonly answer: (request: Request, hold: Hold) => Promise<Reply>) {}

  /** Only the elected daemon may call this, as it removes whatever has the socket's name. */
  async listen(): Promise<void> {
    this.close();
    rmSync(SOCKET_NAME, { force: true });
    this.server = createServer({ allowHalfOpen: true }, (socket) => this.serve(socket));
    this.server.maxConnections = MAX_CONNECTIONS;
    await once(this.server.listen(SOCKET_NAME), 'listening');
    this.server.on('error', log);
    this.inode = statOf(SOCKET_NAME)?.ino;
  }

  /** Listens again if the socket file is gone, and drops clients that never finished their request. */
  async mend(): Promise<void> {
    const cutoff = performance.now() - HOOK_DEADLINE_SECONDS.blocking * 1000;
    for (const [socket, opened] of this.unfinished) if (opened < cutoff) socket.destroy();
    if (this.server && statOf(SOCKET_NAME)?.ino !== this.inode) await this.listen();
  }

  /** Takes no more connections. Open ones are still answered. */
  close(): void {
    this.server?.close();
    this.server = undefined;
  }

  /** Has each held call answered now, and holds no more. */
  endHolds(): void {
    this.mayHold = false;
    for (const hold of this.holds) hold.abort();
  }

  private hold(socket: Socket): AbortSignal {
    if (!this.mayHold || socket.destroyed) return AbortSignal.abort();
    const hold = new AbortController();
    const beat = () => socket.write(Buffer.of(HEARTBEAT));
    const timer = setInterval(beat, HEARTBEAT_MS);
    this.holds.add(hold);
    // Only a write tells a client that has left from one that has merely finished sending.
    socket.on('end', beat).on('close', () => {
      clearInterval(timer);
      this.holds.delete(hold);
      hold.abort();
    });
    beat();
    return hold.signal;
  }

  private serve(socket: Socket): void {
    let read = frameReader();
    const drop = () => socket.destroy();
    this.unfinished.set(socket, performance.now());
    socket.on('error', drop);
    socket.on('end', () => this.unfinished.has(socket) && drop());
    socket.on('close', () => this.unfinished.delete(socket));
    socket.on('data', async (chunk) => {
      try {
        const frame = read(chunk);
        if (!frame || !this.unfinished.delete(socket)) return;
        const request = decodeRequest(frame);
        // A gateway asks again and again, so it keeps its connection, unless heartbeats have begun on it.
        let isKept = request.words[0] === 'gateway';
        const reply = await this.answer(request, () => {
          isKept = false;
          return this.hold(socket);
        });
        if (isKept && socket.readable) {
          read = frameReader();
          this.unfinished.set(socket, performance.now());
          socket.write(encodeReply(reply));
          return;
        }
        // Destroyed within a write's callback, a socket builds an error that nobody reads.
        socket.write(encodeReply(reply), () => process.nextTick(drop));
      } catch (error) {
        log(error);
        drop();
      }
    });
  }
}
