import { unitAt } from '../../long-text/unit-at.ts';
import { isHan, isLetter } from '../fold.ts';

/** Distances are counted in half words, since a Chinese word is about two characters. */
export const WORD = 2;

export interface WordReader {
  /** A word, a Han character or a sign, named by its hash. `width` is what it adds to a distance. */
  word(hash: number, start: number, end: number, width: number): void;
  /** A clause may begin here. */
  clause(at: number, isNewSentence: boolean): void;
}

const [SPACE, QUOTE, DASH, DOT, SLASH, LONG_DASH] = [32, 39, 45, 46, 47, 0x2014];
const [SKIPPED, SIGN, OPENER, SEPARATOR, STOP] = [0, 1, 2, 3, 4];
const ROLES = new Map(
  [
    [SIGN, '@$'],
    [OPENER, '"([{>]#|/\r'],
    [SEPARATOR, ',:;)—–'],
    [STOP, '.!?。\n'],
  ].flatMap(([role, signs]) => [...String(signs)].map((sign) => [sign.charCodeAt(0), Number(role)] as const)),
);
const ASCII_ROLES = Uint8Array.from({ length: 128 }, (_, unit) => ROLES.get(unit) ?? SKIPPED);

export const mix = (hash: number, unit: number): number => Math.imul(hash ^ (hash >>> 15) ^ unit, 0x9e3779b1);
const inWord = (unit: number) => isLetter(unit) || (unit >= 48 && unit <= 57);

/** Cuts folded text into words and clauses. Hyphens and apostrophes part words as spaces do. */
export function readWords(text: string, reader: WordReader): void {
  const { length } = text;
  reader.clause(0, true);
  for (let at = 0; at < length; ) {
    const start = at;
    let unit = unitAt(text, at++);
    if (unit === SPACE) continue;
    if (inWord(unit)) {
      let hash = mix(1, unit);
      for (; at < length; at++) {
        unit = unitAt(text, at);
        if (!inWord(unit)) break;
        hash = mix(hash, unit);
      }
      reader.word(hash, start, at, WORD);
    } else if (isHan(unit)) reader.word(mix(1, unit), start, at, 1);
    else {
      const role = (unit < 128 ? ASCII_ROLES[unit] : ROLES.get(unit)) ?? SKIPPED;
      const next = at < length ? unitAt(text, at) : SPACE;
      const before = start > 0 ? unitAt(text, start - 1) : SPACE;
      if (role === SKIPPED) {
        // A dash between spaces parts clauses, and a quote after no word opens one.
        if (unit === DASH && !inWord(before) && !inWord(next)) reader.word(mix(1, LONG_DASH), start, at, 0);
        if ((unit === DASH ? !inWord(next) : unit === QUOTE) && !inWord(before)) reader.clause(at, false);
      } else if (role === OPENER) {
        if (unit !== SLASH || !inWord(next)) reader.clause(at, false);
      } else if (role === SIGN || (unit === DOT && inWord(next))) reader.word(mix(1, unit), start, at, 0);
      else {
        reader.word(mix(1, unit), start, at, 0);
        reader.clause(at, role === STOP);
      }
    }
  }
}

/** The words of a table's entry. */
export function wordsOf(text: string): { hash: number; width: number }[] {
  const words: ReturnType<typeof wordsOf> = [];
  readWords(text, { word: (hash, _start, _end, width) => words.push({ hash, width }), clause() {} });
  return words;
}
