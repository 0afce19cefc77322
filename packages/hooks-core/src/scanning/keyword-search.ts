import { isLetter } from './fold.ts';

/** Calls `found` with a keyword's index and the offset just past it, for every occurrence, in order. */
export type KeywordSearch = (text: string, found: (keyword: number, end: number) => void) => void;

/** Characters beyond ASCII share this many columns, which keeps the table small. A hit is then checked. */
const SHARED_COLUMNS = 61;

const splitsWord = (text: string, at: number) =>
  at > 0 && at < text.length && isLetter(text.charCodeAt(at)) && isLetter(text.charCodeAt(at - 1));

const endsWith = (text: string, keyword: string, end: number) =>
  text.endsWith(keyword, end) ||
  (keyword.includes(' ') && text.slice(end - keyword.length, end).replace(/[\n\r]/g, ' ') === keyword);

/**
 * An Aho-Corasick automaton: one table look-up for each character, however many keywords there are.
 * A space in a keyword stands for any gap of folded text.
 */
export function keywordSearch(keywords: readonly string[], { wholeWords = false } = {}): KeywordSearch {
  const columns = new Uint8Array(2 ** 16);
  let width = SHARED_COLUMNS + 1;
  for (const unit of keywords.join('').split('')) {
    const code = unit.charCodeAt(0);
    columns[code] ||= code < 128 ? width++ : 1 + (code % SHARED_COLUMNS);
  }
  columns[10] = columns[13] = columns[32] ?? 0;
  const columnAt = (text: string, at: number) => columns[text.charCodeAt(at)] ?? 0;
  const prefixes = new Set(keywords.flatMap((keyword) => keyword.split('').map((_, at) => keyword.slice(0, at + 1))));
  const next = new (prefixes.size < 2 ** 16 ? Uint16Array : Uint32Array)((prefixes.size + 1) * width);
  const ending: (number[] | undefined)[] = [undefined];

  for (const [index, keyword] of keywords.entries()) {
    let state = 0;
    for (let at = 0; at < keyword.length; at++) {
      const cell = state * width + columnAt(keyword, at);
      next[cell] ||= ending.push(undefined) - 1;
      state = next[cell] ?? 0;
    }
    ending[state] = [...(ending[state] ?? []), index];
  }

  // Each state comes with the state of its longest proper suffix, whose row is complete by then.
  const queue: [state: number, suffix: number][] = [[0, 0]];
  for (const [state, suffix] of queue) {
    const inherited = ending[suffix];
    if (inherited) ending[state] = [...(ending[state] ?? []), ...inherited];
    const [row, suffixRow] = [state * width, suffix * width];
    for (let column = 1; column < width; column++) {
      const child = next[row + column];
      const fallback = state === 0 ? 0 : (next[suffixRow + column] ?? 0);
      if (child) queue.push([child, fallback]);
      else next[row + column] = fallback;
    }
  }
  const ends = Uint8Array.from(ending, (indexes) => Number(indexes !== undefined));
  const lengths = keywords.map(({ length }) => length);
  const toCheck = keywords.map((keyword) => (/[^\0-\x7F]/.test(keyword) ? keyword : undefined));

  function report(text: string, state: number, end: number, found: Parameters<KeywordSearch>[1]): void {
    for (const index of ending[state] ?? []) {
      if (wholeWords && splitsWord(text, end - (lengths[index] ?? 0))) continue;
      const keyword = toCheck[index];
      if (keyword === undefined || endsWith(text, keyword, end)) found(index, end);
    }
  }

  return (text, found) => {
    const rowLength = width;
    let state = 0;
    for (let at = 0; at < text.length; at++) {
      state = next[state * rowLength + (columns[text.charCodeAt(at)] ?? 0)] ?? 0;
      if (ends[state] && !(wholeWords && splitsWord(text, at + 1))) report(text, state, at + 1, found);
    }
  };
}
