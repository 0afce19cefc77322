import type { Readable } from 'node:stream';

export type Id = string | number;
export type Fields = Record<string, unknown>;

/** The little that the gateway reads of a JSON-RPC message. */
export interface Message {
  id?: Id;
  method?: string;
  params?: Fields;
  result?: Fields;
  error?: { code: number; message: string };
}

/** A message with its own text, which is what gets passed on: parsing would round large numbers. */
export interface Received {
  message: Message;
  line: string;
}

export const ERROR = { parse: -32700, invalidParams: -32602, internal: -32603 };
const MAX_LINE = 128 * 1024 * 1024;

export const lineOf = (message: Message): string => JSON.stringify({ jsonrpc: '2.0', ...message });

const STRING_OR_LONG_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]{15,}/gi;

/** The line for a message that was made from `original`, whose large numbers it keeps to the digit. */
export function changedLine(message: Message, original: string): string {
  if (!/[:,[]\s*-?[\d.]{16}/.test(original)) return lineOf(message);
  const exact = new Map<number, string[]>();
  for (const token of (original.match(STRING_OR_LONG_NUMBER) ?? []).reverse()) {
    if (!token.startsWith('"')) exact.get(Number(token))?.push(token) ?? exact.set(Number(token), [token]);
  }
  return lineOf(message).replace(STRING_OR_LONG_NUMBER, (token) => exact.get(Number(token))?.pop() ?? token);
}

export const causeOf = (error: unknown): string =>
  error instanceof Error
    ? [error.message, ...(error.cause instanceof Error ? [causeOf(error.cause)] : [])].join(': ')
    : String(error);

const isMessage = (value: unknown): value is Message =>
  typeof value === 'object' &&
  value !== null &&
  ('method' in value ? typeof value.method === 'string' : 'result' in value || 'error' in value);

/** The messages in a line, or nothing if it is not JSON-RPC. A batch is taken apart, so each part is checked. */
export function parseLine(line: string): Received[] | undefined {
  try {
    const value: unknown = JSON.parse(line);
    if (!Array.isArray(value)) return isMessage(value) ? [{ message: value, line }] : undefined;
    return value.every(isMessage) ? value.map((message) => ({ message, line: JSON.stringify(message) })) : undefined;
  } catch {
    return undefined;
  }
}

/** Calls `take` with each line that is not empty. A line past the limit ends the stream with an error. */
export function readLines(stream: Readable, take: (line: string) => void): void {
  let start = '';
  const finish = (rest: string) => {
    // Some readers end a line at a carriage return, and would find messages in it that were never checked.
    const line = (start + rest).replaceAll('\r', ' ').trim();
    start = '';
    if (line) take(line);
  };
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    const pieces = chunk.split('\n');
    const open = pieces.pop();
    pieces.forEach(finish);
    start += open;
    if (start.length > MAX_LINE) stream.destroy(new Error(`a message is larger than ${MAX_LINE / 2 ** 20} MB`));
  });
  stream.on('end', () => finish(''));
}
