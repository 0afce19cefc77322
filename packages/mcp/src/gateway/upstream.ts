import { causeOf, type Fields, type Id, lineOf, type Message, parseLine, type Received } from './messages.ts';

/** A way to one server. */
export interface Channel {
  /** Rejects if the message could not be delivered. */
  send(sent: Received): Promise<void>;
  close(): Promise<void>;
}

interface ChannelEvents {
  line(line: string): void;
  /** No request that is under way will get its reply, but later ones may. */
  interrupted(why: string): void;
  /** `why` completes "The server …". */
  ended(why: string): void;
}

export type OpenChannel = (events: ChannelEvents) => Channel;

export interface UpstreamEvents {
  /** A request or a notification from the server. */
  initiated(received: Received): void;
  /** Something that is no protocol, or the reason why the server is gone. */
  said(text: string): void;
}

const OWN_REQUEST_MS = 60_000;
const CONNECTION_CLOSED = -32000;

/** The server behind the gateway. Every request gets exactly one reply, also when the server dies. */
export class Upstream {
  /** Set once the server is gone. */
  failure: string | undefined;
  readonly ended: Promise<void>;
  private readonly channel: Channel;
  private readonly waiting = new Map<Id, (reply: Received) => void>();
  private readonly ownPrefix = `checkrein-${Math.random().toString(36).slice(2)}-`;
  private ownRequests = 0;
  private isClosing = false;

  constructor(
    private readonly name: string,
    open: OpenChannel,
    private readonly events: UpstreamEvents,
  ) {
    let markEnded = () => {};
    this.ended = new Promise((resolve) => {
      markEnded = resolve;
    });
    this.channel = open({
      line: (line) => this.receive(line),
      interrupted: (why) => this.failAll(`The MCP server ${name} ${why}.`),
      ended: (why) => {
        if (this.failure) return;
        this.failure = `The MCP server ${name} ${why}.`;
        if (!this.isClosing) events.said(this.failure);
        this.failAll(this.failure);
        markEnded();
      },
    });
  }

  /** Sends a message. `onReply` is for a request. */
  send(sent: Received, onReply?: (reply: Received) => void): void {
    const id = onReply && sent.message.id;
    if (onReply && id !== undefined) this.waiting.set(id, onReply);
    if (this.failure) this.fail(id, this.failure);
    else
      this.channel
        .send(sent)
        .catch((error) => this.fail(id, `The request to the MCP server ${this.name} failed: ${causeOf(error)}`));
  }

  /** Drops the reply to a request that was cancelled. */
  forget(id: Id): void {
    this.waiting.delete(id);
  }

  /** A request of the gateway's own. */
  request(method: string, params: Fields): Promise<Message> {
    const message = { id: this.ownPrefix + this.ownRequests++, method, params };
    return new Promise((resolve) => {
      const late = () => this.fail(message.id, `The MCP server ${this.name} did not answer ${method}.`);
      const timer = setTimeout(late, OWN_REQUEST_MS);
      this.send({ message, line: lineOf(message) }, (reply) => {
        clearTimeout(timer);
        resolve(reply.message);
      });
    });
  }

  close(): Promise<void> {
    this.isClosing = true;
    return this.channel.close();
  }

  private receive(line: string): void {
    const all = parseLine(line);
    if (!all) this.events.said(line);
    for (const received of all ?? []) {
      if (received.message.method === undefined) this.settle(received);
      else this.events.initiated(received);
    }
  }

  /** A reply that nobody waits for goes nowhere: it could pose as the gateway's own list of tools. */
  private settle(reply: Received): void {
    const { id = '' } = reply.message;
    const onReply = this.waiting.get(id);
    this.waiting.delete(id);
    onReply?.(reply);
  }

  private failAll(text: string): void {
    for (const id of this.waiting.keys()) this.fail(id, text);
  }

  private fail(id: Id | undefined, text: string): void {
    const message = { id, error: { code: CONNECTION_CLOSED, message: text } };
    if (id !== undefined) this.settle({ message, line: lineOf(message) });
  }
}
