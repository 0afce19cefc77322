import type { IncomingMessage } from 'node:http';
import type { EventSourceMessage } from 'eventsource-parser';
import { ConnectionError } from '../errors.ts';
import { backOff, isPassing, MAX_WAIT_FAILURES } from '../transport.ts';
import { Resource } from './resource.ts';

export interface StreamEvent {
  id: string | undefined;
  /** Such as `action.updated`. Each connection starts with `connected`. */
  name: string;
  data: unknown;
}

/** The server sends a comment every 15 seconds. */
const SILENCE_MS = 45_000;

async function* eventsIn(reply: IncomingMessage): AsyncGenerator<StreamEvent> {
  const { createParser } = await import('eventsource-parser');
  const parsed: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => parsed.push(message) });
  try {
    for await (const text of reply.setEncoding('utf8').setTimeout(SILENCE_MS, () => reply.destroy())) {
      parser.feed(text);
      for (const { id, event = 'message', data } of parsed.splice(0)) yield { id, name: event, data: JSON.parse(data) };
    }
  } catch (cause) {
    throw new ConnectionError('The event stream broke off', true, { cause });
  }
}

export class Events extends Resource {
  /** The workspace's events, until the loop is left or the signal aborts. It reconnects from the last event seen. */
  async *follow({ after, signal }: { after?: string; signal?: AbortSignal } = {}): AsyncGenerator<StreamEvent> {
    let lastEventId = after;
    for (let failures = 0; ; failures++) {
      let failure: unknown;
      try {
        const request = { method: 'GET', path: '/api/stream', query: { lastEventId }, signal, maxRetries: 0 } as const;
        for await (const event of eventsIn(await this.transport.send(request, async (reply) => reply))) {
          failures = 0;
          lastEventId = event.id ?? lastEventId;
          yield event;
        }
      } catch (error) {
        signal?.throwIfAborted();
        if (!isPassing(error) || failures >= MAX_WAIT_FAILURES) throw error;
        failure = error;
      }
      await backOff(failure, failures, signal);
    }
  }
}
