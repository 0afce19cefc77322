import { closeSync, openSync, readSync } from 'node:fs';
import type { Policy } from '@checkrein/hooks-core';
import { type Account, countResponse, hasBudget, readingOf, type SessionState } from '@checkrein/hooks-core/session';
import { statOf } from '@checkrein/sdk/world';

/** A longer backlog is caught up over the next calls, so that no hook waits long. */
const MAX_BYTES = 16 * 1024 * 1024;
const NEWLINE = 10;

interface Books {
  policy: Policy;
  day: { id: string; account: Account };
}

function bytesAt(path: string, offset: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  const file = openSync(path, 'r');
  try {
    return buffer.subarray(0, readSync(file, buffer, 0, length, offset));
  } finally {
    closeSync(file);
  }
}

/**
 * Counts the responses that a transcript has gained, if there is a budget. It does not yield,
 * so that two hooks at once cannot count one line twice.
 */
export function readUsage(path: string, state: SessionState, { policy, day }: Books): void {
  const stat = hasBudget(policy) ? statOf(path) : undefined;
  if (!stat?.isFile()) return;
  const reading = readingOf(state, path);
  const size = Number(stat.size);
  // A file that has shrunk was rewritten, and what it still holds was counted.
  reading.offset = Math.min(reading.offset, size);
  if (reading.offset === size) return;
  const bytes = bytesAt(path, reading.offset, Math.min(size - reading.offset, MAX_BYTES));
  // The host may be in the middle of the last line. A line that fills the whole read is skipped.
  const end = bytes.lastIndexOf(NEWLINE) + 1 || (bytes.length === MAX_BYTES ? MAX_BYTES : 0);
  reading.offset += end;
  for (const line of bytes.toString('utf8', 0, end).split('\n'))
    countResponse(line, reading, state.account, day, policy);
}
