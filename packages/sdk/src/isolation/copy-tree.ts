import { chmodSync, mkdirSync, symlinkSync } from 'node:fs';
import { posix } from 'node:path';
import { isWithin } from '@checkrein/hooks-core';
import { realPath } from '../world/disk.ts';
import { below, bytesOf, cloneFile, entryAt, inTree, modeOf, namesIn, targetOf, textOf } from './tree.ts';

interface CopyOptions {
  skips(path: string, name: string): boolean;
  relink?(path: string, target: string): string;
}

/** Copies what is in `from` into `to`, which is made if it is missing. It follows no link and shares no file. */
export function copyTree(from: string, to: string, options: CopyOptions, folder = ''): void {
  mkdirSync(inTree(to, folder), { recursive: true });
  for (const name of namesIn(inTree(from, folder))) {
    const path = below(folder, name);
    const [source, copy] = [inTree(from, path), inTree(to, path)];
    const entry = entryAt(source);
    if (!entry || options.skips(path, name)) continue;
    if (entry.isFile()) cloneFile(source, copy, entry);
    else if (entry.isDirectory()) {
      copyTree(from, to, options, path);
      chmodSync(copy, modeOf(entry) | 0o700);
    } else {
      const target = targetOf(source);
      symlinkSync(Buffer.from(options.relink?.(path, target) ?? target, 'latin1'), copy);
    }
  }
}

const leavesTree = (path: string, target: string) =>
  target.startsWith('/') || /^\.\.(?:\/|$)/.test(posix.join(posix.dirname(path), target));

/** A link that leads into the original, or above it, leads to the same place of the copy. Any other keeps its end. */
export const linksAwayFrom =
  (root: string, copy: string) =>
  (path: string, target: string): string => {
    if (!leavesTree(path, target)) return target;
    const folder = textOf(posix.dirname(path));
    const end = realPath(target.startsWith('/') ? textOf(target) : `${root}/${folder}/${textOf(target)}`);
    if (isWithin(end, root)) return bytesOf(posix.relative(posix.join(root, folder), end) || '.');
    if (isWithin(root, end)) return bytesOf(posix.dirname(copy));
    return target.startsWith('/') ? target : bytesOf(end);
  };
