import type { Comparison } from '../file/rule-schemas.ts';
import { anyCaseGlob } from './glob.ts';

type Test = (value: unknown) => boolean;

/** The values at a dotted path. A list on the way stands for each of its items, unless the path numbers one. */
export function valuesAt(root: unknown, path: string): unknown[] {
  const child = (parent: unknown, name: string): unknown[] => {
    if (typeof parent !== 'object' || parent === null) return [];
    if (Array.isArray(parent) && !/^\d+$/.test(name)) return parent.flatMap((item) => child(item, name));
    return Object.hasOwn(parent, name) ? [Reflect.get(parent, name)] : [];
  };
  return path
    .split('.')
    .reduce<unknown[]>((parents, name) => parents.flatMap((parent) => child(parent, name)), [root])
    .flat()
    .filter((value) => value !== undefined && value !== null);
}

/** A value that is no number, such as "1,500", may be on either side of a bound, so the rule applies. */
function bound(limit: number | undefined, holds: (amount: number, limit: number) => boolean): Test | undefined {
  if (limit === undefined) return undefined;
  return (value) => {
    const amount = typeof value === 'object' ? Number.NaN : Number(value);
    return Number.isNaN(amount) || holds(amount, limit);
  };
}

function oneOf(wanted: Comparison['is'], expected: boolean): Test | undefined {
  if (wanted === undefined) return undefined;
  const globs = [wanted].flat().map((pattern) => anyCaseGlob(String(pattern)));
  return (value) => (typeof value !== 'object' && globs.some((matches) => matches(String(value)))) === expected;
}

/** Whether each named argument has a value that meets all its comparisons. */
export function inputPattern(comparisons: Readonly<Record<string, Comparison>>): Test {
  const conditions = Object.entries(comparisons).map(([path, { over, atLeast, under, atMost, is, isNot }]) => {
    const tests = [
      bound(over, (amount, limit) => amount > limit),
      bound(atLeast, (amount, limit) => amount >= limit),
      bound(under, (amount, limit) => amount < limit),
      bound(atMost, (amount, limit) => amount <= limit),
      oneOf(is, true),
      oneOf(isNot, false),
    ];
    return (input: unknown) => valuesAt(input, path).some((value) => tests.every((test) => test?.(value) ?? true));
  });
  return (input) => conditions.every((holds) => holds(input));
}
