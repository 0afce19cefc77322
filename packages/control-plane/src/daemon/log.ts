import { fstatSync, ftruncateSync, writeSync } from 'node:fs';
import { redact } from '@checkrein/hooks-core';

const STDERR = 2;
const MAX_LOG_BYTES = 1024 * 1024;
const MAX_LINE = 4096;

type Level = 'info' | 'warn' | 'error';
type Fields = Record<string, string | number | boolean | undefined>;

let isJson = false;

/** Makes each line a JSON object. The log is then the operator's to rotate. */
export function logAsJson(): void {
  isJson = true;
  // The HTTP library reports a broken stream here, over several lines and unredacted.
  console.error = log;
  console.info = (what) => logEvent('info', String(what));
}

const safe = (text: string) => redact(text).slice(0, MAX_LINE);

/** Writes to standard error, which is a daemon's log file, and starts that afresh when it is full. It never throws. */
export function logEvent(level: Level, message: string, fields: Fields = {}): void {
  const time = new Date().toISOString();
  try {
    if (isJson) {
      const line = JSON.stringify({ time, level, message, ...fields }, (_, value) =>
        typeof value === 'string' ? safe(value) : value,
      );
      writeSync(STDERR, `${line}\n`);
      return;
    }
    if (fstatSync(STDERR).size > MAX_LOG_BYTES) ftruncateSync(STDERR);
    writeSync(STDERR, `${time} ${safe(String(fields.stack ?? message))}\n`);
  } catch {
    // A full disk must not end the daemon.
  }
}

export function log(what: unknown): void {
  if (what instanceof Error) logEvent('error', what.message, { stack: what.stack });
  else logEvent('warn', String(what));
}
