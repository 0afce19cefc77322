import { execFileSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { maskingStream } from '@checkrein/sdk/masking';

/** Node's own pipes to a child are sockets, on which a script's `> /dev/stderr` fails. */
function openPipe() {
  const folder = mkdtempSync(join(tmpdir(), 'checkrein-'));
  const path = join(folder, 'pipe');
  try {
    execFileSync('mkfifo', [path]);
    const reader = new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
    return { reader, fd: openSync(path, 'w') };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A descriptor whose bytes reach `to` with the secrets masked. `close` resolves once every writer has gone. */
export function maskedOutput(secrets: readonly string[], to: Writable) {
  const { reader, fd } = openPipe();
  // If our own reader has gone, as `head` does, the program finds its pipe closed.
  const relayed = pipeline(reader, maskingStream(secrets), to, { end: false }).catch(() => void reader.destroy());
  return {
    fd,
    close(): Promise<void> {
      closeSync(fd);
      return relayed;
    },
  };
}
