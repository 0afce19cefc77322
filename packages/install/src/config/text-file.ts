import { accessSync, constants, existsSync, lstatSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFileSync } from 'atomically';

const MAX_BYTES = 4 * 1024 * 1024;
const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** Runs some work on a file, and names the file in any error. */
export function aboutFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const reason = cause instanceof RangeError ? 'it is nested too deeply' : (cause as Error).message;
    throw new Error(`Cannot use ${path}: ${reason}.`, { cause });
  }
}

/** A file's text, which encodes back to the same bytes, or nothing if there is no file. */
export function readText(path: string): string | undefined {
  return aboutFile(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile()) throw new Error('it is not a regular file');
    if (stats.size > MAX_BYTES) throw new Error('it is larger than 4 MB');
    const bytes = readFileSync(path);
    try {
      return utf8.decode(bytes);
    } catch {
      throw new Error('it is not saved as UTF-8');
    }
  });
}

/** An atomic write makes a new file beside the old one, or in a folder that it creates. */
function assertOpenFolder(file: string): void {
  const folder = dirname(missingFolders(file).at(-1) ?? file);
  const stats = statSync(folder);
  if (!stats.isDirectory()) throw new Error(`${folder} is not a folder`);
  if ((stats.mode & 0o222) === 0) throw new Error(`the folder ${folder} is read-only`);
  accessSync(folder, constants.W_OK);
}

/** An atomic write replaces the file, which would get past a read-only mode and break a dangling link. */
export function assertWritable(path: string): void {
  aboutFile(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) {
      if (lstatSync(path, { throwIfNoEntry: false })) throw new Error('it is a link to a file that does not exist');
      return assertOpenFolder(path);
    }
    if ((stats.mode & 0o222) === 0) throw new Error('it is read-only');
    accessSync(path, constants.W_OK);
    assertOpenFolder(realpathSync(path));
  });
}

/** Replaces a file atomically, keeping its mode and any link to it. No text deletes it. */
export function writeText(path: string, text: string | undefined, mode?: number): void {
  aboutFile(path, () => {
    if (text === undefined) rmSync(path, { force: true });
    else writeFileSync(path, text, mode === undefined ? {} : { mode });
  });
}

/** The folders that writing `path` would create, innermost first. */
export function missingFolders(path: string): string[] {
  const folder = dirname(path);
  return existsSync(folder) ? [] : [folder, ...missingFolders(folder)];
}

/** Whether a file exists with exactly this text. */
export const holds = (path: string, text: string): boolean => existsSync(path) && readFileSync(path, 'utf8') === text;

/** Whether a file, in whatever encoding, can be read and holds a word. */
export function mentions(path: string, word: string): boolean {
  try {
    return readFileSync(path).includes(word);
  } catch {
    return false;
  }
}
