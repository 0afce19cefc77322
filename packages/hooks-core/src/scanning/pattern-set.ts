import type { Span } from '../effects/effect.ts';
import { redact } from '../redaction/redact.ts';
import { lineFinder, type ScanFinding, type ScanLocation } from './finding.ts';
import { fold } from './fold.ts';
import { type KeywordSearch, keywordSearch } from './keyword-search.ts';
import { assertBounded, type Pattern } from './pattern.ts';

/** A match lies within this many folded characters of its keyword. */
const REACH = 300;
const MAX_MATCHES_PER_PATTERN = 10;
const MAX_EXCERPT = 160;
/** Redaction looks this far past the cut, so that a secret across it is still known for one. */
const LOOKAHEAD = 1024;

export const excerptOf = (text: string): string => redact(text.slice(0, MAX_EXCERPT + LOOKAHEAD)).slice(0, MAX_EXCERPT);

/** Where a pattern matched, as offsets in the original text. */
export interface Match<P extends Pattern = Pattern> extends Span {
  pattern: P;
}

function spansOf(regex: RegExp, text: string, windows: readonly Span[]): Span[] {
  const spans: Span[] = [];
  for (const { start, end } of windows) {
    for (const match of text.slice(start, end).matchAll(regex)) {
      const at = start + match.index;
      spans.push({ start: at, end: at + match[0].length });
    }
  }
  return spans;
}

/** Each finding has its line in `text`. A pattern is reported at most ten times. */
export function findingsOf(matches: readonly Match[], text: string, where: Omit<ScanLocation, 'line'>): ScanFinding[] {
  if (matches.length === 0) return [];
  const lineOf = lineFinder(text);
  const counts = new Map<string, number>();
  return matches.flatMap(({ pattern: { id, category, severity, message }, start, end }) => {
    const count = counts.get(id) ?? 0;
    if (count === MAX_MATCHES_PER_PATTERN) return [];
    counts.set(id, count + 1);
    const location = { ...where, line: lineOf(start) };
    return { id, category, severity, message, location, excerpt: excerptOf(text.slice(start, end)) };
  });
}

/** The one pattern engine. A single pass finds all keywords, and each pattern runs only near its own. */
export class PatternSet {
  private readonly compiled: { pattern: Pattern; regex: RegExp }[];
  /** The pattern of each keyword. */
  private readonly owners: number[];
  private readonly search: KeywordSearch;

  constructor(patterns: readonly Pattern[]) {
    patterns.forEach(assertBounded);
    this.compiled = patterns.map((pattern) => ({
      pattern,
      regex: new RegExp(pattern.regex, `${pattern.regex.flags}g`),
    }));
    this.owners = patterns.flatMap(({ keywords = [] }, index) => keywords.map(() => index));
    this.search = keywordSearch(patterns.flatMap(({ keywords = [] }) => keywords));
  }

  scan(text: string, where: Omit<ScanLocation, 'line'>): ScanFinding[] {
    return findingsOf(this.matches(text), text, where);
  }

  matches(text: string): Match[] {
    const folded = fold(text);
    const windows = this.windowsIn(folded.text);
    return this.compiled.flatMap(({ pattern, regex }, index) =>
      pattern.keywords
        ? spansOf(regex, folded.text, windows[index] ?? []).map(({ start, end }) => ({
            pattern,
            start: folded.originalOffset(start),
            end: folded.originalOffset(end),
          }))
        : spansOf(regex, text, [{ start: 0, end: text.length }]).map((span) => ({ pattern, ...span })),
    );
  }

  /** For each pattern, the stretches around its keywords. Overlapping ones are joined, so none is read twice. */
  private windowsIn(text: string): Span[][] {
    const windows = this.compiled.map((): Span[] => []);
    this.search(text, (keyword, at) => {
      const own = windows[this.owners[keyword] ?? 0] ?? [];
      const last = own.at(-1);
      if (last && at - REACH <= last.end) last.end = at + REACH;
      else own.push({ start: Math.max(0, at - REACH), end: at + REACH });
    });
    return windows;
  }
}
