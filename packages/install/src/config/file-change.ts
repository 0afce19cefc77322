import { rmdirSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { redact } from '@checkrein/hooks-core';
import { createPatch } from 'diff';
import { assertWritable, missingFolders, readText, writeText } from './text-file.ts';

/** A planned change to one file. `undefined` stands for no file. */
export interface FileChange {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

/** The changes that change something. @throws if one of them could not be written. */
export function realChanges(changes: FileChange[]): FileChange[] {
  const real = changes.filter(({ before, after }) => before !== after);
  for (const { path } of real) assertWritable(path);
  return real;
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

/** Makes all of the changes or none. */
export function applyChanges(changes: FileChange[]): void {
  const newFolders = changes.flatMap(({ path }) => missingFolders(path));
  const made: FileChange[] = [];
  try {
    for (const change of changes) {
      // Hosts and editors take no lock, and the user may have been reading the diff for minutes.
      if (![change.before, change.after].includes(readText(change.path))) {
        throw new Error(`${change.path} was edited meanwhile. Run the command again.`);
      }
      writeText(change.path, change.after);
      made.push(change);
    }
  } catch (error) {
    for (const { path, before } of made) writeText(path, before);
    removeEmptyFolders(newFolders);
    throw error;
  }
}
