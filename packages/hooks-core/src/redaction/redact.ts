import type { Span } from '../effects/effect.ts';
import { findSecrets } from './find-secrets.ts';
import { settledSecrets } from './private-key.ts';
import type { Secret } from './secret-format.ts';
import { createSpanStream, replaceSpans, type TextStream } from './span-stream.ts';

export { findSecrets, type Secret };

export interface Redaction {
  text: string;
  /** Where a span of the original lies in `text`. An end that falls inside a secret takes in its whole marker. */
  mapSpan(span: Span): Span;
  /** Redacts text made from the original, in which a secret may have lost its quotes or the name before it. */
  redactDerived(text: string): string;
}

/** Shorter secrets occur in other text by chance. */
const MIN_TRACED_LENGTH = 4;
const MAX_TRACED_SECRETS = 64;

const MARKER = /(\[REDACTED:[\w-]+\])/;

export const markerFor = (id: string): string => `[REDACTED:${id}]`;

const marked = (_: string, { id }: Secret) => markerFor(id);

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
export const redact = (text: string): string => replaceSpans(text, findSecrets(text), marked);

/** `redact` for a text that arrives in pieces. */
export const createRedactor = (): TextStream =>
  createSpanStream({ find: findSecrets, replace: marked, settled: settledSecrets });
