import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { changesIn } from './changes.ts';
import { forget, type IsolatedCopy, isOnRecord } from './isolated-copy.ts';
import { type Conflict, FileMerge } from './merge-files.ts';
import { oneAtATime } from './merge-lock.ts';
import { bringCommits, type Commits, newTips } from './repositories.ts';
import { removeTree } from './tree.ts';

export interface MergeResult {
  /** The files and links that were written or deleted in the original. */
  merged: string[];
  /** If there are any, the copy stays on the disk. */
  conflicts: Conflict[];
  /** By repository, for those in which the writer made commits. */
  commits: (Commits & { repository: string })[];
}

export const hasChanges = (copy: IsolatedCopy): boolean =>
  (existsSync(copy.folder) && changesIn(copy).length > 0) ||
  copy.repositories.some((repository) => newTips(copy.folder, repository).length > 0);

export function discardCopy(copy: IsolatedCopy): void {
  forget(copy);
  removeTree(copy.holder);
}

/**
 * Merges a copy's work into the original, three ways and one copy at a time, and then deletes the copy.
 * After a conflict, an error or a crash the copy is still whole, and can be merged again.
 */
export async function mergeBack(copy: IsolatedCopy): Promise<MergeResult> {
  const result = await oneAtATime(dirname(copy.holder), copy.root, (): MergeResult => {
    if (!isOnRecord(copy)) throw new Error(`the copy ${copy.id} has been merged or discarded.`);
    for (const folder of [copy.root, copy.folder]) if (!existsSync(folder)) throw new Error(`${folder} is gone.`);
    const { merged, conflicts } = new FileMerge(copy).run(changesIn(copy));
    const commits = copy.repositories
      .map((repository) => ({ repository: repository.path, ...bringCommits(copy, repository, conflicts.length === 0) }))
      .filter(({ advanced, branches }) => advanced || branches.length > 0);
    if (conflicts.length === 0) forget(copy);
    return { merged, conflicts, commits };
  });
  if (result.conflicts.length === 0) discardCopy(copy);
  return result;
}
