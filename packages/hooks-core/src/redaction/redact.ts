import type { Span } from '../effects/effect.ts';
import { CONTEXT_FORMATS } from './context-formats.ts';
import { isPlaceholder } from './placeholder.ts';
import { ANY_TOKEN, PROVIDER_FORMATS } from './provider-formats.ts';
import type { SecretFormat } from './secret-format.ts';
import { createSpanStream, replaceSpans, type TextStream, wholeLines } from './span-stream.ts';

/** Where two formats find the same secret, the earlier one names it. */
export const SECRET_FORMATS: readonly SecretFormat[] = [...PROVIDER_FORMATS, ...CONTEXT_FORMATS];

export interface Redaction {
  text: string;
  /** Where a span of the original lies in `text`. An end that falls inside a secret takes in its whole marker. */
  mapSpan(span: Span): Span;
  /** Redacts text made from the original, in which a secret may have lost its quotes or the name before it. */
  redactDerived(text: string): string;
}

export interface Secret extends Span {
  /** The name of its format. */
  id: string;
}

/** Shorter secrets occur in other text by chance. */
const MIN_TRACED_LENGTH = 4;
const MAX_TRACED_SECRETS = 64;

const MARKER = /(\[REDACTED:[\w-]+\])/;

export const markerFor = (id: string): string => `[REDACTED:${id}]`;

const marked = (_: string, { id }: Secret) => markerFor(id);

function lastCapture(match: RegExpExecArray): string {
  let group = match.length - 1;
  while (match[group] === undefined) group--;
  return match[group] ?? '';
}

/** In order, with overlapping ones joined. */
export function findSecrets(text: string): Secret[] {
  const found: Secret[] = [];
  const mayHoldToken = ANY_TOKEN.test(text);
  for (const { id, shape, pattern, accepts } of SECRET_FORMATS) {
    if (shape && !mayHoldToken) continue;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const secret = lastCapture(match);
      if (isPlaceholder(secret) || accepts?.(secret, match) === false) continue;
      found.push({ start: pattern.lastIndex - secret.length, end: pattern.lastIndex, id });
    }
  }
  const secrets: Secret[] = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const previous = secrets.at(-1);
    if (previous && secret.start < previous.end) previous.end = Math.max(previous.end, secret.end);
    else secrets.push(secret);
  }
  return secrets;
}

function mapOffset(secrets: readonly Secret[], offset: number, side: keyof Span): number {
  let shift = 0;
  for (const { start, end, id } of secrets) {
    if (offset <= start) break;
    const marker = markerFor(id);
    if (offset < end) return start + shift + (side === 'end' ? marker.length : 0);
    shift += marker.length - (end - start);
  }
  return offset + shift;
}

function hideCopies(text: string, original: string, secrets: readonly Secret[]): string {
  let hidden = text;
  for (const { start, end, id } of secrets.slice(0, MAX_TRACED_SECRETS)) {
    const secret = original.slice(start, end);
    if (secret.length < MIN_TRACED_LENGTH || !hidden.includes(secret)) continue;
    const parts = hidden.split(MARKER);
    hidden = parts.map((part) => (MARKER.test(part) ? part : part.replaceAll(secret, markerFor(id)))).join('');
  }
  return hidden;
}

/** Like `redact`, for a text that findings point into. */
export function redactWithSpans(original: string): Redaction {
  const secrets = findSecrets(original);
  return {
    text: replaceSpans(original, secrets, marked),
    mapSpan: ({ start, end }) => ({ start: mapOffset(secrets, start, 'start'), end: mapOffset(secrets, end, 'end') }),
    redactDerived: (derived) => redact(hideCopies(derived, original, secrets)),
  };
}

/** Replaces each secret in `text` with a marker such as `[REDACTED:github-token]`. */
export const redact = (text: string): string => redactWithSpans(text).text;

/** How much of a stream's text is final as to secrets: its whole lines, short of a private key that is still open. */
export function settledSecrets(text: string): number {
  const lines = text.slice(0, wholeLines(text));
  const key = lines.lastIndexOf('-----BEGIN ');
  return key === -1 || lines.includes('-----END ', key) ? lines.length : wholeLines(lines.slice(0, key));
}

/** `redact` for a text that arrives in pieces. */
export const createRedactor = (): TextStream =>
  createSpanStream({ find: findSecrets, replace: marked, settled: settledSecrets });
