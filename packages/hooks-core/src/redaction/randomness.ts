/** Enough to judge by, however long the value is. */
const SAMPLE = 200;
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const VOWEL = /[aeiouy]/i;
const UNSPEAKABLE = /[^aeiouy]{5}|[^aeiouyhst]{4}|q[^ul]|[jvz][^aeiouy]|[^aeiouynbd][jxz]|^[a-f]{3}$/i;
const SHORT_WORD = /^(?:[Ii][dnsf]|[Tt]o|[Oo][fnr]|[Bb]y|[Aa][st]|[Mm]y|[Nn]o|add|https?|html|xml|ssl|jwt|[Jj]son)$/;

const isWord = (piece: string) =>
  SHORT_WORD.test(piece) || (piece.length > 2 && VOWEL.test(piece) && !UNSPEAKABLE.test(piece));

/** The share of a value's letters and digits that spell words, as those of a name do. */
export function wordShare(value: string): number {
  let [inWords, all] = [0, 0];
  for (const piece of value.slice(0, SAMPLE).match(PIECE) ?? []) {
    all += piece.length;
    if (isWord(piece)) inWords += piece.length;
  }
  return all === 0 ? 1 : inWords / all;
}

/** Shannon entropy, in bits for each character. */
export function entropyOf(value: string): number {
  const sample = value.slice(0, SAMPLE);
  const counts = new Map<string, number>();
  for (const character of sample) counts.set(character, (counts.get(character) ?? 0) + 1);
  let bits = 0;
  for (const count of counts.values()) bits -= (count / sample.length) * Math.log2(count / sample.length);
  return bits;
}

/** Long, with letters and digits, as a label or a sample seldom is. */
export const isMixed = (value: string): boolean => value.length >= 8 && /\d/.test(value) && /[a-z]/i.test(value);

const DIGITS_AMONG_LETTERS = /\d[A-Za-z]{1,12}\d+[A-Za-z]{1,12}\d/;

/** Entropy alone does not do: a long name has as much of it as a key in hex. */
export function looksRandom(value: string): boolean {
  const isWordless = wordShare(value) < 0.6 || DIGITS_AMONG_LETTERS.test(value.slice(0, SAMPLE));
  return isWordless && entropyOf(value) >= (value.length < 16 ? 2 : 2.5);
}
