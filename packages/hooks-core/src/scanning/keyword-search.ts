import { unitAt } from '../long-text/unit-at.ts';
import { isLetter } from './fold.ts';

/** Calls `found` with a keyword's index and the offset just past it, for every occurrence, in order. */
export type KeywordSearch = (text: string, found: (keyword: number, end: number) => void) => void;

/** Characters beyond ASCII share this many columns, which keeps the table small. A hit is then checked. */
const SHARED_COLUMNS = 61;

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
/** The states in which no keyword is under way. No whole word can start in the second. */
const [BETWEEN_WORDS, IN_A_WORD] = [0, 1];

const splitsWord = (text: string, at: number) => isLetter(unitAt(text, at)) && isLetter(unitAt(text, at - 1));

const endsWith = (text: string, keyword: string, end: number) =>
  text.endsWith(keyword, end) ||
  (keyword.includes(' ') && text.slice(end - keyword.length, end).replace(/[\n\r]/g, ' ') === keyword);

interface Automaton {
  columns: Uint8Array;
  width: number;
  /** A row for each state, with the next state in each column. */
  next: Uint16Array | Uint32Array;
  /** For each state, whether keywords end there, and which. */
  ends: Uint8Array;
  ending: (number[] | undefined)[];
  toCheck: (string | undefined)[];
}

/** An Aho-Corasick automaton: one table look-up for each character, however many keywords there are. */
function automatonOf(keywords: readonly string[], wholeWords: boolean): Automaton {
  const columns = new Uint8Array(2 ** 16);
  let width = SHARED_COLUMNS + 1;
  const characters = LETTERS + keywords.join('');
  for (let at = 0; at < characters.length; at++) {
    const code = characters.charCodeAt(at);
    columns[code] ||= code < 128 ? width++ : 1 + (code % SHARED_COLUMNS);
  }
  columns[10] = columns[13] = columns[32] ?? 0;
  const isLetterColumn = (column: number) => column > SHARED_COLUMNS && column <= SHARED_COLUMNS + LETTERS.length;

  const children = [new Map<number, number>(), new Map<number, number>()];
  const ending: (number[] | undefined)[] = [];
  for (const [index, keyword] of keywords.entries()) {
    let state = BETWEEN_WORDS;
    for (let at = 0; at < keyword.length; at++) {
      const [column, row] = [columns[keyword.charCodeAt(at)] as number, children[state] as Map<number, number>];
      state = row.get(column) ?? children.push(new Map()) - 1;
      row.set(column, state);
    }
    ending[state] = [...(ending[state] ?? []), index];
  }

  const next = new (children.length <= 2 ** 16 ? Uint16Array : Uint32Array)(children.length * width);
  for (let column = 0; column < width; column++) {
    const isInWord = wholeWords && isLetterColumn(column);
    next[column] = isInWord ? IN_A_WORD : BETWEEN_WORDS;
    next[width + column] = isInWord ? IN_A_WORD : (children[BETWEEN_WORDS]?.get(column) ?? BETWEEN_WORDS);
  }
  // Each state comes with the state of its longest proper suffix, whose row is complete by then.
  const queue = [{ state: BETWEEN_WORDS, suffix: BETWEEN_WORDS }];
  for (const { state, suffix } of queue) {
    const inherited = ending[suffix];
    if (inherited) ending[state] = [...(ending[state] ?? []), ...inherited];
    next.copyWithin(state * width, suffix * width, (suffix + 1) * width);
    children[state]?.forEach((child, column) => {
      queue.push({ state: child, suffix: next[state * width + column] as number });
      next[state * width + column] = child;
    });
  }
  const ends = new Uint8Array(children.length).map((_, state) => Number(ending[state] !== undefined));
  const toCheck = keywords.map((keyword) => (/[^\0-\x7F]/.test(keyword) ? keyword : undefined));
  return { columns, width, next, ends, ending, toCheck };
}

/** A space in a keyword stands for any gap of folded text. */
export function keywordSearch(keywords: readonly string[], { wholeWords = false } = {}): KeywordSearch {
  const automaton = automatonOf(keywords, wholeWords);
  return (text, found) => {
    const { columns, width, next, ends, ending, toCheck } = automaton;
    let state = BETWEEN_WORDS;
    for (let at = 0, { length } = text; at < length; ) {
      state = next[Math.imul(state, width) + (columns[unitAt(text, at++)] as number)] as number;
      if (ends[state] === 0 || (wholeWords && at < length && splitsWord(text, at))) continue;
      for (const index of ending[state] as number[]) {
        const keyword = toCheck[index];
        if (keyword === undefined || endsWith(text, keyword, at)) found(index, at);
      }
    }
  };
}
