import { parse } from 'smol-toml';

/** The value at a path of keys in a document of any shape. */
export const at = (document: unknown, ...keys: string[]): unknown =>
  keys.reduce(
    (value, key) =>
      typeof value === 'object' && value && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined,
    document,
  );

export const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value ? Object.entries(value) : [];

export const valuesOf = (value: unknown): unknown[] => entriesOf(value).map(([, item]) => item);

export const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** A text, or the texts in a list. */
export const textsOf = (value: unknown): string[] => [value].flat().filter((item) => typeof item === 'string');

const withoutMark = (text: string) => text.replace(/^\uFEFF/, '');

export const linesOf = (text: string): string[] => withoutMark(text).split(/\r\n?|\n/);

export const parseJson = (text: string): unknown => JSON.parse(withoutMark(text));

export const parseToml = (text: string): unknown => parse(withoutMark(text), { integersAsBigInt: 'asNeeded' });

export const unquoted = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/, '$2');
