import { hasUnknown, Unknown, type Value } from '../../effects/value.ts';
import type { Grammar } from './grammar.ts';

export interface Token {
  /** `template` may hold code, `command` goes to the shell, and `words` is a list. */
  kind: 'name' | 'symbol' | 'text' | 'template' | 'command' | 'words';
  text: Value;
  spaced: boolean;
}

const SPACE = /[ \t\r]+/y;
const NUMBER = /\d\w*/y;
const OPERATOR = /->|=>|::|\.\.|[=!]~|[=!<>]==?|&&|\|\||[+.]=|[\s\S]/y;
const FLAGS = /[a-z]*/y;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', '<': '>' };
const QUOTE_KINDS: Record<string, Token['kind']> = {
  q: 'text',
  qq: 'template',
  Q: 'template',
  qw: 'words',
  w: 'words',
  W: 'words',
  qx: 'command',
  x: 'command',
};
const BEFORE_A_PATTERN = /^(?:if|unless|and|or|not|split|grep|while|until|when|return)$/;

/** The offset of the delimiter that closes the one at `start`. */
function closerOf(code: string, start: number): number {
  const opener = code.charAt(start);
  const closer = CLOSERS[opener] ?? opener;
  let depth = 1;
  for (let at = start + 1; at < code.length; at++) {
    if (code[at] === '\\') at++;
    else if (code[at] === closer && --depth === 0) return at;
    else if (code[at] === opener) depth++;
  }
  return code.length;
}

/** Splits code into tokens in one pass. Patterns become unknown text, so that nothing in them reads as a call. */
export function tokenize(code: Value, grammar: Grammar): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  let spaced = false;
  const take = (pattern: RegExp | undefined) => {
    if (!pattern) return undefined;
    pattern.lastIndex = at;
    const found = pattern.exec(code) ?? undefined;
    at += found?.[0].length ?? 0;
    return found;
  };
  const delimited = () => {
    const start = at;
    at = closerOf(code, start) + 1;
    return code.slice(start + 1, at - 1);
  };
  const pattern = (parts: number): Omit<Token, 'spaced'> => {
    const paired = code.charAt(at) in CLOSERS;
    delimited();
    if (parts === 2) {
      if (paired) take(SPACE);
      else at--;
      delimited();
    }
    take(FLAGS);
    return { kind: 'text', text: Unknown.output };
  };
  const next = (): Omit<Token, 'spaced'> => {
    const first = code.charAt(at);
    const last = tokens.at(-1);
    const expectsValue =
      !last ||
      (last.kind === 'symbol' ? !/^[)\]]$/.test(last.text) : last.kind === 'name' && BEFORE_A_PATTERN.test(last.text));
    if (first === "'") return { kind: 'text', text: delimited().replace(/\\(['\\])/g, '$1') };
    if (first === '"') return { kind: 'template', text: delimited() };
    if (first === '`') return { kind: grammar.backticks === 'command' ? 'command' : 'template', text: delimited() };
    if (first === '/' && grammar.hasRegexLiterals && expectsValue) return pattern(1);
    if (hasUnknown(first)) return { kind: 'name', text: code.charAt(at++) };
    const quote = last?.text === '->' || code[at + 1] === '}' ? undefined : take(grammar.customQuote)?.[1];
    if (quote) {
      const kind = QUOTE_KINDS[quote];
      return kind ? { kind, text: delimited() } : pattern(/^(?:s|tr|y)$/.test(quote) ? 2 : 1);
    }
    const name = take(grammar.name)?.[0];
    if (name) return { kind: 'name', text: name.replaceAll('::', '.') };
    const number = take(NUMBER)?.[0];
    return number ? { kind: 'text', text: number } : { kind: 'symbol', text: take(OPERATOR)?.[0] ?? '' };
  };
  while (at < code.length) {
    if (take(SPACE) ?? take(grammar.comment)) spaced = true;
    else {
      tokens.push({ ...next(), spaced });
      spaced = false;
    }
  }
  return tokens;
}
