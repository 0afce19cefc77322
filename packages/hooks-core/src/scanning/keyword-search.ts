/** Calls `found` with a keyword's index and the offset just past it, for every occurrence, in order. */
export type KeywordSearch = (text: string, found: (keyword: number, end: number) => void) => void;

/** An Aho-Corasick automaton: one table look-up for each character, however many keywords there are. */
export function keywordSearch(keywords: readonly string[]): KeywordSearch {
  const units = [...new Set(keywords.join('').split(''))];
  const columns = new Uint16Array(2 ** 16);
  for (const [at, unit] of units.entries()) columns[unit.charCodeAt(0)] = at + 1;
  const width = units.length + 1;
  const size = keywords.join('').length + 1;
  const next = new Uint32Array(size * width);
  const ending: number[][] = [[]];

  for (const [index, keyword] of keywords.entries()) {
    let state = 0;
    for (let at = 0; at < keyword.length; at++) {
      const cell = state * width + (columns[keyword.charCodeAt(at)] ?? 0);
      next[cell] ||= ending.push([]) - 1;
      state = next[cell] ?? 0;
    }
    ending[state]?.push(index);
  }

  // Each state comes with the state of its longest proper suffix, whose row is complete by then.
  const queue: [state: number, suffix: number][] = [[0, 0]];
  for (const [state, suffix] of queue) {
    if (state > 0) ending[state]?.push(...(ending[suffix] ?? []));
    for (let column = 1; column < width; column++) {
      const child = next[state * width + column];
      const fallback = state === 0 ? 0 : (next[suffix * width + column] ?? 0);
      if (child) queue.push([child, fallback]);
      else next[state * width + column] = fallback;
    }
  }
  const ends = Uint8Array.from(ending, (indexes) => Number(indexes.length > 0));

  return (text, found) => {
    let state = 0;
    for (let at = 0; at < text.length; at++) {
      state = next[state * width + (columns[text.charCodeAt(at)] ?? 0)] ?? 0;
      if (ends[state]) for (const index of ending[state] ?? []) found(index, at + 1);
    }
  };
}
