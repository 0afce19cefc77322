import { type Value, Wildcard } from '../../effects/value.ts';
import type { Node } from './syntax.ts';
import { choiceOf, type Thing } from './thing.ts';

/** What a test says about the file name in a variable. */
export interface Narrowing {
  variable: string;
  patterns: Value[];
}

const keyOf = (node: Node) => (node.type === 'member' && node.key.type === 'text' ? node.key.value : '');

function variableIn(node: Node): string | undefined {
  if (node.type === 'name') return node.name;
  if (node.type === 'call')
    return /^(?:suffix|extname|lower)$/.test(keyOf(node.callee)) ? variableIn(node.args[0] ?? node.callee) : undefined;
  return node.type === 'member' && /^(?:name|suffix|lower)$/.test(keyOf(node)) ? variableIn(node.object) : undefined;
}

function narrowingBy(
  subject: Node,
  literals: Node | undefined,
  pattern: (literal: Value) => Value,
): Narrowing | undefined {
  const variable = variableIn(subject);
  const options = literals?.type === 'list' ? literals.items : [literals];
  const patterns = options.flatMap((node) => (node?.type === 'text' ? [pattern(node.value)] : []));
  return variable && patterns.length === options.length ? { variable, patterns } : undefined;
}

/** Reads tests such as `name.endswith('.pyc')`, so that a filtered listing is not taken for the whole folder. */
export function narrowingOf(test: Node): Narrowing | undefined {
  const ending = (literal: Value) => Wildcard.star + literal;
  switch (test.type) {
    case 'return':
      return narrowingOf(test.value);
    case 'guarded':
      return narrowingOf(test.test) ?? narrowingOf(test.body);
    case 'either': {
      const [first, ...others] = test.options.map(narrowingOf);
      if (!first || others.some((other) => other?.variable !== first.variable)) return undefined;
      return { ...first, patterns: [first, ...others].flatMap((each) => each?.patterns ?? []) };
    }
    case 'compare': {
      const key = keyOf(test.left.type === 'call' ? test.left.callee : test.left);
      return narrowingBy(test.left, test.right, key === 'suffix' || key === 'extname' ? ending : (literal) => literal);
    }
    case 'call': {
      const method = keyOf(test.callee).toLowerCase();
      if (test.callee.type !== 'member' || (method !== 'endswith' && method !== 'startswith')) return undefined;
      return narrowingBy(
        test.callee.object,
        test.args[0],
        method === 'endswith' ? ending : (literal) => literal + Wildcard.star,
      );
    }
    default:
      return undefined;
  }
}

export function narrowed(entry: Thing, { patterns }: Narrowing): Thing {
  if (typeof entry !== 'string' || !entry.endsWith(Wildcard.star)) return entry;
  return choiceOf(patterns.map((pattern) => entry.slice(0, -1) + pattern));
}
