import { derivedFrom, Unknown, type Value } from '../../effects/value.ts';
import type { Node } from './syntax.ts';

export interface Scope {
  variables: Map<string, Thing>;
  outer?: Scope;
}

/** Something from a library, known by how it was reached: `sqlite3.connect().cursor().execute`. */
export interface Reference {
  kind: 'reference';
  name: string;
  /** What it gives when used as text. */
  text: Value;
  /** The object whose member this is. */
  receiver?: Thing;
  /** The first argument on the way here: the path of an open file, the address of a connection. */
  subject?: Value;
}

export interface Closure {
  kind: 'closure';
  params: Node[];
  body: Node;
  scope: Scope;
}

/** What an expression yields. Paths and numbers are text. */
export type Thing =
  | Value
  | Reference
  | Closure
  | { kind: 'list'; items: Thing[] }
  | { kind: 'fields'; entries: Map<Value, Thing> }
  | { kind: 'choice'; items: Thing[] };

const MAX_ALTERNATIVES = 16;
const MAX_TEXT = 64_000;
const MAX_VISITS = 2_000;

export const is = <Kind extends Exclude<Thing, Value>['kind']>(
  thing: Thing | undefined,
  kind: Kind,
): thing is Extract<Thing, { kind: Kind }> => typeof thing === 'object' && thing.kind === kind;

export const listOf = (items: Thing[]): Thing => ({ kind: 'list', items });

export const reference = (name: string, text: Value = Unknown.output, subject?: Value): Reference => ({
  kind: 'reference',
  name,
  text,
  subject,
});

/** An unknown value that keeps the origins of `things`. Collections may hold themselves, hence the bounded walk. */
export function mixOf(things: readonly Thing[]): Value {
  const pending = new Set(things);
  let marks = '';
  for (const thing of pending) {
    if (typeof thing === 'string') marks += derivedFrom(thing);
    else if (thing.kind === 'reference') marks += derivedFrom(thing.text);
    else if (thing.kind !== 'closure' && pending.size < MAX_VISITS) {
      for (const inner of thing.kind === 'fields' ? thing.entries.values() : thing.items) pending.add(inner);
    }
  }
  return derivedFrom(marks);
}

export function textOf(thing: Thing | undefined): Value {
  if (typeof thing !== 'object') return thing ?? '';
  return thing.kind === 'reference' ? thing.text : mixOf([thing]);
}

export const alternativesOf = (thing: Thing): Thing[] => (is(thing, 'choice') ? thing.items : [thing]);

export function choiceOf(things: readonly Thing[]): Thing {
  const items = [...new Set(things.flatMap(alternativesOf))];
  if (items.length > MAX_ALTERNATIVES) return mixOf(items);
  return items.length > 1 ? { kind: 'choice', items } : (items[0] ?? '');
}

/** What a loop over `thing` sees. */
export function elementsOf(thing: Thing | undefined): Thing[] {
  if (thing === undefined) return [];
  if (is(thing, 'choice')) return thing.items.flatMap(elementsOf);
  if (is(thing, 'list')) return thing.items;
  return is(thing, 'fields') ? [...thing.entries.keys()] : [mixOf([thing])];
}

/** The texts of arguments, where a list stands for its items. */
export const wordsOf = (things: readonly (Thing | undefined)[]): Value[] =>
  things.flatMap((thing) => {
    if (thing === undefined || is(thing, 'fields') || is(thing, 'closure')) return [];
    return is(thing, 'list') ? thing.items.map(textOf) : [textOf(thing)];
  });

/** Text that would grow past any real command becomes unknown, so that doubling it in a loop costs nothing. */
export function joinTexts(parts: readonly Value[], separator = ''): Value {
  const length = parts.reduce((sum, part) => sum + part.length + separator.length, 0);
  return length > MAX_TEXT ? mixOf([...parts, separator]) : parts.join(separator);
}

export function added(left: Thing, right: Thing): Thing {
  if (is(left, 'list')) return listOf([...left.items, ...elementsOf(right)].slice(0, MAX_VISITS));
  return choiceOf(
    alternativesOf(left).flatMap((a) => alternativesOf(right).map((b) => joinTexts([textOf(a), textOf(b)]))),
  );
}
