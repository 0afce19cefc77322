// Opening a standard stream loads Node's stream and network modules, which takes longer than judging a command.
import { fstatSync, writeSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';

/** Stands for a stream, and opens it at the first use of anything but its shortcuts. */
function openedOnUse<Stream extends object>(open: () => Stream, shortcutsOf = (_opened: () => Stream) => ({})): Stream {
  let stream: Stream | undefined;
  const opened = () => (stream ??= open());
  const shortcuts = shortcutsOf(opened);
  return new Proxy({} as Stream, {
    has: (_, key) => key in opened(),
    get(_, key) {
      if (!stream && Object.hasOwn(shortcuts, key)) return Reflect.get(shortcuts, key);
      const value = Reflect.get(opened(), key);
      return typeof value === 'function' ? value.bind(stream) : value;
    },
  });
}

/** How many bytes the descriptor took at once. A full or closed pipe is left to the stream. */
function writeNow(descriptor: number, bytes: Buffer): number {
  try {
    return writeSync(descriptor, bytes);
  } catch {
    return 0;
  }
}

export function standardOutput(name: 'stdout' | 'stderr'): Writable & Partial<NodeJS.WriteStream> {
  const descriptor = name === 'stdout' ? 1 : 2;
  // A reader that leaves early, as in `checkrein log | head`, must not stop the work or change the exit code.
  const open = () =>
    process[name].on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  if (fstatSync(descriptor).isCharacterDevice()) return open();

  return openedOnUse(open, (opened) => ({
    isTTY: false,
    write(chunk: string | Buffer, done?: () => void) {
      if (done) return opened().write(chunk, done);
      const bytes = Buffer.from(chunk);
      const rest = bytes.subarray(writeNow(descriptor, bytes));
      return rest.length === 0 || opened().write(rest);
    },
  }));
}

export const standardInput = (): Readable =>
  fstatSync(0).isCharacterDevice() ? process.stdin : openedOnUse(() => process.stdin);
