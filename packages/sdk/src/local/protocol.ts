/**
 * One request and one reply per connection, each behind its length as four big-endian bytes.
 * A request is a line of space-separated words, then a body. A reply is an exit code byte, the length of
 * standard output, standard output and standard error. The relay speaks the same in Perl.
 */
export const PROTOCOL_VERSION = 1;

/** The largest hook payload that is judged. Clients send one byte more to show that theirs was larger. */
export const MAX_PAYLOAD_BYTES = 8 * 1024 * 1024;

/** When the guard itself fails, a `blocking` event is denied, an `output` is withheld, and a `passive` one goes on. */
export type HookMode = 'blocking' | 'output' | 'passive';

/** How long a hook waits for the daemon. The timeout in the host's config must be longer. */
export const HOOK_DEADLINE_SECONDS: Record<HookMode, number> = { blocking: 10, output: 10, passive: 3 };

/** While the daemon holds a call it sends this byte, with which no frame starts. Each one restarts the deadline. */
export const HEARTBEAT = 0xff;

export const NO_ANSWER_MESSAGE =
  'Checkrein denied this call because its guard did not answer. ' +
  'To recover, run "checkrein daemon stop" in your own terminal and retry; if that fails, run "checkrein doctor".';

/** Not every host lets a failed hook withhold an output. Those that do not still show this. */
export const UNCHECKED_OUTPUT_MESSAGE =
  'The call ran, but Checkrein could not check its output for secrets. ' +
  'Ask for less output at a time. If this goes on, tell the user to run "checkrein doctor".';

export interface Request {
  /** `hook HOST MODE [SCOPE]`, `gateway VERB`, `status` or `stop`. */
  words: string[];
  body: Buffer;
}

export interface Reply {
  exitCode: number;
  stdout: string;
  stderr: string;
}

/** The reply when the guard gave no answer, or failed with `error`. Exit code 2 denies on every host. */
export function failureReply(mode: HookMode, error?: unknown): Reply {
  if (mode === 'output')
    return { exitCode: 2, stdout: '', stderr: `${UNCHECKED_OUTPUT_MESSAGE}${error ? ` (${error})` : ''}\n` };
  const message = error
    ? `Checkrein denied this call because its guard failed (${error}). To recover, run "checkrein doctor".`
    : NO_ANSWER_MESSAGE;
  return mode === 'passive'
    ? { exitCode: 0, stdout: '', stderr: '' }
    : { exitCode: 2, stdout: '', stderr: `${message}\n` };
}

const LENGTH_BYTES = 4;

function withLength(...parts: Buffer[]): Buffer {
  const framed = Buffer.concat([Buffer.alloc(LENGTH_BYTES), ...parts]);
  framed.writeUInt32BE(framed.length - LENGTH_BYTES);
  return framed;
}

export const encodeRequest = ({ words, body }: Request): Buffer =>
  withLength(Buffer.from(`${words.join(' ')}\n`), body);

export function decodeRequest(frame: Buffer): Request {
  const end = frame.indexOf('\n');
  return { words: frame.toString('utf8', 0, end).split(' '), body: frame.subarray(end + 1) };
}

export const encodeReply = ({ exitCode, stdout, stderr }: Reply): Buffer =>
  withLength(Buffer.of(exitCode), withLength(Buffer.from(stdout)), Buffer.from(stderr));

export function decodeReply(frame: Buffer): Reply {
  const start = 1 + LENGTH_BYTES;
  const end = start + frame.readUInt32BE(1);
  return {
    exitCode: frame.readUInt8(0),
    stdout: frame.toString('utf8', start, end),
    stderr: frame.toString('utf8', end),
  };
}

const MAX_FRAME_BYTES = MAX_PAYLOAD_BYTES + 1024;

/** Returns a function that takes chunks and gives the frame once it is whole. It throws on an oversized one. */
export function frameReader(): (chunk: Buffer) => Buffer | undefined {
  let start: Buffer = Buffer.alloc(0);
  let frame: Buffer | undefined;
  let filled = 0;
  return (chunk) => {
    if (frame) {
      filled += chunk.copy(frame, filled);
      return filled === frame.length ? frame : undefined;
    }
    start = start.length === 0 ? chunk : Buffer.concat([start, chunk]);
    if (start.length < LENGTH_BYTES) return undefined;
    const length = start.readUInt32BE();
    if (length > MAX_FRAME_BYTES) throw new Error(`a message of ${length} bytes is past the limit`);
    if (start.length >= LENGTH_BYTES + length) return start.subarray(LENGTH_BYTES, LENGTH_BYTES + length);
    frame = Buffer.allocUnsafe(length);
    filled = start.copy(frame, 0, LENGTH_BYTES);
    return undefined;
  };
}

/** Sessions that start like this are the self-test's. Nobody is asked about their calls, and they do not count as use. */
export const SELF_TEST_SESSION = 'checkrein-self-test-';
