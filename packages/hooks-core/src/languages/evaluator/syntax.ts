import type { Value } from '../../effects/value.ts';

/** The small syntax that every language is read into. It keeps only what decides where values flow. */
export type Node =
  | { type: 'text'; value: Value }
  | { type: 'name'; name: string }
  /** A module by its name, whatever a variable of that name holds. */
  | { type: 'module'; name: string }
  | { type: 'concat'; parts: Node[] }
  | { type: 'list'; items: Node[] }
  | { type: 'spread'; of: Node }
  | { type: 'fields'; entries: [key: Node, value: Node][] }
  | { type: 'member'; object: Node; key: Node }
  /** `at` is its offset in the code. */
  | { type: 'call'; callee: Node; args: Node[]; at?: number }
  | { type: 'assign'; target: Node; value: Node; declares: boolean }
  /** A parameter with a default is an `assign`. */
  | { type: 'function'; params: Node[]; body: Node }
  | { type: 'method'; name: string; value: Node }
  | { type: 'return'; value: Node }
  /** Yields the list of what `body` yields. */
  | { type: 'loop'; target: Node; over: Node; body: Node }
  /** Any one element of a collection. */
  | { type: 'element'; of: Node }
  | { type: 'guarded'; test: Node; body: Node }
  | { type: 'either'; options: Node[] }
  /** Equality or membership. The result reveals nothing of either side. */
  | { type: 'compare'; left: Node; right: Node }
  /** Runs its parts in order and yields something computed from them. */
  | { type: 'block'; parts: Node[] };

export const text = (value: Value): Node => ({ type: 'text', value });
export const name = (identifier: string): Node => ({ type: 'name', name: identifier });
export const block = (parts: Node[]): Node => ({ type: 'block', parts });
export const list = (items: Node[]): Node => ({ type: 'list', items });
export const concat = (parts: Node[]): Node => ({ type: 'concat', parts });
export const call = (callee: Node, args: Node[], at?: number): Node => ({ type: 'call', callee, args, at });
export const member = (object: Node, key: string): Node => ({ type: 'member', object, key: text(key) });
export const assign = (target: Node, value: Node, declares = true): Node => ({
  type: 'assign',
  target,
  value,
  declares,
});
export const NOTHING = block([]);

/** A block in which a statement such as `if not test: continue` guards all that follows it. */
export function sequence<Statement>(
  statements: readonly Statement[],
  convert: (statement: Statement) => Node,
  skipsUnless: (statement: Statement) => Statement | undefined,
): Node {
  const top: Node[] = [];
  let parts = top;
  for (const statement of statements) {
    const test = skipsUnless(statement);
    if (test) {
      const rest: Node[] = [];
      parts.push({ type: 'guarded', test: convert(test), body: block(rest) });
      parts = rest;
    } else parts.push(convert(statement));
  }
  return block(top);
}

const ESCAPES: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '\r',
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
  $: '$',
  '@': '@',
};

/** Decodes the backslash escapes that these languages share. */
export const decodeEscapes = (body: string): string =>
  body.replace(/\\(?:x([\da-fA-F]{2})|u00([\da-fA-F]{2})|([0-7]{1,3})|(.))/gs, (whole, hex, wide, octal, letter) =>
    letter ? (ESCAPES[letter] ?? whole) : String.fromCharCode(Number.parseInt(hex ?? wide ?? octal, octal ? 8 : 16)),
  );
