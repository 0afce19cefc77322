// Parts of a tool's result whose text comes later. Each is screened when it is read.
import { isUtf8 } from 'node:buffer';
import { Readable } from 'node:stream';
import { CheckreinError } from '../client/errors.ts';

type Screen = (value: unknown) => Promise<unknown>;
type Piece = string | Uint8Array;

const MAX_HELD = 64 * 1024 * 1024;
const isPiece = (chunk: unknown): chunk is Piece => typeof chunk === 'string' || chunk instanceof Uint8Array;
/** A chunk may end within a character. */
const startsText = (piece: Piece) =>
  typeof piece === 'string' || [0, 1, 2, 3].some((cut) => isUtf8(piece.subarray(0, piece.length - cut)));

const joined = (pieces: Piece[]): Piece =>
  pieces.every((piece) => typeof piece === 'string')
    ? pieces.join('')
    : Buffer.concat(pieces.map((piece) => Buffer.from(piece)));

/** Objects pass one by one. Text is screened whole, since a secret or an injection may span its chunks. */
async function* screenedChunks(chunks: () => AsyncIterable<unknown>, screen: Screen): AsyncGenerator<unknown> {
  const held: Piece[] = [];
  let size = 0;
  let isBinary = false;
  async function* release() {
    if (held.length > 0) yield await screen(joined(held.splice(0)));
    size = 0;
  }
  async function* read() {
    try {
      yield* chunks();
    } catch (error) {
      throw await screen(error);
    }
  }
  for await (const chunk of read()) {
    if (!isPiece(chunk)) {
      yield* release();
      yield await screen(chunk);
      continue;
    }
    isBinary ||= size === 0 && !startsText(chunk);
    if (isBinary && typeof chunk !== 'string') yield chunk;
    else {
      held.push(chunk);
      size += chunk.length;
    }
    if (size > MAX_HELD)
      throw new CheckreinError(
        "A tool's stream has over 64 MB of text to screen. If no model reads it, set output: 'raw'.",
      );
  }
  yield* release();
}

const webStream = (stream: ReadableStream, screen: Screen) => ReadableStream.from(screenedChunks(() => stream, screen));

function screenedResponse(response: Response, screen: Screen): Response | undefined {
  const { body, status, statusText, url, redirected, type } = response;
  if (!body || response.bodyUsed) return undefined;
  const headers = new Headers(response.headers);
  headers.delete('content-length');
  const copy = new Response(webStream(body, screen) as ReadableStream<Uint8Array>, { status, statusText, headers });
  return Object.defineProperties(copy, {
    url: { value: url },
    redirected: { value: redirected },
    type: { value: type },
  });
}

/** What stands for a promise, a stream or a `Response`. Nothing is read from it until its reader asks. */
export function screenedLater(item: object, screen: Screen): unknown {
  if (item instanceof Response) return screenedResponse(item, screen);
  if (item instanceof ReadableStream) return webStream(item, screen);
  if (item instanceof Promise) {
    const screened = item.then(screen, async (error) => Promise.reject(await screen(error)));
    // Its owner may have handled the failure of the original already.
    screened.catch(() => {});
    return screened;
  }
  if (!(Symbol.asyncIterator in item)) return undefined;
  const chunks = screenedChunks(() => item as AsyncIterable<unknown>, screen);
  if (item instanceof Readable) return Readable.from(chunks, { objectMode: item.readableObjectMode });
  // An object with fields of its own, such as a page of an API's list, is screened by those.
  return Object.values(item).every((field) => typeof field === 'function') ? chunks : undefined;
}
