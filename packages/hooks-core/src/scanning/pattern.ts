import type { Severity } from './finding.ts';

/** Something to find in text. Its examples are its tests. */
export interface Pattern {
  id: string;
  category: string;
  severity: Severity;
  message: string;
  /**
   * Folded words, one of which every match holds. The pattern then runs on the folded text, and only near them.
   * Without keywords it runs on the whole original, which suits a search for single characters.
   */
  keywords?: readonly string[];
  /** Every repetition needs an upper bound, which keeps a scan linear. */
  regex: RegExp;
  examples: { match: readonly string[]; notMatch: readonly string[] };
}

const ESCAPES_AND_CLASSES = /\\[pPu]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]/g;

/** @throws if the pattern could take more than linear time. */
export function assertBounded({ id, regex }: Pattern): void {
  if (/[*+]|\{\d+,\}/.test(regex.source.replace(ESCAPES_AND_CLASSES, '.')))
    throw new Error(`The pattern ${id} repeats without a bound.`);
}

/** Joins the parts of a pattern. A number allows that many characters of the same sentence between two parts. */
export function sequence(...parts: readonly (RegExp | number)[]): RegExp {
  const sources = parts.map((part) =>
    typeof part === 'number' ? `(?:[^.!?。]|[.!?](?! )){0,${part}}?` : `(?:${part.source})`,
  );
  return new RegExp(sources.join(''));
}
