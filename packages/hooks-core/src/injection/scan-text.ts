import { MCP_TEXT_PATTERNS } from '../scanning/mcp/text-patterns.ts';
import { findingsOf, type Match, PatternSet } from '../scanning/pattern-set.ts';
import { type TextKind, type TextScan, verdictOf } from './verdict.ts';

export interface TextScanOptions {
  /** A file's path, or a name for text that has no file. */
  source: string;
  /** `content` by default. */
  kind?: TextKind;
}

const SLICE = 65_536;
/** Slices overlap by more than any match is long. */
const OVERLAP = 2048;
const WEIGHTS = { low: 0.1, medium: 0.3, high: 0.75, critical: 0.9 };

let patterns: PatternSet | undefined;

function* scanning(text: string, { source }: TextScanOptions): Generator<void, TextScan> {
  patterns ??= new PatternSet(MCP_TEXT_PATTERNS);
  const matches: Match[] = [];
  for (let from = 0; from < text.length; from += SLICE) {
    if (from > 0) yield;
    for (const { pattern, start, end } of patterns.matches(text.slice(from, from + SLICE + OVERLAP)))
      if (start < SLICE) matches.push({ pattern, start: from + start, end: from + end });
  }
  const kinds = [...new Set(matches.map(({ pattern }) => pattern))];
  const score = Math.round(100 * (1 - kinds.reduce((doubt, { severity }) => doubt * (1 - WEIGHTS[severity]), 1)));
  const verdict = verdictOf(score);
  matches.sort((a, b) => a.start - b.start);
  return { score, verdict, findings: verdict === 'clean' ? [] : findingsOf(matches, text, { source }) };
}

/** Looks for prompt injection in a text. */
export function scanText(text: string, options: TextScanOptions): TextScan {
  const steps = scanning(text, options);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** The same result as `scanText`, but `pause` is awaited after every few milliseconds of work. */
export async function scanTextInSlices(
  text: string,
  options: TextScanOptions,
  pause: () => Promise<unknown>,
): Promise<TextScan> {
  const steps = scanning(text, options);
  let step = steps.next();
  for (; !step.done; step = steps.next()) await pause();
  return step.value;
}
