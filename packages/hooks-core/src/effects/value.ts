import { isSecretName } from '../redaction/secret-name.ts';

/**
 * Text as far as analysis knows it. Each stretch that it cannot know is one Unicode noncharacter that says
 * where the stretch came from, so origins survive concatenation, pipes and being parsed again as code.
 */
export type Value = string;

export const Unknown = {
  /** A variable that the call does not set. It may be empty. */
  variable: '\uFDD0',
  /** The output of a program, or the text of a file. It may be empty. */
  output: '\uFDD1',
  /** Something that is never empty and holds no slash: a date, a hash, a counter, a random suffix. */
  name: '\uFDD2',
  download: '\uFDD3',
  /** The output of a decoder such as `base64 -d`. */
  decoded: '\uFDD4',
  /** The content of a credential file, or a token that a program prints. */
  secret: '\uFDD5',
  /** A variable that the call does not set and whose name says that it holds a credential. */
  secretVariable: '\uFDD6',
  /** A listing of the whole environment. */
  environment: '\uFDD7',
  /** The ids of processes picked by a pattern that unrelated processes also match. */
  manyProcesses: '\uFDD8',
} as const;

export type Origin = keyof typeof Unknown;

/** Unquoted glob characters. They differ from the quoted ones, which are plain text. */
export const Wildcard = {
  star: '\uFDE0',
  one: '\uFDE1',
  /** A whole path segment that stands for any depth of folders, none included. */
  deep: '\uFDE2',
  /** Opens a bracket expression, which a plain `]` closes. */
  bracket: '\uFDE3',
} as const;

/** For use inside a regular expression's character class. */
export const ANY_UNKNOWN = Object.values(Unknown).join('');
const ANY_WILDCARD = Object.values(Wildcard).join('');

const UNKNOWN = new RegExp(`[${ANY_UNKNOWN}]`);
const WILDCARD = new RegExp(`[${ANY_WILDCARD}]`);
export const MARK = new RegExp(`[${ANY_UNKNOWN}${ANY_WILDCARD}]`);
export const MARKS = new RegExp(MARK, 'g');
const SPELLINGS: Record<string, string> = {
  [Wildcard.star]: '*',
  [Wildcard.one]: '?',
  [Wildcard.deep]: '**',
  [Wildcard.bracket]: '[',
};
const TRACKED: readonly Origin[] = ['download', 'decoded', 'secret', 'secretVariable', 'environment', 'manyProcesses'];

export const hasUnknown = (value: Value): boolean => UNKNOWN.test(value);
export const hasWildcard = (value: Value): boolean => WILDCARD.test(value);
export const isLiteral = (value: Value): boolean => !MARK.test(value);

/** What is left of the value if every unknown stretch is empty. */
export const knownPart = (value: Value): Value => value.replace(MARKS, (mark) => (hasUnknown(mark) ? '' : mark));

export const startsUnknown = (value: Value): boolean => hasUnknown(value.slice(0, 1));

/** The origins that rules care about. */
export function originsOf(value: Value): Origin[] {
  return hasUnknown(value) ? TRACKED.filter((origin) => value.includes(Unknown[origin])) : [];
}

/** An unknown value computed from `input`, which keeps its origins. */
export function derivedFrom(input: Value): Value {
  return originsOf(input).reduce((marks, origin) => marks + Unknown[origin], '') || Unknown.output;
}

/** Text from outside, in which a noncharacter must not pass for one of our marks. */
export const fromText = (text: string): Value => text.replace(MARKS, Unknown.output);

/** The value as a person would read it. */
export const display = (value: Value): string => value.replace(MARKS, (mark) => SPELLINGS[mark] ?? '…');

/** Switches on the glob characters of a pattern that a program, not the shell, expands. */
export const asPattern = (value: Value): Value =>
  value
    .replace(/(?<=^|\/)\*\*(?=\/|$)/g, Wildcard.deep)
    .replaceAll('*', Wildcard.star)
    .replaceAll('?', Wildcard.one)
    .replace(/\[(?=[^/\]]{1,64}\])/g, Wildcard.bracket);

/** The reverse: glob characters as plain text, for an argument that names no files. */
export const withoutWildcards = (value: Value): Value => value.replace(MARKS, (mark) => SPELLINGS[mark] ?? mark);

/** The value of an environment variable that the call did not set. */
export const inheritedVariable = (name: string): Value =>
  isSecretName(name) ? Unknown.secretVariable : Unknown.variable;
