import { fstatSync, ftruncateSync, writeSync } from 'node:fs';
import { redact } from '@checkrein/hooks-core';

const STDERR = 2;
const MAX_LOG_BYTES = 1024 * 1024;
const MAX_LINE = 4096;

/** Writes to standard error, which is the log file, and starts that afresh when it is full. It never throws. */
export function log(what: unknown): void {
  const text = redact(what instanceof Error ? (what.stack ?? what.message) : String(what));
  try {
    if (fstatSync(STDERR).size > MAX_LOG_BYTES) ftruncateSync(STDERR);
    writeSync(STDERR, `${new Date().toISOString()} ${text.slice(0, MAX_LINE)}\n`);
  } catch {
    // A full disk must not end the daemon.
  }
}
