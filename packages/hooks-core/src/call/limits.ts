/** Limits count bytes and steps, never time, so the same call always gets the same answer. */
export const LIMITS = {
  /** Characters of one piece of shell code. */
  codeLength: 256 * 1024,
  /** Characters inside substitutions, counted once for each level that holds them. */
  scannedLength: 1024 * 1024,
  /** Levels of syntax, function calls and programs that run programs. */
  depth: 100,
  /** Words that one word may turn into through braces. */
  braceWords: 2048,
  /** Values that one variable may have across branches. */
  alternatives: 32,
  /** Combinations of those values with which one command is judged. */
  variants: 256,
  steps: 50_000,
  /** Followed scripts share a budget of their own, so a large one cannot starve the call itself. */
  followedSteps: 30_000,
} as const;

/** Ends analysis. The message completes "The call cannot be analysed: …". */
export class AnalysisLimit extends Error {}
