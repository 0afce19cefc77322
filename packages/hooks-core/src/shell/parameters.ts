import type { Context } from '../call/context.ts';
import {
  derivedFrom,
  hasUnknown,
  inheritedVariable,
  isLiteral,
  Unknown,
  type Value,
  Wildcard,
  withoutWildcards,
} from '../effects/value.ts';
import { DISTANT_HOME } from '../paths/locate.ts';
import { matchesText } from '../paths/pattern.ts';
import { baseName } from '../paths/posix-path.ts';
import { POSITIONAL } from './scope.ts';
import type { Parameter, Word } from './syntax.ts';

const NEVER_EMPTY = new Set(
  '$ ! ? - RANDOM SRANDOM BASHPID UID EUID SECONDS LINENO EPOCHSECONDS HOSTNAME OSTYPE'.split(' '),
);
/** Patterns are tried at every cut of a value, so longer values are left unknown. */
const LONGEST_TRIMMED = 512;

export function homeOf({ analysis, scope }: Context): Value {
  return scope.get('HOME')?.values[0] ?? (scope.site.place === 'local' ? analysis.world.home : DISTANT_HOME);
}

/** A variable's value, or an array's items. Nothing if only the caller's environment could have set it. */
export function lookUp(name: string, context: Context): readonly Value[] | undefined {
  const { scope } = context;
  const binding = scope.get(name === '*' ? POSITIONAL : name);
  if (binding) return binding.array ? binding.values : binding.values.slice(0, 1);
  if (name === 'HOME') return [homeOf(context)];
  if (name === 'PWD') return [scope.cwd];
  if (name === 'TMPDIR') return ['/tmp'];
  if (name === 'USER' || name === 'LOGNAME') return [baseName(homeOf(context))];
  if (name === 'BASH_SOURCE') return lookUp('0', context);
  // The shell's parent is the agent itself.
  if (name === 'PPID') return [Unknown.manyProcesses];
  if (NEVER_EMPTY.has(name)) return [Unknown.name];
  const positional = scope.get(POSITIONAL)?.values;
  if (name === '#') return [positional?.every(isLiteral) ? String(positional.length) : Unknown.name];
  return positional && /^[1-9]\d*$/.test(name) ? [positional[Number(name) - 1] ?? ''] : undefined;
}

/** Whether a variable has a value before the call sets it. A call that reads it first expects one. */
export const isInherited = (name: string, { analysis }: Context): boolean =>
  /^(?:HOME|PATH|TMPDIR|USER|IFS|OLDPWD|alias .*)$/.test(name) || analysis.notes.has(`inherited ${name}`);

/** One value, or one for each item of `$@` or `${name[@]}`, or the word that stands in, as in `${name:-word}`. */
export type Expansion = readonly Value[] | { operand: Word };

/** `"$*"` and `"${name[*]}"` are one word. */
export const joinsItems = (part: Parameter): boolean => isList(part, '*');

export const keepsItemsApart = (part: Parameter): boolean => isList(part, '@');

const isList = ({ name, index: [index] = [] }: Parameter, sign: string): boolean =>
  name === sign || (index?.type === 'text' && withoutWildcards(index.text) === sign);

type TextOf = (word: Word, isPattern?: boolean) => Value;

