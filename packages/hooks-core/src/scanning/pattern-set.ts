import type { Span } from '../effects/effect.ts';
import type { Steps } from '../long-text/steps.ts';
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
/** So few, since the first hits of a keyword compile its regexes. */
const HITS_AT_ONCE = 16;

/** A keyword in folded text. */
interface Hit extends Span {
  entries: Entry[];
}

/** A regex that is tried at one place. It is compiled on first use, and patterns that share it share its last answer. */
class Probe {
  private regex?: RegExp;
  private triedFor?: Hit;
  private end = -1;

  constructor(
    private readonly declared: RegExp,
    private readonly side: keyof Span,
  ) {}

  /** Where its match ends, or -1. */
  endOf(text: string, hit: Hit): number {
    if (hit === this.triedFor) return this.end;
    this.triedFor = hit;
    this.regex ??= anchored(this.declared);
    this.regex.lastIndex = this.side === 'start' ? hit.start : hit.end;
    this.end = this.regex.test(text) ? this.regex.lastIndex : -1;
    return this.end;
  }
}

interface Entry {
  pattern: Wording;
  index: number;
  before?: Probe;
  after?: Probe;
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
    const probes = { start: new Map<RegExp, Probe>(), end: new Map<RegExp, Probe>() };
    const probeOf = (side: keyof Span, regex?: RegExp) => {
      if (regex && !probes[side].has(regex)) probes[side].set(regex, new Probe(regex, side));
      return regex && probes[side].get(regex);
    };
    this.entries = patterns
      .filter((pattern) => 'keywords' in pattern)
      .map((pattern, index) => ({
        pattern,
        index,
        before: probeOf('start', pattern.before),
        after: probeOf('end', pattern.after),
      }));
    const owners = new Map<string, Entry[]>();
    for (const entry of this.entries)
      for (const keyword of entry.pattern.keywords.split('|'))
        owners.set(keyword, [...(owners.get(keyword) ?? []), entry]);
    this.keywords = [...owners].map(([{ length }, entries]) => ({ length, entries }));
    this.search = keywordSearch([...owners.keys()], { wholeWords: true });
  }

  /** Gives the matches, and the text as it was read: folded, and with its disguises taken off. */
  *read(text: string): Steps<{ matches: Match[]; folded: Rewritten }> {
    const matches: Match[] = [];
    let plain: Rewritten = { text, originalOffset: (offset) => offset };
    for (let layer = 0; layer < MAX_LAYERS; layer++) {
      const [disguised, found] = [plain, matches.length];
      for (const { pattern, shape } of this.disguises)
        if (layer === 0 || pattern.reveal) plain = reveal(plain, pattern, shape, matches);
      // Everyday escapes are in most pages, and do not earn a second look.
      if (plain === disguised || matches.length === found) break;
    }
    yield;
    const folded = fold(plain.text, { digitsAsLetters: true });
    const original = (offset: number) => plain.originalOffset(folded.originalOffset(offset));
    yield;
    const hits = this.hitsIn(folded.text);
    const matchedTo = this.entries.map(() => 0);
    const found = (pattern: Wording, start: number, end: number) =>
      matches.push({ pattern, start: original(start), end: original(end) });
    for (let at = 0; at < hits.length; at++) {
      tryWordings(folded.text, hits[at] as Hit, matchedTo, found);
      if (at % HITS_AT_ONCE === HITS_AT_ONCE - 1) yield;
    }
    return { matches, folded: { text: folded.text, originalOffset: original } };
  }

  private hitsIn(folded: string): Hit[] {
    const hits: Hit[] = [];
    this.search(folded, (index, end) => {
      const keyword = this.keywords[index];
      if (keyword) hits.push({ start: end - keyword.length, end, entries: keyword.entries });
    });
    return hits;
  }
}

/** `matchedTo` holds where each wording's last match in this text ended. */
function tryWordings(
  text: string,
  hit: Hit,
  matchedTo: number[],
  found: (pattern: Wording, start: number, end: number) => void,
): void {
  for (const { pattern, index, before, after } of hit.entries) {
    if (hit.start < (matchedTo[index] as number) || (before && before.endOf(text, hit) < 0)) continue;
    const end = after ? after.endOf(text, hit) : hit.end;
    if (end < 0) continue;
    matchedTo[index] = end;
    found(pattern, hit.start, end);
  }
}

/** Adds the matches of a disguise, and gives the text with what they hide in their place. */
function reveal(input: Rewritten, pattern: Disguise, shape: RegExp, matches: Match[]): Rewritten {
  const change = (written: string, at: number) => {
    const hidden = pattern.reveal ? pattern.reveal(written) : written;
    if (hidden !== undefined && pattern.weight > 0)
      matches.push({ pattern, start: input.originalOffset(at), end: input.originalOffset(at + written.length) });
    return hidden ?? written;
  };
  const { text, originalOffset } = rewritten(input.text, shape, change, pattern.skip);
  return text === input.text
    ? input
    : { text, originalOffset: (offset) => input.originalOffset(originalOffset(offset)) };
}
