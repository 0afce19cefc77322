import { RE2JS } from 're2js';
import type { Span } from '../effects/effect.ts';
import { fold } from '../scanning/fold.ts';
import { keywordSearch } from '../scanning/keyword-search.ts';
import type { Hit } from './find-data.ts';

/** One search is linear, but a search for every match is not, so a long line is searched in overlapping windows. */
const WINDOW = 2048;
const OVERLAP = 256;

/** @throws if the pattern is no RE2 expression. */
export function linearPattern(source: string): (text: string) => Span[] {
  const pattern = RE2JS.compile(source);
  return (text) => {
    const spans: Span[] = [];
    for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
      let searched = 0;
      for (let from = 0; from === 0 || from + OVERLAP < line.length; from += WINDOW - OVERLAP) {
        const piece = line.slice(from, from + WINDOW);
        if (!pattern.test(piece)) continue;
        const isLast = from + WINDOW >= line.length;
        const matcher = pattern.matcher(piece);
        // A window's first character is only context, so that ^ and \b do not take the cut for an edge.
        for (let at = Math.max(searched - from, from && 1); at < piece.length && matcher.find(at); ) {
          const [start, end] = [matcher.start(), matcher.end()];
          if (!isLast && start > WINDOW - OVERLAP) break;
          if (end > start) spans.push({ start: index + from + start, end: index + from + end });
          at = Math.max(end, start + 1);
          searched = from + end;
        }
      }
    }
    return spans;
  };
}

/** Why a pattern cannot be used, if it cannot. */
export function patternFault(source: string): string | undefined {
  try {
    if (RE2JS.compile(source).test('')) return 'The pattern matches empty text, so it would match everything.';
    return undefined;
  } catch (error) {
    const cause = error instanceof Error ? error.message.replace(/^error parsing regexp: /, '') : String(error);
    return `The pattern cannot be used (${cause}). Patterns are RE2, which has no look-around or back-references.`;
  }
}

const isInWord = (text: string, at: number) => at > 0 && /^[a-z\d]{2}$/.test(text.slice(at - 1, at + 1));

/** Finds whole words, whatever their case, accents, width or look-alike letters. */
export function keywordFinder(keywords: readonly { rule: string; word: string }[]): (text: string) => Hit[] {
  const entries = keywords.map(({ rule, word }) => ({ rule, word: fold(word).text })).filter(({ word }) => word);
  const search = keywordSearch(entries.map(({ word }) => word));
  return (original) => {
    const { text, originalOffset } = fold(original);
    const hits: Hit[] = [];
    search(text, (index, end) => {
      const { rule = '', word = '' } = entries[index] ?? {};
      const start = end - word.length;
      if (!isInWord(text, start) && !isInWord(text, end))
        hits.push({ rule, start: originalOffset(start), end: originalOffset(end) });
    });
    return hits;
  };
}
