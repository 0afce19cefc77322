/** Least first. */
const SEVERITIES = ['low', 'medium', 'high', 'critical'] as const;

export type Severity = (typeof SEVERITIES)[number];

export interface ScanLocation {
  /** A file's path, or a name for text that has no file. */
  source: string;
  /** Counted from 1. */
  line: number;
  /** What in the source it concerns, such as `server files`. */
  part?: string;
}

/** What any scanner reports. */
export interface ScanFinding {
  /** The pattern or check that found it. */
  id: string;
  category: string;
  severity: Severity;
  message: string;
  location: ScanLocation;
  /** The text at fault: short, redacted, and as hostile as its source. */
  excerpt?: string;
}

export const isBlocking = ({ severity }: Pick<ScanFinding, 'severity'>): boolean =>
  severity === 'high' || severity === 'critical';

export const worstFirst = (findings: readonly ScanFinding[]): ScanFinding[] =>
  [...findings].sort((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity));

/** Returns a function that gives the line of an offset. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return (offset) => countUpTo(starts, offset);
}

/** How many of the ascending numbers are at most `limit`. */
export function countUpTo(ascending: readonly number[], limit: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ascending[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