export function expandParameter(part: Parameter, context: Context, textOf: TextOf): Expansion {
  const { name, prefix, operator } = part;
  const index = part.index && textOf(part.index);
  const everyItem = name === '@' || name === '*' || index === '@' || joinsItems(part);
  const found = lookUp(name, context);
  if (!found) context.analysis.notes.add(`inherited ${name}`);
  const items = found && !everyItem ? [itemAt(found, index)] : found;
  const isUnset =
    !found || (everyItem ? found.length === 0 : lacksItem(found, index) || lacksPositional(name, context));
  const isEmpty = !!items && items.length <= 1 && !items[0];
  const missing = isUnset || (!!operator?.startsWith(':') && isEmpty);
  // A secret with a fallback still prints the secret.
  const fallsBack = missing && (!!found || inheritedVariable(name) !== Unknown.secretVariable);
  const usesOperand = /^:?-$/.test(operator ?? '') ? fallsBack : /^:?\+$/.test(operator ?? '') && !(items && missing);
  if (usesOperand && !prefix) return { operand: part.operands?.[0] ?? [] };
  // The caller's environment could lead to any operand, so the commands in each are judged.
  const operands = part.operands?.map((word, n) => textOf(word, n === 0 && /^[#%/]/.test(operator ?? ''))) ?? [];
  if (prefix === '#') return [Unknown.name];
  if (prefix === '!') return (everyItem ? [Unknown.name] : lookUp(items?.[0] ?? '', context)) ?? [Unknown.variable];
  const values = items ?? [inheritedVariable(name)];
  if (!operator) return values;
  const [operand = '', second] = operands;
  switch (operator) {
    case ':=':
    case '=':
      if (missing) context.scope.set(name, [operand]);
      return missing ? [operand] : values;
    case ':+':
    case '+':
      return everyItem && isUnset ? [] : [''];
    case ':-':
    case '-':
    case ':?':
    case '?':
      return values;
    case ':':
      if (!everyItem) return values.map((value) => slice(value, operand, second));
      // The positional parameters count from $0.
      return sliceItems(
        index === undefined ? [lookUp('0', context)?.[0] ?? Unknown.name, ...values] : values,
        operand,
        second,
      );
    default:
      if (found && isUnset) return values;
      context.analysis.spend(values.reduce((steps, value) => steps + trimmingSteps(value), 0));
      return values.map((value) => transform(value, operator, operand, second ?? ''));
  }
}

const trimmingSteps = ({ length }: Value) =>
  length > LONGEST_TRIMMED ? length >> 2 : (length >> 2) + ((length * length) >> 8);

const lacksItem = (items: readonly Value[], index = '0') =>
  /^-?\d+$/.test(index) && items.at(Number(index)) === undefined;

const lacksPositional = (name: string, { scope }: Context) =>
  /^[1-9]\d*$/.test(name) && Number(name) > (scope.get(POSITIONAL)?.values.length ?? 0);

function itemAt(items: readonly Value[], index: Value | undefined): Value {
  if (index === undefined) return items[0] ?? '';
  if (/^-?\d+$/.test(index)) return items.at(Number(index)) ?? '';
  return items.length === 1 && items[0] !== undefined ? items[0] : derivedFrom(items.join(''));
}

function slice(value: Value, offset: Value, length: Value | undefined): Value {
  const [from, count] = [Number(offset), Number(length ?? Number.POSITIVE_INFINITY)];
  if (value === Unknown.name) return value;
  // A few characters of a secret are how people check that it is set.
  if (hasUnknown(value) && count <= 12) return Unknown.output;
  if (!isLiteral(value) || Number.isNaN(from + count)) return derivedFrom(value);
  return from < -value.length ? '' : value.slice(from).slice(0, count);
}

function sliceItems(items: readonly Value[], offset: Value, length: Value | undefined): readonly Value[] {
  const [from, count] = [Number(offset), Number(length ?? Number.POSITIVE_INFINITY)];
  if (Number.isNaN(from + count)) return [derivedFrom(items.join(''))];
  // One unknown item may stand for many.
  const known = items.findIndex((item) => hasUnknown(item) && item !== Unknown.name);
  if (known >= 0 && (from < 0 || from > known)) return items.slice(known);
  return from < -items.length ? [] : items.slice(from).slice(0, count);
}

function transform(value: Value, operator: string, pattern: Value, replacement: Value): Value {
  if (operator === '^^') return value.toUpperCase();
  if (operator === ',,') return value.toLowerCase();
  // Whether `&` stands for the match depends on the shell and its version.
  if (value.length > LONGEST_TRIMMED || hasUnknown(pattern) || replacement.includes('&')) return derivedFrom(value);
  // Keeping what stands before `=` drops the value of a `KEY=value` line.
  if (hasUnknown(value) && operator.startsWith('%') && pattern === `=${Wildcard.star}`) return Unknown.name;
  const cuts = Array.from({ length: value.length + 1 }, (_, cut) => cut);
  if (operator === '##' || operator === '%' || operator === '/#') cuts.reverse();
  if (operator.includes('#')) {
    const cut = cuts.find((end) => matchesText(pattern, value.slice(0, end)));
    return cut === undefined ? value : replacement + value.slice(cut);
  }
  if (operator.includes('%')) {
    const cut = cuts.find((start) => matchesText(pattern, value.slice(start)));
    return cut === undefined ? value : value.slice(0, cut) + replacement;
  }
  if (!operator.startsWith('/') || !isLiteral(pattern)) return derivedFrom(value);
  if (pattern === '' || replacement.length > LONGEST_TRIMMED) return value;
  return operator === '//' ? value.replaceAll(pattern, () => replacement) : value.replace(pattern, () => replacement);
}
