import { existsSync, readFileSync, rmdirSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { redact } from '@checkrein/hooks-core';
import { createPatch } from 'diff';
import { aboutFile, missingFolders, writeText } from './text-file.ts';

/** A planned change to one file. `undefined` stands for no file. */
export interface FileChange {
  path: string;
  before: string | undefined;
  after: string | undefined;
  /** The permissions to write it with. Left out, a file keeps its own. */
  mode?: number | undefined;
}

/** A unified diff. Settings files hold API keys, so it is redacted. */
export function diffOf({ path, before, after }: FileChange): string {
  const patch = createPatch(path, before ?? '', after ?? '', undefined, undefined, { context: 2 });
  const hunks = stripVTControlCharacters(patch.slice(patch.indexOf('\n@@') + 1));
  const name = (text: string | undefined) => (text === undefined ? '/dev/null' : path);
  return `--- ${name(before)}\n+++ ${name(after)}\n${redact(hunks)}`;
}

/** Removes those of the folders that are empty, innermost first. */
export function removeEmptyFolders(folders: string[]): void {
  for (const folder of folders.toSorted().reverse()) {
    try {
      rmdirSync(folder);
    } catch {
      // It is gone already, or somebody else has put files in it.
    }
  }
}

const looseText = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

/** A change to a file that is ours alone, whatever has become of it. */
export const ownChange = (path: string, after: string | undefined, mode?: number): FileChange => ({
  path,
  before: looseText(path),
  after,
  mode,
});

/** Makes all of the changes or none, and returns a function that takes them back. */
export function applyChanges(changes: FileChange[]): () => void {
  const newFolders = changes.flatMap(({ path }) => missingFolders(path));
  const made: FileChange[] = [];
  const takeBack = () => {
    for (const { path, before, mode } of made.toReversed()) writeText(path, before, mode);
    removeEmptyFolders(newFolders);
  };
  try {
    for (const change of changes) {
      const text = aboutFile(change.path, () => looseText(change.path));
      if (text === change.after) continue;
      // Hosts and editors take no lock, and the user may have been reading the diff for minutes.
      if (text !== change.before) throw new Error(`${change.path} was edited meanwhile. Run the command again.`);
      writeText(change.path, change.after, change.mode);
      made.push(change);
    }
  } catch (error) {
    takeBack();
    throw error;
  }
  return takeBack;
}
