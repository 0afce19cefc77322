import { hasUnknown, type Value } from '../effects/value.ts';

/** The points on which databases disagree about where a string or a comment ends. */
export interface Lexicon {
  backslashEscapes: boolean;
  /** `#` comments, `--` only before a space, and executable comments. */
  mysqlComments: boolean;
  /** Dollar quoting, `E'…'` strings and nested comments. */
  postgresQuoting: boolean;
  bracketNames: boolean;
}

export interface Token {
  /** A word is in upper case. A name is a quoted identifier. */
  kind: 'word' | 'name' | 'string' | 'symbol' | 'unknown';
  text: Value;
}

export interface Statement {
  text: Value;
  tokens: Token[];
}

const WORD = /[\w$\u00A1-\uFEFE]+/y;
const BLANK = /\s+/y;
const DOLLAR_QUOTE = /\$(?:[A-Za-z_]\w{0,62})?\$/y;
const EXECUTABLE_COMMENT = /\/\*M?!\d*/y;
const COMMENT_EDGE = /\/\*|\*\//g;

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

function endOf(text: string, closer: string, from: number): number {
  const found = text.indexOf(closer, from);
  return found < 0 ? text.length : found + closer.length;
}

function endOfQuote(text: string, start: number, escapes: boolean): number {
  const quote = text[start];
  for (let at = start + 1; at < text.length; at++) {
    if (escapes && text[at] === '\\') at++;
    else if (text[at] === quote && text[++at] !== quote) return at;
  }
  return text.length;
}

function endOfNestedComment(text: string, start: number): number {
  let depth = 0;
  COMMENT_EDGE.lastIndex = start;
  for (let edge = COMMENT_EDGE.exec(text); edge; edge = COMMENT_EDGE.exec(text)) {
    depth += edge[0] === '/*' ? 1 : -1;
    if (depth === 0) break;
  }
  return COMMENT_EDGE.lastIndex || text.length;
}

/** Where the blank or comment at `at` ends, which is `at` if there is none. */
function skipFiller(text: string, at: number, lexicon: Lexicon): number {
  const { mysqlComments } = lexicon;
  if (text.startsWith('--', at) && (!mysqlComments || text.charAt(at + 2) <= ' ')) return endOf(text, '\n', at);
  if (mysqlComments && text[at] === '#') return endOf(text, '\n', at);
  if (mysqlComments && text.startsWith('*/', at) && text[at + 2] !== '*') return at + 2;
  if (!text.startsWith('/*', at)) return at + (matchAt(BLANK, text, at)?.length ?? 0);
  const opener = mysqlComments ? matchAt(EXECUTABLE_COMMENT, text, at) : undefined;
  if (opener) return at + opener.length;
  return lexicon.postgresQuoting ? endOfNestedComment(text, at) : endOf(text, '*/', at + 2);
}

function readToken(text: string, at: number, lexicon: Lexicon): [Token, end: number] {
  const first = text.charAt(at);
  const quoted = (kind: Token['kind'], end: number, open = 1, close = open): [Token, number] => [
    { kind, text: text.slice(at + open, end - close) },
    end,
  ];
  if (first === "'") return quoted('string', endOfQuote(text, at, lexicon.backslashEscapes));
  if (first === '"') return quoted('name', endOfQuote(text, at, lexicon.backslashEscapes && lexicon.mysqlComments));
  if (first === '`' && !lexicon.postgresQuoting) return quoted('name', endOfQuote(text, at, false));
  if (first === '[' && lexicon.bracketNames) return quoted('name', endOf(text, ']', at));
  if (lexicon.postgresQuoting) {
    if ((first === 'E' || first === 'e') && text[at + 1] === "'") {
      return quoted('string', endOfQuote(text, at + 1, true), 2, 1);
    }
    const tag = first === '$' ? matchAt(DOLLAR_QUOTE, text, at) : undefined;
    if (tag) return quoted('string', endOf(text, tag, at + tag.length), tag.length);
  }
  const word = matchAt(WORD, text, at);
  if (!word) return [{ kind: 'symbol', text: first }, at + 1];
  return [{ kind: hasUnknown(word.charAt(0)) ? 'unknown' : 'word', text: word.toUpperCase() }, at + word.length];
}

/** Splits SQL at its semicolons in one pass. */
export function splitStatements(text: Value, lexicon: Lexicon): Statement[] {
  const statements: Statement[] = [];
  let tokens: Token[] = [];
  let start = 0;
  const finish = (end: number) => {
    if (tokens.length > 0) statements.push({ text: text.slice(start, end).trim(), tokens });
    tokens = [];
  };
  for (let at = 0; at < text.length; ) {
    const afterFiller = skipFiller(text, at, lexicon);
    if (afterFiller > at) at = afterFiller;
    else if (text[at] === ';') finish(at++);
    else {
      if (tokens.length === 0) start = at;
      const [token, end] = readToken(text, at, lexicon);
      tokens.push(token);
      at = end;
    }
  }
  finish(text.length);
  return statements;
}
