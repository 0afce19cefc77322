import type { Status } from '../call/context.ts';
import { hasUnknown, isLiteral, type Value } from '../effects/value.ts';
import { matchesText } from '../paths/pattern.ts';

const NUMERIC: Record<string, (difference: number) => boolean> = {
  '-eq': (difference) => difference === 0,
  '-ne': (difference) => difference !== 0,
  '-lt': (difference) => difference < 0,
  '-le': (difference) => difference <= 0,
  '-gt': (difference) => difference > 0,
  '-ge': (difference) => difference >= 0,
};

const decided = (holds: boolean): Status => (holds ? 'yes' : 'no');

export function negate(status: Status): Status {
  if (status === 'yes') return 'no';
  return status === 'no' ? 'yes' : 'open';
}

export function matchStatus(pattern: Value, subject: Value): Status {
  if (!isLiteral(subject) || hasUnknown(pattern) || subject.length * pattern.length > 100_000) return 'open';
  return decided(matchesText(pattern, subject));
}

/** Decides comparisons of known text, so that a script's other modes do not count against this run. */
export function compare(operator: string, [left = '', right = '']: readonly Value[]): Status {
  if (operator === '=' || operator === '==') return matchStatus(right, left);
  if (operator === '!=') return negate(matchStatus(right, left));
  if (!isLiteral(left + right)) return 'open';
  if (operator === '-z' || operator === '-n') return decided((left === '') === (operator === '-z'));
  const holds = operator.startsWith('-') ? NUMERIC[operator] : undefined;
  return holds && /^\d+ \d+$/.test(`${left} ${right}`) ? decided(holds(Number(left) - Number(right))) : 'open';
}

/** The `test` builtin, in its forms of up to one comparison. */
export function testArguments(args: readonly Value[]): Status {
  const [first = '', second = '', third = ''] = args;
  if (first === '!' && args.length > 1 && args.length <= 4) return negate(testArguments(args.slice(1)));
  if (args.length === 1) return compare('-n', args);
  if (args.length === 2) return compare(first, [second]);
  return args.length === 3 && isLiteral(third) ? compare(second, [first, third]) : 'open';
}
