import { appendFileSync, closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { redact } from '@checkrein/hooks-core';
import { writeFileSync } from 'atomically';
import { lock } from 'proper-lockfile';
import type { AuditEntry } from './audit-entry.ts';
import type { EvidenceOptions } from './evidence.ts';

const MAX_TEXT = 2000;
/** Redaction looks past the cut, so that a secret across it is still known for one. */
const MAX_SCANNED = 8192;
/** About three seconds. A live holder needs a millisecond or two. */
const RETRIES = { retries: 100, factor: 1.3, minTimeout: 2, maxTimeout: 35, randomize: true };

function lineOf(entry: AuditEntry, key: string | undefined): string {
  const mask = (text: string) => redact((key ? text.replaceAll(key, '[REDACTED:key]') : text).slice(0, MAX_SCANNED));
  return `${JSON.stringify(entry, (_, value) => (typeof value === 'string' ? mask(value).slice(0, MAX_TEXT) : value))}\n`;
}

/** A line that a crash cut short must not swallow the next one. */
function addLine(path: string, line: string): void {
  const file = openSync(path, 'a+', 0o600);
  try {
    const last = Buffer.from('\n');
    readSync(file, last, 0, 1, Math.max(0, fstatSync(file).size - 1));
    appendFileSync(file, last.toString() === '\n' ? line : `\n${line}`);
  } finally {
    closeSync(file);
  }
}

function keepLast(path: string, count: number): void {
  const lines = readFileSync(path, 'utf8').split('\n').filter(Boolean);
  if (lines.length > count) writeFileSync(path, `${lines.slice(-count).join('\n')}\n`);
}

/** Appends a redacted entry. If a dead server's lock is not stale yet, the line is still added, and only the cap waits. */
export async function appendEntry(path: string, entry: AuditEntry, options: EvidenceOptions, key?: string) {
  const line = lineOf(entry, key);
  const locking = { stale: options.staleMs, realpath: false, retries: RETRIES, onCompromised() {} };
  const release = await lock(path, locking).catch(() => undefined);
  try {
    addLine(path, line);
    if (release && options.maxEntries) keepLast(path, options.maxEntries);
  } finally {
    await release?.();
  }
}
