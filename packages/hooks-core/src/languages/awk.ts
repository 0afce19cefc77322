import { derivedFrom, Unknown, type Value } from '../effects/value.ts';
import type { Invocation } from '../programs/program.ts';
import { decodeEscapes } from './evaluator/syntax.ts';
import { formatted } from './library/data.ts';
import { environmentVariable } from './library/environment.ts';
import { writeTo } from './library/files.ts';
import { AWK } from './scripts/grammar.ts';
import { type Token, tokenize } from './scripts/tokenize.ts';

export interface AwkSetting {
  input: Value;
  separator: Value | undefined;
  variables: Record<string, Value>;
}

const MAX_TEXT = 10_000;
const COUNTER = /^(?:NR|FNR|NF|length)$/;

const isSymbol = (token: Token | undefined, ...texts: string[]) =>
  token?.kind === 'symbol' && texts.includes(token.text);
const indexOfName = (tokens: readonly Token[], name: RegExp) =>
  tokens.findIndex((token) => token.kind === 'name' && name.test(token.text));

/** Splits at the given symbols, except within parentheses. */
function splitAt(tokens: readonly Token[], ...symbols: string[]): Token[][] {
  const groups: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    if (isSymbol(token, '(')) depth++;
    else if (isSymbol(token, ')')) depth--;
    if (depth <= 0 && isSymbol(token, ...symbols)) groups.push([]);
    else groups.at(-1)?.push(token);
  }
  return groups;
}

/** Emits the effects of an awk program and returns what it prints. */
export function runAwk(run: Invocation, code: Value, { input, separator, variables }: AwkSetting): Value {
  const known = new Map(Object.entries(variables));
  const field = derivedFrom(input);

  const wordOf = (token: Token, at: number, tokens: readonly Token[]): Value => {
    if (token.kind === 'template') {
      return tokens[at - 2]?.text === 'ENVIRON' ? environmentVariable(run, token.text) : decodeEscapes(token.text);
    }
    if (token.kind !== 'name' || token.text === 'ENVIRON') return token.kind === 'text' ? token.text : '';
    // The name before `=` is not the secret.
    if (token.text === '$1' && separator === '=') return Unknown.output;
    return known.get(token.text) ?? (COUNTER.test(token.text) ? Unknown.name : field);
  };
  const joined = (tokens: readonly Token[]) => tokens.map(wordOf).join('').slice(0, MAX_TEXT);
  const textOf = (tokens: readonly Token[], isFormat = false): Value => {
    const skipped = tokens[0]?.text === 'sprintf' ? tokens.slice(1) : tokens;
    const [first = '', ...rest] = splitAt(skipped.slice(isSymbol(skipped[0], '(') ? 1 : 0), ',').map(joined);
    return rest.length > 0 && (isFormat || skipped !== tokens) ? formatted(first, rest) : [first, ...rest].join(' ');
  };

  const print = (verb: string, tokens: readonly Token[]): Value => {
    const [piped = [], command] = splitAt(tokens, '|');
    const [printed = [], ...redirects] = splitAt(piped, '>');
    const line = `${printed.length > 0 ? textOf(printed, verb === 'printf') : field}\n`;
    if (command) return run.shell(textOf(command), { stdin: line });
    const file = redirects.at(-1);
    return file ? writeTo(run, textOf(file), redirects.length > 1 ? 'append' : 'replace', line) : line;
  };

  const outputs = splitAt(tokenize(code, AWK), ';', '{', '}', '\n').flatMap((tokens) => {
    run.spend(1);
    const [system, printer, reader] = [
      indexOfName(tokens, /^system$/),
      indexOfName(tokens, /^printf?$/),
      indexOfName(tokens, /^getline$/),
    ];
    if (system >= 0) return [run.shell(textOf(splitAt(tokens.slice(system + 2), ')')[0] ?? []))];
    if (printer >= 0) return [print(tokens[printer]?.text ?? '', tokens.slice(printer + 1))];
    if (isSymbol(tokens[reader - 1], '|'))
      run.shell(textOf(tokens.slice(0, reader - 1).filter(({ text }) => text !== 'while')));
    else if (tokens[0] && isSymbol(tokens[1], '=')) known.set(tokens[0].text, textOf(tokens.slice(2)));
    return [];
  });
  return outputs.length > 0 ? outputs.join('') : field;
}
