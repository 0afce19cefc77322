// A browser opens six connections to a host at most, so one tab reads the event stream and passes it on to the rest.
import { createParser } from 'eventsource-parser';
import { send } from './client.ts';

export interface LiveEvent {
  /** The server's name for it, or `disconnected`. */
  name: string;
  data?: unknown;
}

const NAME = 'checkrein.stream';
const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 3000;
/** The server sends a comment every 15 seconds. */
const SILENCE_MS = 45_000;

async function readOnce(emit: (event: LiveEvent) => void, signal: AbortSignal): Promise<void> {
  const { body } = await send('GET', '/api/stream?pulse=true', undefined, signal);
  const reader = (body as NonNullable<typeof body>).pipeThrough(new TextDecoderStream()).getReader();
  const parser = createParser({ onEvent: ({ event = '', data }) => emit({ name: event, data: JSON.parse(data) }) });
  for (;;) {
    const silence = setTimeout(() => reader.cancel(), SILENCE_MS);
    const { value, done } = await reader.read().finally(() => clearTimeout(silence));
    if (done) return;
    parser.feed(value);
  }
}

async function keepReading(emit: (event: LiveEvent) => void, signal: AbortSignal): Promise<void> {
  for (let failures = 0; !signal.aborted; ) {
    try {
      await readOnce(emit, signal);
      failures = 0;
    } catch {
      if (signal.aborted) return;
      failures++;
      emit({ name: 'disconnected' });
    }
    await new Promise((resolve) => setTimeout(resolve, Math.min(FIRST_RETRY_MS * 2 ** failures, MAX_RETRY_MS)));
  }
}

/** Hears every event until the returned function is called. The tab in view takes the reading over, as it is never frozen. */
export function followEvents(hear: (event: LiveEvent) => void): () => void {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = ({ data }) => hear(data);
  const emit = (event: LiveEvent) => {
    hear(event);
    channel.postMessage(event);
  };
  let turn = new AbortController();

  function queueUp(steal: boolean): void {
    turn.abort();
    turn = new AbortController();
    const { signal } = turn;
    const read = () => keepReading(emit, signal);
    // Plain HTTP off loopback has no locks. There the tabs in view read.
    if (!navigator.locks) return void (document.hidden || read());
    navigator.locks.request(NAME, steal ? { steal } : { signal }, read).catch(() => signal.aborted || queueUp(false));
  }
  const onVisibility = () => void ((document.hidden && navigator.locks) || queueUp(true));

  // A new tab reads too, if only for a moment: a connection starts with the present pulse.
  queueUp(true);
  document.addEventListener('visibilitychange', onVisibility);
  return () => {
    document.removeEventListener('visibilitychange', onVisibility);
    turn.abort();
    channel.close();
  };
}
