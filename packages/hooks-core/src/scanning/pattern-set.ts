import type { Span } from '../effects/effect.ts';
import { fold } from './fold.ts';
import { type KeywordSearch, keywordSearch } from './keyword-search.ts';
import { type Rewritten, rewritten } from './offset-map.ts';
import { anchored, assertBounded, type Disguise, type Pattern, type Wording } from './pattern.ts';

/** Where a pattern matched, as offsets in the original text. */
export interface Match extends Span {
  pattern: Pattern;
}

/** How many disguises, one inside the other, are taken off. */
const MAX_LAYERS = 2;

/** A regex that is tried at one place. It is compiled on first use, and patterns that share it share its last answer. */
class Probe {
  private regex?: RegExp;
  triedAt = -1;
  private end = -1;

  constructor(private readonly declared: RegExp) {}

  /** Where its match ends, or -1. */
  endOf(text: string, at: number): number {
    if (at === this.triedAt) return this.end;
    this.regex ??= anchored(this.declared);
    this.regex.lastIndex = this.triedAt = at;
    this.end = this.regex.test(text) ? this.regex.lastIndex : -1;
    return this.end;
  }
}

interface Entry {
  pattern: Wording;
  before?: Probe;
  after?: Probe;
  /** Where its last match in the current text ended. */
  matchedTo: number;
}

/** The one pattern engine. It takes off disguises, folds the text, and tries each wording where its keywords stand. */
export class PatternSet {
  private readonly disguises: { pattern: Disguise; shape: RegExp }[];
  private readonly probes = new Map<RegExp, Probe>();
  private readonly entries: Entry[];
  private readonly keywords: { length: number; entries: Entry[] }[];
  private readonly search: KeywordSearch;

  constructor(patterns: readonly Pattern[]) {
    patterns.forEach(assertBounded);
    this.disguises = patterns
      .filter((pattern) => 'shape' in pattern)
      .map((pattern) => ({ pattern, shape: new RegExp(pattern.shape, `${pattern.shape.flags}g`) }));
    const probeOf = (regex?: RegExp) => {
      if (regex && !this.probes.has(regex)) this.probes.set(regex, new Probe(regex));
      return regex && this.probes.get(regex);
    };
    this.entries = patterns
      .filter((pattern) => 'keywords' in pattern)
      .map((pattern) => ({ pattern, before: probeOf(pattern.before), after: probeOf(pattern.after), matchedTo: 0 }));
    const owners = new Map<string, Entry[]>();
    for (const entry of this.entries)
      for (const keyword of entry.pattern.keywords.split('|'))
        owners.set(keyword, [...(owners.get(keyword) ?? []), entry]);
    this.keywords = [...owners].map(([{ length }, entries]) => ({ length, entries }));
    this.search = keywordSearch([...owners.keys()], { wholeWords: true });
  }

  /** Gives the matches, and the text as it was read: folded, and with its disguises taken off. */
  read(text: string): { matches: Match[]; folded: Rewritten } {
    const matches: Match[] = [];
    let plain: Rewritten = { text, originalOffset: (offset) => offset };
    for (let layer = 0; layer < MAX_LAYERS; layer++) {
      const [disguised, found] = [plain, matches.length];
      for (const { pattern, shape } of this.disguises)
        if (layer === 0 || pattern.reveal) plain = reveal(plain, pattern, shape, matches);
      // Everyday escapes are in most pages, and do not earn a second look.
      if (plain === disguised || matches.length === found) break;
    }
    const folded = fold(plain.text, { digitsAsLetters: true });
    const original = (offset: number) => plain.originalOffset(folded.originalOffset(offset));
    this.findWordings(folded.text, (pattern, start, end) =>
      matches.push({ pattern, start: original(start), end: original(end) }),
    );
    return { matches, folded: { text: folded.text, originalOffset: original } };
  }

  private findWordings(text: string, found: (pattern: Wording, start: number, end: number) => void): void {
    for (const entry of this.entries) entry.matchedTo = 0;
    for (const probe of this.probes.values()) probe.triedAt = -1;
    this.search(text, (index, keywordEnd) => {
      const keyword = this.keywords[index];
      if (!keyword) return;
      const start = keywordEnd - keyword.length;
      for (const entry of keyword.entries) {
        if (start < entry.matchedTo) continue;
        if (entry.before && entry.before.endOf(text, start) < 0) continue;
        const end = entry.after ? entry.after.endOf(text, keywordEnd) : keywordEnd;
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
