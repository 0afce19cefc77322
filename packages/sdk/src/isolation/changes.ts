import type { Stats } from 'node:fs';
import { baseOf, gitFolderTest, type IsolatedCopy } from './isolated-copy.ts';
import { isBoundToItsPlace, outputTest } from './outputs.ts';
import { below, entryAt, inTree, modeOf, namesIn, sameBytes, targetOf } from './tree.ts';

/** A file, link or folder in one of the three trees. */
export interface Version {
  at: Buffer;
  stat: Stats;
}

/** A path at which the copy differs from its base. A folder's change stands for the folder alone. */
export interface Change {
  path: string;
  base?: Version;
  theirs?: Version;
  /** A build made it. It has no base, and never makes a conflict. */
  isOutput?: boolean;
}

export function versionAt(root: string, path: string): Version | undefined {
  const at = inTree(root, path);
  const stat = entryAt(at);
  return stat && { at, stat };
}

export const isFolder = (version: Version | undefined): boolean => !!version?.stat.isDirectory();

export function sameContent(a: Version | undefined, b: Version | undefined): boolean {
  if (!a || !b) return a === b;
  if (a.stat.isFile() && b.stat.isFile()) return a.stat.size === b.stat.size && sameBytes(a.at, b.at, a.stat.size);
  if (a.stat.isSymbolicLink() && b.stat.isSymbolicLink()) return targetOf(a.at) === targetOf(b.at);
  return isFolder(a) && isFolder(b);
}

export const same = (a: Version | undefined, b: Version | undefined): boolean =>
  sameContent(a, b) && (!a?.stat.isFile() || !b || modeOf(a.stat) === modeOf(b.stat));

/** In an order in which they can be made: a folder is emptied before it goes, and made before it is filled. */
export function changesIn(copy: IsolatedCopy): Change[] {
  const [isOutput, isGit] = [outputTest(copy.folder), gitFolderTest(copy.repositories)];
  const changes: Change[] = [];

  function collectOutput(path: string, name: string, theirs: Version | undefined): void {
    if (!theirs || isBoundToItsPlace(name)) return;
    if (theirs.stat.ctimeMs >= copy.madeAt) changes.push({ path, theirs, isOutput: true });
    for (const inner of isFolder(theirs) ? namesIn(theirs.at) : []) {
      collectOutput(below(path, inner), inner, versionAt(copy.folder, below(path, inner)));
    }
  }

  function compare(folder: string, inBase: boolean, inCopy: boolean): void {
    const names = (root: string, isThere: boolean) => (isThere ? namesIn(inTree(root, folder)) : []);
    for (const name of new Set([...names(baseOf(copy), inBase), ...names(copy.folder, inCopy)])) {
      const path = below(folder, name);
      if (isGit(path)) continue;
      const base = inBase ? versionAt(baseOf(copy), path) : undefined;
      const theirs = inCopy ? versionAt(copy.folder, path) : undefined;
      if (!base && isOutput(path, name)) {
        collectOutput(path, name, theirs);
        continue;
      }
      const differs = !same(base, theirs);
      if (differs && isFolder(theirs)) changes.push({ path, base, theirs });
      if (isFolder(base) || isFolder(theirs)) compare(path, isFolder(base), isFolder(theirs));
      if (differs && !isFolder(theirs)) changes.push({ path, base, theirs });
    }
  }

  compare('', true, true);
  return changes;
}
