import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isLockfile } from '@checkrein/hooks-core/dependencies';
import { commonFolderOf, decodeByMark, findWorkTree, readText, statOf } from '@checkrein/sdk/world';

const MAX_FILE_BYTES = 128 * 1024 * 1024;
const MAX_FOLDERS = 200_000;
/** Other people's code and build output, whose lockfiles say nothing about this project. */
const SKIPPED =
  /^(?:\.(?!github$|ci$|devcontainer$).*|node_modules|vendor|site-packages|bower_components|__pycache__)$/;
const MARKS_OF_OUTPUT = ['pyvenv.cfg', 'CACHEDIR.TAG', 'conda-meta'];
const UNREAD =
  /^(?:bun\.lockb|Gemfile\.lock|composer\.lock|packages\.lock\.json|gradle\.lockfile|pom\.xml|pubspec\.lock|mix\.lock|Package\.resolved|deno\.lock|pylock\.toml)$/;

/** A file's text, if there is such a file. */
export function readProjectFile(path: string): string | undefined {
  const stat = statOf(path);
  if (!stat?.isFile()) return undefined;
  if (stat.size > MAX_FILE_BYTES) throw new Error(`${path} is larger than ${MAX_FILE_BYTES / 1024 / 1024} MB`);
  const text = decodeByMark(readFileSync(path));
  if (text.includes('\0')) throw new Error(`${path} is not text in a known encoding. Save it as UTF-8.`);
  return text;
}

/** The lockfiles at or below `target`, those of a kind that is not read, and the folders that could not be listed. */
export function findLockfiles(target: string): { lockfiles: string[]; unread: string[]; problems: string[] } {
  if (!existsSync(target)) throw new Error(`${target} does not exist.`);
  if (!statSync(target).isDirectory()) {
    if (!isLockfile(target) && !/\.(?:txt|in)$/i.test(target))
      throw new Error(`${target} is not a kind of lockfile that can be read.`);
    return { lockfiles: [target], unread: [], problems: [] };
  }
  const [lockfiles, unread, problems]: [string[], string[], string[]] = [[], [], []];
  const folders = [target];
  for (const folder of folders) {
    if (folders.length > MAX_FOLDERS)
      throw new Error(`${target} has more than ${MAX_FOLDERS} folders. Name a smaller one.`);
    try {
      const entries = readdirSync(folder, { withFileTypes: true });
      if (folder !== target && entries.some(({ name }) => MARKS_OF_OUTPUT.includes(name))) continue;
      for (const entry of entries) {
        const path = join(folder, entry.name);
        if (!entry.isDirectory()) (isLockfile(path) ? lockfiles : UNREAD.test(entry.name) ? unread : []).push(path);
        else if (!SKIPPED.test(entry.name)) folders.push(path);
      }
    } catch (error) {
      problems.push(`${folder} could not be listed: ${(error as Error).message}`);
    }
  }
  return { lockfiles: lockfiles.sort(), unread, problems };
}

/** The addresses of the git remotes around `path`, with `origin` first. */
export function remotesOf(path: string): string[] {
  const tree = findWorkTree(path);
  const config = tree && readText(join(commonFolderOf(tree), 'config'));
  return (config?.split(/^\s*\[/m) ?? [])
    .filter((section) => section.startsWith('remote '))
    .sort((a, b) => Number(b.startsWith('remote "origin"')) - Number(a.startsWith('remote "origin"')))
    .flatMap((section) => /^\s*url\s*=\s*"?([^\s"]+)/m.exec(section)?.[1] ?? []);
}
