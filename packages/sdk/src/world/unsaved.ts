import { isWithin, type Unsaved } from '@checkrein/hooks-core';
import { kind } from './disk.ts';

/** Reads the output of `git status --porcelain -z --no-renames`. */
export function parseStatus(root: string, output: string): Record<keyof Unsaved, string[]> {
  const work: Record<keyof Unsaved, string[]> = { staged: [], modified: [], untracked: [], ignored: [] };
  for (const line of output.split('\0').filter(Boolean)) {
    const [index = '', tree = ''] = line;
    const path = `${root}/${line.slice(3)}`;
    if (index === '?') work.untracked.push(path);
    if (index === '!') work.ignored.push(path);
    if ('MATU'.includes(index)) work.staged.push(path);
    if ('MATU'.includes(tree)) work.modified.push(path);
  }
  return work;
}

/** The part of a work tree's unsaved work that lies at or below `path`. `fold` evens out letter case. */
export function unsavedBelow(work: Unsaved, path: string, fold: (path: string) => string): Unsaved {
  const target = fold(path);
  const below = (entries: readonly string[]) => entries.filter((entry) => isWithin(fold(entry), target));
  const covers = (entry: string) => entry.endsWith('/') && `${target}/`.startsWith(fold(entry));
  // Git lists a folder as a whole, and `path` may lie inside it.
  const itself = () => {
    const found = kind(path);
    return found === 'missing' ? [] : [found === 'directory' ? `${path}/` : path];
  };
  const ignored = work.ignored.some((entry) => covers(entry) || fold(entry) === target);
  return {
    staged: below(work.staged),
    modified: below(work.modified),
    untracked: !ignored && work.untracked.some(covers) ? itself() : below(work.untracked),
    ignored: ignored ? itself() : below(work.ignored),
  };
}
