import type { SecretFormat } from './secret-format.ts';

declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

const TELLTALES = ['://', 'assword', 'ASSWORD', 'ecret', 'ECRET', 'oken', 'OKEN', '_key', '_KEY', '"auth"'];

/** The characters of base64 that a word alone decides, at each of the three places where it may start. */
const spellingsOf = (word: string): string[] =>
  [0, 1, 2].map((shift) =>
    btoa(' '.repeat(shift) + word).slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + word.length) * 4) / 3)),
  );

const MIN_LENGTH = 20;
const MAX_LENGTH = 32 * 1024;
const BASE64 = /[A-Za-z\d+/]/;
const REST = /[A-Za-z\d+/]*={0,2}/y;
const ASSIGNS = /[\w"'](?:: ?|=| = )\\?["']?$/;

/**
 * A value in base64 that may hold a secret, as in a Kubernetes Secret. It is one only if its `decodedText` holds one,
 * which is asked after the scan, since that is not re-entrant.
 */
export const ENCODED_VALUE: SecretFormat = {
  id: 'encoded-secret',
  triggers: TELLTALES.flatMap(spellingsOf),
  exact: true,
  read(text, at, found) {
    REST.lastIndex = at;
    REST.test(text);
    const end = REST.lastIndex;
    let start = at;
    while (end - start <= MAX_LENGTH && BASE64.test(text.charAt(start - 1))) start--;
    const length = end - start;
    const isWhole = length >= MIN_LENGTH && length <= MAX_LENGTH && length % 4 === 0 && text[end] !== '.';
    if (isWhole && ASSIGNS.test(text.slice(Math.max(0, start - 6), start))) found.push({ start, end, id: this.id });
    return end;
  },
};

export const decodedText = (value: string): string => atob(value);
