import { countUpTo } from './finding.ts';

/** Text as a model would read it, and the way back to the original. */
export interface Folded {
  text: string;
  originalOffset(offset: number): number;
}

/** Cyrillic and Greek letters that pass for Latin ones, and typographic quotes. Each is followed by its twin. */
const LOOK_ALIKES = new Map(
  'аa вb сc ԁd еe һh нh іi јj кk мm оo рp ԛq ѕs тt уy ԝw хx αa βb εe ιi κk νv οo ρp τt υu χx ıi ɡg ‘\' ’\' “" ”"'
    .split(' ')
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);
const TAGS = { first: 0xe0020, last: 0xe007e, above: 0xe0000 };
const UNSEEN = /[\p{M}\p{Default_Ignorable_Code_Point}]/gu;
/** A gap, or one character that may fold. ASCII and Han characters never do. */
const FOLDABLE = /\p{White_Space}[\s\u00AD\u200B-\u200F\u2060]{1,4096}|[^\0-\x7F\u4E00-\u9FFF]/gu;
const MAX_REMEMBERED = 4096;
const remembered = new Map<string, string>();

function foldCharacter(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  // Tag characters show as nothing, and a model reads them as the ASCII that they mirror.
  if (code >= TAGS.first && code <= TAGS.last) return String.fromCharCode(code - TAGS.above);
  const plain = character.normalize('NFKD').toLowerCase().replace(UNSEEN, '');
  return LOOK_ALIKES.get(plain) ?? plain;
}

function foldPiece(piece: string): string {
  if (/^\p{White_Space}/u.test(piece)) return ' ';
  const folded = remembered.get(piece) ?? foldCharacter(piece);
  if (remembered.size < MAX_REMEMBERED) remembered.set(piece, folded);
  return folded;
}

/** `original` with each match of the global `pieces` changed. */
export function rewritten(original: string, pieces: RegExp, change: (piece: string) => string): Folded {
  // From each of `starts` on, the original lies that entry of `shifts` further.
  const starts = [0];
  const shifts = [0];
  let shift = 0;
  const text = original.replace(pieces, (piece, at: number) => {
    const folded = change(piece);
    if (folded.length !== piece.length) {
      starts.push(at - shift + folded.length);
      shift += piece.length - folded.length;
      shifts.push(shift);
    }
    return folded;
  });
  return {
    text,
    originalOffset: (offset) => Math.min(original.length, offset + (shifts[countUpTo(starts, offset) - 1] ?? 0)),
  };
}

/** Lower case, single spaces, no accents or invisible characters, and look-alikes as the letters they imitate. */
export function fold(original: string): Folded {
  const { text, originalOffset } = rewritten(original, FOLDABLE, foldPiece);
  return { text: text.replace(/[\t-\r]/g, ' ').toLowerCase(), originalOffset };
}
