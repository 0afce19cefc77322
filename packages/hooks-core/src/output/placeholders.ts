import { finish, type Steps } from '../long-text/steps.ts';
import { findingSecrets } from '../redaction/find-secrets.ts';
import { markerFor, type Secret } from '../redaction/redact.ts';
import { replaceSpans } from '../redaction/span-stream.ts';
import { hashOf } from '../session/fingerprint.ts';

/** A hash in hex under a key that the agent does not know. */
type KeyedHash = (text: string) => string;

/** Whatever holds a placeholder holds this, also where a shell escapes the bracket. */
const PLACEHOLDER_SIGN = 'REDACTED:';

/** Whether a text, or its bytes, may hold a placeholder or what an agent shortens one to. */
export const mayHoldMarker = (text: { includes(part: string): boolean }): boolean =>
  text.includes('REDACTED') || text.includes('redacted');

const PLACEHOLDER = /\[REDACTED:[\w-]{1,64}-([\da-f]{12})\]/g;
const ESCAPED = /REDACTED:[\w\\-]{1,80}-([\da-f]{12})\b/g;
/** What tools put before a line: its number, a diff's sign, an indent. */
const MARGIN = String.raw`[ \t]{0,64}(?:\d{1,9}[:\t|→-] ?|[+-](?=-{5}[A-Z]))?`;
const LINE = new RegExp(String.raw`^(${MARGIN})(\S[^\r\n]*)`, 'gm');
/** An agent has to pass these back to get the next page, and they open nothing. */
const CURSOR = /(?:page|next|continuation|pagination|cursor|sync|skip|delta|progress)[_-]?token[\\"' :=]{0,8}$/i;

export const isCursorName = (name: string): boolean => CURSOR.test(name);

export function* findingSecretsToMask(text: string): Steps<Secret[]> {
  return (yield* findingSecrets(text)).filter(
    ({ id, start }) => id !== 'secret' || !CURSOR.test(text.slice(Math.max(0, start - 40), start)),
  );
}

export const secretsToMask = (text: string): Secret[] => finish(findingSecretsToMask(text));

/**
 * A placeholder names its secret by a keyed hash, so nothing has to be stored: the file that still holds
 * the secret can be searched for it. Its last digits tell it from text that only looks like one.
 */
export class Placeholders {
  constructor(readonly hash: KeyedHash) {}

  /** A secret of several lines gets one for each, so that line numbers stay right. */
  mask(secret: string, kind: string, note?: (tag: string, piece: string) => void): string {
    const one = (piece: string) => {
      const name = this.hash(piece).slice(0, 8);
      const tag = name + checkDigits(name);
      note?.(tag, piece);
      return markerFor(`${kind}-${tag}`);
    };
    return secret.includes('\n') ? secret.replace(LINE, (_, margin, line) => margin + one(line)) : one(secret);
  }

  maskAll(text: string, note?: (tag: string, piece: string) => void): string {
    return replaceSpans(text, secretsToMask(text), (secret, { id }) => this.mask(secret, id, note));
  }

  /** Each secret in a text, by its tag. */
  secretsIn(text: string): Map<string, string> {
    const secrets = new Map<string, string>();
    this.maskAll(text, (tag, piece) => secrets.set(tag, piece));
    return secrets;
  }
}

const checkDigits = (name: string) => (hashOf(name) >>> 16).toString(16).padStart(4, '0');

/** The tags of the placeholders in a text. */
export function tagsIn(text: string): string[] {
  if (!text.includes(PLACEHOLDER_SIGN)) return [];
  const tags = Array.from(text.matchAll(ESCAPED), ([, tag = '']) => tag);
  return tags.filter((tag) => tag.slice(8) === checkDigits(tag.slice(0, 8)));
}

export const restore = (text: string, secrets: ReadonlyMap<string, string>): string =>
  text.replace(PLACEHOLDER, (placeholder, tag) => secrets.get(tag) ?? placeholder);
