import type * as z from 'zod';
import { didYouMean } from './did-you-mean.ts';
import type { Fault, KeyPath } from './fault.ts';
import { keysAt } from './known-keys.ts';

const KINDS: Record<string, string> = {
  string: 'text. Put the value in quotes',
  array: 'a list. Start each item with "- "',
  object: 'a mapping of "key: value" lines',
  record: 'a mapping of "key: value" lines',
};

function nameOf(path: KeyPath): string {
  const key = path.findLast((part) => typeof part === 'string');
  if (key === undefined) return 'The policy';
  return typeof path.at(-1) === 'number' ? `Each item of "${key}"` : `"${key}"`;
}

const oneOf = (typed: string, known: readonly string[]) =>
  didYouMean(typed, known) ?? `Use one of: ${known.join(', ')}.`;

function describe(issue: z.core.$ZodIssue, path: KeyPath): string {
  const name = nameOf(path);
  if (issue.input === undefined && issue.code !== 'too_small' && issue.code !== 'too_big')
    return `${name} is missing. Add it.`;
  switch (issue.code) {
    case 'invalid_value':
      return `${name} cannot be ${JSON.stringify(issue.input)}. ${oneOf(String(issue.input), issue.values.map(String))}`;
    case 'invalid_type':
      if (issue.input === null) return `${name} is empty. Give it a value or remove it.`;
      return `${name} must be ${KINDS[issue.expected] ?? issue.expected}.`;
    case 'too_small':
      return `${name} is empty. Give it a value or remove it.`;
    case 'too_big':
      return `${name} is past the limit of ${issue.maximum} ${issue.origin === 'string' ? 'characters' : 'items'}. Shorten it.`;
    default:
      return `${name} ${issue.message}.`;
  }
}

/** Puts zod's issues into words that say how to fix the file. */
export function shapeFaults(issues: readonly z.core.$ZodIssue[], parent: KeyPath = []): Fault[] {
  return issues.flatMap((issue): Fault[] => {
    const path = [...parent, ...issue.path];
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => ({
        path: [...path, key],
        message: `Unknown key "${key}". ${oneOf(key, keysAt(path))}`,
      }));
    }
    if (issue.code === 'invalid_union') {
      // Each union is a single value or a collection, in that order.
      const isCollection = typeof issue.input === 'object' && issue.input !== null;
      return shapeFaults(issue.errors[isCollection ? 1 : 0] ?? [], path);
    }
    return [{ path, message: describe(issue, path) }];
  });
}
