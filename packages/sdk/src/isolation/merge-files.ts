import {
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  unlinkSync,
} from 'node:fs';
import { join, posix } from 'node:path';
import { type Change, isFolder, same, sameContent, type Version, versionAt } from './changes.ts';
import { git } from './git.ts';
import type { IsolatedCopy } from './isolated-copy.ts';
import { below, bytesOf, inTree, modeOf, namesIn, targetOf, textOf } from './tree.ts';

/** The original keeps its side, and the copy keeps the other. */
export interface Conflict {
  path: string;
  /** `both-changed` covers overlapping lines, binary files, links, and a file against a folder. */
  kind: 'both-changed' | 'deleted-in-copy' | 'deleted-in-original';
}

type Result = 'merged' | 'nothing' | Conflict['kind'];

const foldersAbove = (path: string) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

/** Merges changes into the original. Each file is replaced whole, and a merge that was cut short can be run again. */
export class FileMerge {
  constructor(private readonly copy: IsolatedCopy) {}

  run(changes: readonly Change[]): { merged: string[]; conflicts: Conflict[] } {
    const merged: string[] = [];
    const conflicts: Conflict[] = [];
    for (const change of changes) {
      const result = this.merge(change);
      const path = textOf(change.path);
      if (result === 'merged') merged.push(path);
      else if (result !== 'nothing' && !change.isOutput) conflicts.push({ path, kind: result });
    }
    return { merged, conflicts };
  }

  private merge({ path, base, theirs, isOutput }: Change): Result {
    const { root, madeAt } = this.copy;
    // Where the original has a file or a link in a folder's place, nothing may be written through it.
    const gap = foldersAbove(path).find((folder) => !isFolder(versionAt(root, folder)));
    if (gap !== undefined && versionAt(root, gap)) return theirs ? 'both-changed' : 'nothing';
    const ours = versionAt(root, path);
    if (same(ours, theirs)) return 'nothing';
    if (ours && isFolder(ours) && namesIn(ours.at).length > 0) {
      if (theirs) return 'both-changed';
      return isFolder(base) ? 'nothing' : 'deleted-in-copy';
    }
    const isUntouched = isOutput
      ? !ours || ours.stat.mtimeMs < madeAt
      : same(ours, base) || this.wasRelinked(ours, base);
    if (isUntouched || (!ours && isFolder(base) !== isFolder(theirs))) return this.replace(path, ours, theirs);
    if (!theirs) return 'deleted-in-copy';
    if (!ours) return 'deleted-in-original';
    return base && [base, ours, theirs].every(({ stat }) => stat.isFile())
      ? this.mergeBoth(path, base, ours, theirs)
      : 'both-changed';
  }

  /** The base holds a link as it was rewritten for the copy, so only the original's time shows that it is the same. */
  private wasRelinked(ours: Version | undefined, base: Version | undefined): boolean {
    return !!ours?.stat.isSymbolicLink() && !!base?.stat.isSymbolicLink() && ours.stat.ctimeMs < base.stat.ctimeMs;
  }

  private mergeBoth(path: string, base: Version, ours: Version, theirs: Version): Result {
    const [was, here, there] = [modeOf(base.stat), modeOf(ours.stat), modeOf(theirs.stat)];
    const mode = was ^ ((was ^ here) | (was ^ there));
    if (sameContent(base, ours)) return this.write(path, theirs.at, mode);
    if (sameContent(base, theirs) || sameContent(ours, theirs)) return this.write(path, ours.at, mode);
    const scratch = (name: string, { at }: Version) => {
      const file = join(this.copy.holder, `merge.${name}`);
      copyFileSync(at, file, constants.COPYFILE_FICLONE);
      chmodSync(file, 0o600);
      return file;
    };
    const result = scratch('ours', ours);
    // It fails on overlapping lines and on binary files.
    const { ok } = git('/', ['merge-file', '-q', result, scratch('base', base), scratch('theirs', theirs)]);
    const now = versionAt(this.copy.root, path)?.stat;
    return ok && now?.ctimeMs === ours.stat.ctimeMs ? this.write(path, result, mode) : 'both-changed';
  }

  private replace(path: string, ours: Version | undefined, theirs: Version | undefined): Result {
    const { root, folder } = this.copy;
    if (ours && isFolder(ours)) rmdirSync(ours.at);
    else if (ours && (!theirs || isFolder(theirs))) unlinkSync(ours.at);
    if (!theirs) return isFolder(ours) ? 'nothing' : 'merged';
    if (theirs.stat.isFile()) return this.write(path, theirs.at, modeOf(theirs.stat));
    if (isFolder(theirs)) {
      mkdirSync(inTree(root, path), { recursive: true, mode: modeOf(theirs.stat) | 0o700 });
      return 'nothing';
    }
    const [target, inside] = [targetOf(theirs.at), bytesOf(folder)];
    const kept = `${target}/`.startsWith(`${inside}/`) ? bytesOf(root) + target.slice(inside.length) : target;
    return this.place(path, (draft) => symlinkSync(Buffer.from(kept, 'latin1'), draft));
  }

  private write(path: string, content: Buffer | string, mode: number): Result {
    return this.place(path, (draft) => {
      copyFileSync(content, draft, constants.COPYFILE_FICLONE);
      const file = openSync(draft, 'r');
      try {
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
      chmodSync(draft, mode);
    });
  }

  private place(path: string, make: (draft: Buffer) => void): Result {
    const { root, id } = this.copy;
    const folder = posix.dirname(path);
    const draft = inTree(root, below(folder, `.checkrein-merge-${id}`));
    mkdirSync(inTree(root, folder), { recursive: true });
    rmSync(draft, { force: true });
    try {
      make(draft);
      renameSync(draft, inTree(root, path));
    } finally {
      rmSync(draft, { force: true });
    }
    return 'merged';
  }
}
