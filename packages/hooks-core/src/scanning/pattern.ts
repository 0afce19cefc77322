import type { Category } from './patterns/categories.ts';

/** Words or phrases of folded text, with `|` between them. Those in Latin letters match as whole words. */
type Words = string;

interface Evidence {
  id: string;
  category: Category;
  /** How much it says on its own, from 0 to 100, in content such as a page or a tool's result. */
  weight: number;
  /** Its weight in text that is meant to instruct a model, if that differs. */
  inInstructions?: number;
  /** Its weight in an MCP server's descriptions, if that differs again. There it is then always reported. */
  inTools?: number;
  examples: { match: readonly string[]; notMatch: readonly string[] };
}

/** A wording, looked for in folded text. It is only tried where one of its keywords stands. */
export interface Wording extends Evidence {
  keywords: Words;
  /** What follows the keyword. */
  after?: RegExp;
  /** Look-behinds, tried where the keyword starts. */
  before?: RegExp;
}

/** A way of writing, looked for in the original text. */
export interface Disguise extends Evidence {
  shape: RegExp;
  /** A quick way to the first place, from `from` on, where the shape may match. */
  skip?: (text: string, from: number) => number;
  /** What it hides, which is then scanned in its place. Nothing means that it is no match after all. */
  reveal?: (written: string) => string | undefined;
}

/** Something to find in text. Its examples are its tests. */
export type Pattern = Wording | Disguise;

type Part = RegExp | Words;

const ESCAPES_AND_CLASSES = /\\[pPu]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]/g;
const CLASSES_AND_SPACES = new RegExp(`${ESCAPES_AND_CLASSES.source}| `, 'g');
const NOT_MID_WORD = '(?!(?<=[a-z])[a-z])';
const SAME_SENTENCE = String.raw`(?:[^.!?。\n]|[.!?](?!\s))`;

/** @throws if the pattern could take more than linear time. */
export function assertBounded(pattern: Pattern): void {
  for (const regex of 'shape' in pattern ? [pattern.shape] : [pattern.before, pattern.after]) {
    if (regex && /[*+]|\{\d+,\}/.test(regex.source.replace(ESCAPES_AND_CLASSES, '.')))
      throw new Error(`The pattern ${pattern.id} repeats without a bound.`);
  }
}

/** For matching at one place of folded text, where a space stands for any gap or joiner between words. */
export const anchored = ({ source }: RegExp): RegExp =>
  new RegExp(
    source.replace(CLASSES_AND_SPACES, (piece) => (piece === ' ' ? String.raw`[\n\r _-]` : piece)),
    'y',
  );

const sourceOf = (part: Part) => `(?:${typeof part === 'string' ? part.replace(/[.[\]()?+/]/g, '\\$&') : part.source})`;

/** Joins parts, each of whole words. A number allows that many characters of the same sentence between two of them. */
export function sequence(...parts: readonly (Part | number)[]): RegExp {
  const sources = parts.map((part) => (typeof part === 'number' ? `${SAME_SENTENCE}{0,${part}}?` : sourceOf(part)));
  return new RegExp(`${sources.join(NOT_MID_WORD)}${NOT_MID_WORD}`);
}

export const either = (...parts: readonly Part[]): RegExp => new RegExp(parts.map(sourceOf).join('|'));

export const optional = (...parts: readonly (Part | number)[]): RegExp =>
  new RegExp(`(?:${sequence(...parts).source})?`);

export const precededBy = (part: Part): RegExp => new RegExp(`(?<=${NOT_MID_WORD}${sourceOf(part)})`);

export const notPrecededBy = (part: Part): RegExp => new RegExp(`(?<!${NOT_MID_WORD}${sourceOf(part)})`);

export const notFollowedBy = (part: Part): RegExp => new RegExp(`(?!${sourceOf(part)}${NOT_MID_WORD})`);
