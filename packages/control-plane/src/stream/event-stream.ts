import type { EventBus, NumberedEvent } from '../workspaces/event-bus.ts';

const HEARTBEAT_MS = 15_000;
const LIFETIME_MS = 30 * 60_000;
/** A reader that falls this far behind is dropped. It can come back with `Last-Event-ID`. */
const MAX_BACKLOG_BYTES = 4 * 1024 * 1024;

interface Subscription {
  /** The last event that the reader has. */
  after: number | undefined;
  /** Each ends the stream. */
  signals: AbortSignal[];
  /** Asked with each heartbeat. */
  mayGoOn(): Promise<boolean>;
  onEnd(): void;
}

let latest: { event: NumberedEvent; frame: Buffer } | undefined;

/** Every reader gets the same event in turn, so it is encoded once. */
function frameOf(event: NumberedEvent): Buffer {
  if (latest?.event !== event) {
    latest = {
      event,
      frame: Buffer.from(`id: ${event.id}\nevent: ${event.name}\ndata: ${JSON.stringify(event.data)}\n\n`),
    };
  }
  return latest.frame;
}

/** A workspace's events as server-sent events. */
export function eventStream(bus: EventBus, { after, signals, mayGoOn, onEnd }: Subscription): ReadableStream<Buffer> {
  let release = () => {};

  function start(controller: ReadableStreamDefaultController<Buffer>): void {
    let isOpen = true;
    const end = () => {
      if (isOpen) controller.close();
      release();
    };
    const send = (frame: Buffer) => {
      if ((controller.desiredSize ?? 0) > 0) return controller.enqueue(frame);
      release();
      controller.error(new Error('a reader of the event stream fell too far behind'));
    };
    const beat = (allowed: boolean) => (allowed && isOpen ? send(Buffer.from(': heartbeat\n\n')) : end());

    // Its id lets a reader that has seen nothing else resume from here.
    const missed = after === undefined ? [] : bus.since(after);
    if (after !== undefined && after < bus.horizon) missed.unshift({ id: bus.horizon, name: 'resync', data: {} });
    const data = { status: 'ok' };
    for (const event of [{ id: after ?? bus.lastId, name: 'connected', data }, ...missed])
      controller.enqueue(frameOf(event));
    const unsubscribe = bus.follow((event) => send(frameOf(event)));
    const heartbeat = setInterval(() => mayGoOn().then(beat, end), HEARTBEAT_MS);
    const lifetime = setTimeout(end, LIFETIME_MS);
    release = () => {
      if (!isOpen) return;
      isOpen = false;
      unsubscribe();
      clearInterval(heartbeat);
      clearTimeout(lifetime);
      for (const signal of signals) signal.removeEventListener('abort', end);
      onEnd();
    };
    for (const signal of signals) signal.addEventListener('abort', end);
    if (signals.some((signal) => signal.aborted)) end();
  }

  return new ReadableStream(
    { start, cancel: () => release() },
    { highWaterMark: MAX_BACKLOG_BYTES, size: (frame) => frame.length },
  );
}
