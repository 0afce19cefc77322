import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';

export const random = (bytes = 12) => randomBytes(bytes).toString('hex');

/** A bot's message, as a person would see it. */
export interface Shown {
  id: string;
  chat: string;
  text: string;
  /** The part of it in which the service would find markup, links, mentions or commands. */
  live: string;
  buttons: { label: string; value: unknown }[];
}

export interface Saying {
  /** The id of the message that it answers. */
  target?: string;
  chat?: string;
  /** It is written before the person can have read the last message. */
  atOnce?: boolean;
}

/** A chat service on loopback, which holds its client to the documented protocol. */
export abstract class StandIn {
  abstract readonly kind: string;
  abstract readonly credentials: Record<string, string>;
  /** A direct chat, a group, and three people. */
  abstract readonly ids: Record<'direct' | 'group' | 'ada' | 'bo' | 'eve', string>;
  url = '';
  readonly shown: Shown[] = [];
  /** What the client did that the service's documents forbid. */
  readonly violations: string[] = [];
  /** How the next attempts to send or update a message fail. */
  readonly failures: (429 | 500)[] = [];
  protected readonly sockets = new WebSocketServer({ noServer: true });
  private limitedUntil = 0;
  private skew = 0;
  private server;

  /** With a key and a certificate, it speaks TLS. */
  async start(tls?: object) {
    this.server = (tls ? createSecureServer(tls) : createServer()).on('request', async (request, response) => {
      const body = JSON.parse((await text(request).catch(() => '')) || '{}');
      const [status, reply, headers] = await this.answer(request, body, response);
      response.writeHead(status, { 'content-type': 'application/json', ...headers });
      response.end(typeof reply === 'string' ? reply : JSON.stringify(reply));
    });
    this.server.on('upgrade', (request, socket, head) =>
      this.sockets.handleUpgrade(request, socket, head, (opened) => this.opened(opened, request)),
    );
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `${tls ? 'https' : 'http'}://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  get listeners(): number {
    return this.sockets.clients.size;
  }

  /** Cuts every connection without a word. */
  drop(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    this.server.closeAllConnections();
  }

  close(): void {
    this.server.close();
    this.drop();
  }

  abstract say(user: string, words: string, saying?: Saying): void;
  abstract press(user: string, message: Shown, button: number): void;
  abstract react(user: string, message: Shown, emoji: '👍' | '👎'): void;
  /** Delivers the last event again. */
  abstract redeliver(): void;
  protected abstract answer(request, body, response): Promise<[number, unknown, object?]> | [number, unknown, object?];
  protected opened(_socket, _request): void {}

  protected now(laterBy = 0): number {
    this.skew += laterBy;
    return Date.now() + this.skew;
  }

  protected timeOf({ atOnce }: Saying): number {
    return atOnce ? this.now() - 60_000 : this.now(5000);
  }

  /** A rate limit asks for one second. */
  protected nextFailure() {
    if (Date.now() < this.limitedUntil) this.violations.push('it did not wait after a 429');
    const failure = this.failures.shift();
    if (failure === 429) this.limitedUntil = Date.now() + 950;
    return failure;
  }

  protected keep(message: Shown): void {
    const earlier = this.shown.find(({ id }) => id === message.id);
    if (earlier) Object.assign(earlier, message);
    else this.shown.push(message);
  }
}
