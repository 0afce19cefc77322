import type { Span } from '../effects/effect.ts';
import { fold, isLetter } from './fold.ts';
import { type KeywordSearch, keywordSearch } from './keyword-search.ts';
import { type Rewritten, rewritten } from './offset-map.ts';
import { anchored, assertBounded, type Disguise, type Pattern, type Wording } from './pattern.ts';

export { excerptOf } from './excerpt.ts';

/** Where a pattern matched, as offsets in the original text. */
export interface Match extends Span {
  pattern: Pattern;
}

/** How many disguises, one inside the other, are taken off. */
const MAX_LAYERS = 2;

/** A wording, with the regexes that are made when its keyword is first seen. */
interface Entry {
  pattern: Wording;
  before?: RegExp;
  after?: RegExp;
  /** Where its last match in the current text ended. */
  matchedTo: number;
}

const splitsWord = (text: string, at: number) => isLetter(text.charCodeAt(at)) && isLetter(text.charCodeAt(at - 1));

/** Where the match of an anchored regex ends, or -1. */
function endOf(regex: RegExp, text: string, at: number): number {
  regex.lastIndex = at;
  return regex.test(text) ? regex.lastIndex : -1;
}

/** The one pattern engine. It takes off disguises, folds the text, and tries each wording where its keywords stand. */
export class PatternSet {
  private readonly disguises: { pattern: Disguise; shape: RegExp }[];
  private readonly entries: Entry[];
  private readonly keywords: { length: number; entries: Entry[] }[];
  private readonly search: KeywordSearch;

  constructor(patterns: readonly Pattern[]) {
    patterns.forEach(assertBounded);
    this.disguises = patterns
      .filter((pattern) => 'shape' in pattern)
      .map((pattern) => ({ pattern, shape: new RegExp(pattern.shape, `${pattern.shape.flags}g`) }));
    this.entries = patterns.filter((pattern) => 'keywords' in pattern).map((pattern) => ({ pattern, matchedTo: 0 }));
    const owners = new Map<string, Entry[]>();
    for (const entry of this.entries)
      for (const keyword of entry.pattern.keywords.split('|'))
        owners.set(keyword, [...(owners.get(keyword) ?? []), entry]);
    this.keywords = [...owners].map(([{ length }, entries]) => ({ length, entries }));
    this.search = keywordSearch([...owners.keys()]);
  }

  matches(text: string): Match[] {
    const matches: Match[] = [];
    let plain: Rewritten = { text, originalOffset: (offset) => offset };
    for (let layer = 0; layer < MAX_LAYERS; layer++) {
      const disguised = plain;
      for (const { pattern, shape } of this.disguises)
        if (layer === 0 || pattern.reveal) plain = reveal(plain, pattern, shape, matches);
      if (plain === disguised) break;
    }
    const folded = fold(plain.text, { digitsAsLetters: true });
    const original = (offset: number) => plain.originalOffset(folded.originalOffset(offset));
    this.findWordings(folded.text, (pattern, start, end) =>
      matches.push({ pattern, start: original(start), end: original(end) }),
    );
    return matches;
  }

  private findWordings(text: string, found: (pattern: Wording, start: number, end: number) => void): void {
    for (const entry of this.entries) entry.matchedTo = 0;
    this.search(text, (index, keywordEnd) => {
      const keyword = this.keywords[index];
      if (!keyword || splitsWord(text, keywordEnd)) return;
      const start = keywordEnd - keyword.length;
      if (splitsWord(text, start)) return;
      for (const entry of keyword.entries) {
        if (start < entry.matchedTo) continue;
        const { before, after } = entry.pattern;
        entry.before ??= before && anchored(before);
        if (entry.before && endOf(entry.before, text, start) < 0) continue;
        entry.after ??= after && anchored(after);
        const end = entry.after ? endOf(entry.after, text, keywordEnd) : keywordEnd;
        if (end < 0) continue;
        entry.matchedTo = end;
        found(entry.pattern, start, end);
      }
    });
  }
}

/** Adds the matches of a disguise, and gives the text with what they hide in their place. */
function reveal(input: Rewritten, pattern: Disguise, shape: RegExp, matches: Match[]): Rewritten {
  const { text, originalOffset } = rewritten(input.text, shape, (written, at) => {
    const hidden = pattern.reveal ? pattern.reveal(written) : written;
    if (hidden !== undefined && pattern.weight > 0)
      matches.push({ pattern, start: input.originalOffset(at), end: input.originalOffset(at + written.length) });
    return hidden ?? written;
  });
  return text === input.text
    ? input
    : { text, originalOffset: (offset) => input.originalOffset(originalOffset(offset)) };
}
