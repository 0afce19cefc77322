import { AnalysisLimit, LIMITS } from '../../call/limits.ts';
import { Unknown } from '../../effects/value.ts';
import type { Part, Word } from '../syntax.ts';

/** A word's parts, with each unquoted `{`, `,` and `}` standing apart. */
export type BraceToken = Part | '{' | ',' | '}';

const SEQUENCE = /^(?:(-?\d+)\.\.(-?\d+)|([a-zA-Z])\.\.([a-zA-Z]))(?:\.\.(-?\d+))?$/;
/** A longer run of numbers is a counter: its single values change no verdict. */
const LONGEST_COUNT = 12;

const text = (value: string): Part => ({ type: 'text', text: value, quoted: false });

export function expandBraces(tokens: readonly BraceToken[], depth = 0): Word[] {
  if (depth > LIMITS.depth) throw new AnalysisLimit(`braces nest more than ${LIMITS.depth} deep`);
  const closers = matchBraces(tokens);
  let words: Part[][] = [[]];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as BraceToken;
    const close = closers.get(at);
    const choices = close === undefined ? undefined : choicesWithin(tokens, at, close, closers, depth);
    if (close === undefined || !choices) {
      for (const word of words) word.push(typeof token === 'string' ? text(token) : token);
      continue;
    }
    refusePast(words.length * choices.length);
    words = words.flatMap((word) => choices.map((choice) => [...word, ...choice]));
    at = close;
  }
  if (words.length * tokens.length > LIMITS.codeLength) refusePast(Number.POSITIVE_INFINITY);
  return words;
}

/** Braces are expanded before variables are read, so `$H{OME,}` holds `$HOME`. */
export function withWholeNames(word: Word): Word {
  const parts: Part[] = [];
  for (const part of word) {
    const last = parts.at(-1);
    const goesOn = last?.type === 'parameter' && last.bare && !last.quoted && /^[A-Za-z_]/.test(last.name);
    if (!goesOn || part.type !== 'text' || part.quoted) {
      parts.push(part);
      continue;
    }
    const rest = part.text.replace(/^\w+/, '');
    parts[parts.length - 1] = { ...last, name: last.name + part.text.slice(0, part.text.length - rest.length) };
    if (rest) parts.push(text(rest));
  }
  return parts;
}

function refusePast(count: number): void {
  if (count > LIMITS.braceWords) throw new AnalysisLimit(`braces expand to more than ${LIMITS.braceWords} words`);
}

function matchBraces(tokens: readonly BraceToken[]): Map<number, number> {
  const closers = new Map<number, number>();
  const open: number[] = [];
  tokens.forEach((token, at) => {
    if (token === '{') open.push(at);
    const opener = token === '}' ? open.pop() : undefined;
    if (opener !== undefined) closers.set(opener, at);
  });
  return closers;
}

function choicesWithin(
  tokens: readonly BraceToken[],
  open: number,
  close: number,
  closers: Map<number, number>,
  depth: number,
): Word[] | undefined {
  const cuts = [open];
  for (let at = open + 1; at < close; at = (closers.get(at) ?? at) + 1) if (tokens[at] === ',') cuts.push(at);
  if (cuts.length === 1) {
    const only = close === open + 2 ? tokens[open + 1] : undefined;
    if (typeof only !== 'object' || only.type !== 'text' || only.quoted) return undefined;
    return sequence(only.text)?.map((item) => [text(item)]);
  }
  const choices: Word[] = [];
  cuts.forEach((cut, n) => {
    choices.push(...expandBraces(tokens.slice(cut + 1, cuts[n + 1] ?? close), depth + 1));
    refusePast(choices.length);
  });
  return choices;
}

function sequence(range: string): string[] | undefined {
  const [, firstNumber, lastNumber = '', firstLetter = '', lastLetter = '', stride] = SEQUENCE.exec(range) ?? [];
  if (!firstNumber && !firstLetter) return undefined;
  const from = firstNumber ? Number(firstNumber) : firstLetter.charCodeAt(0);
  const to = firstNumber ? Number(lastNumber) : lastLetter.charCodeAt(0);
  const step = (Math.abs(Number(stride ?? 1)) || 1) * (to < from ? -1 : 1);
  const length = Math.floor((to - from) / step) + 1;
  if (!firstNumber) return Array.from({ length }, (_, n) => String.fromCharCode(from + n * step));
  if (!(length <= LONGEST_COUNT)) return [Unknown.name];
  const padded = /^0\d/.test(firstNumber) || /^0\d/.test(lastNumber);
  const width = padded ? Math.max(firstNumber.length, lastNumber.length) : 0;
  return Array.from({ length }, (_, n) => String(from + n * step).padStart(width, '0'));
}
