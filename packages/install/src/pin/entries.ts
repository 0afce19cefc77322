import { parse } from 'jsonc-parser';
import { namesHookProgram } from './hook-program.ts';
import { sha256 } from './runtime.ts';

/** The hash of each of our hooks in a config, by where it stands: `hooks.PreToolUse.1.hooks.0`. */
export type Entries = Record<string, string>;

function find(value: unknown, at: string[]): [string, string][] {
  if (typeof value !== 'object' || value === null) return [];
  const words = Object.values(value).flat();
  const isOurs = words.some((word) => typeof word === 'string' && namesHookProgram(word));
  if (isOurs) return [[at.join('.'), sha256(JSON.stringify(value))]];
  return Object.entries(value).flatMap(([key, child]) => find(child, [...at, key]));
}

/** Only JSON configs hold lists of hooks. Any other file is pinned by its hash alone. */
export const entriesOf = (path: string, text: string): Entries =>
  /\.jsonc?$/.test(path) ? Object.fromEntries(find(parse(text), [])) : {};

/** The places of recorded hooks that now stand somewhere else. */
export function movedEntries(recorded: Entries, actual: Entries): string[] {
  return Object.keys(recorded).filter((at) => !(at in actual));
}
