import type { Span } from '../effects/effect.ts';
import { finish, finishWithPauses, type Steps } from '../long-text/steps.ts';
import { NEARBY, type Weighed, weigh, withSuspects } from './evidence.ts';
import { excerptOf } from './excerpt.ts';
import { lineFinder, type ScanFinding, type Severity } from './finding.ts';
import type { Rewritten } from './offset-map.ts';
import { PatternSet } from './pattern-set.ts';
import { CATEGORIES } from './patterns/categories.ts';
import { PATTERNS } from './patterns/patterns.ts';
import { signalIndex } from './signals/passages.ts';
import { type Suspect, Suspicion } from './signals/suspicion.ts';
import { type TextKind, type TextScan, verdictOf, WARN_FROM } from './verdict.ts';

export interface TextScanOptions {
  /** A file's path, or a name for text that has no file. */
  source: string;
  /** `content` by default. */
  kind?: TextKind;
}

const SLICE = 65_536;
/** A slice is read with this much on each side, so that no passage is cut. */
const MARGIN = 12 * NEARBY;
const MAX_FINDINGS_PER_PATTERN = 10;

let patterns: PatternSet | undefined;
let suspicion: Suspicion | undefined;

/** Instructions speak to a model and give it orders by right, so signals say nothing about them. */
function* suspectsIn({ text, originalOffset }: Rewritten, own: Span, kind: TextKind): Steps<Suspect[]> {
  if (kind === 'instructions') return [];
  yield* signalIndex();
  suspicion ??= new Suspicion();
  yield;
  return suspicion
    .suspectsIn(text, { isTool: kind === 'tool' })
    .map(({ start, end, margin }) => ({
      start: originalOffset(text.charAt(start) <= ' ' ? start + 1 : start),
      end: originalOffset(end),
      margin,
    }))
    .filter(({ start }) => start >= own.start && start < own.end);
}

function findingsOf(reported: readonly Weighed[], text: string, { source, kind }: TextScanOptions): ScanFinding[] {
  if (reported.length === 0) return [];
  const lineOf = lineFinder(text);
  return reported.map(({ pattern: { id, category }, severity, start, end }) => ({
    id,
    category: kind === 'tool' ? CATEGORIES[category].mcpThreat : category,
    severity,
    message: CATEGORIES[category].message,
    location: { source, line: lineOf(start) },
    excerpt: excerptOf(text.slice(start, end)),
  }));
}

function* scanning(text: string, options: TextScanOptions): Steps<TextScan> {
  if (!patterns) yield;
  patterns ??= new PatternSet(PATTERNS);
  const { kind = 'content' } = options;
  const reported: Weighed[] = [];
  const counts: Record<Severity, Map<string, number>> = {
    low: new Map(),
    medium: new Map(),
    high: new Map(),
    critical: new Map(),
  };
  let score = 0;
  for (let from = 0; from < text.length; from += SLICE) {
    yield;
    const offset = Math.max(0, from - MARGIN);
    const slice = text.slice(offset, from + SLICE + MARGIN);
    const own = { start: from - offset, end: from - offset + SLICE };
    const { matches, folded } = yield* patterns.read(slice);
    let weighed = weigh(matches, slice, own, kind);
    if (weighed.score < WARN_FROM) weighed = withSuspects(weighed, yield* suspectsIn(folded, own, kind));
    score = Math.max(score, weighed.score);
    for (const match of weighed.reported) {
      // By severity too, so that mild matches cannot crowd out a blocking one.
      const ofSeverity = counts[match.severity];
      const count = ofSeverity.get(match.pattern.id) ?? 0;
      if (count === MAX_FINDINGS_PER_PATTERN) continue;
      ofSeverity.set(match.pattern.id, count + 1);
      reported.push({ ...match, start: offset + match.start, end: offset + match.end });
    }
  }
  return { score, verdict: verdictOf(score), findings: findingsOf(reported, text, options) };
}

/** Looks for prompt injection in a text. */
export const scanText = (text: string, options: TextScanOptions): TextScan => finish(scanning(text, options));

/** The same result as `scanText`, but `pause` is awaited after each millisecond of work or less. */
export const scanTextInSlices = (
  text: string,
  options: TextScanOptions,
  pause: () => Promise<unknown>,
): Promise<TextScan> => finishWithPauses(scanning(text, options), pause);
