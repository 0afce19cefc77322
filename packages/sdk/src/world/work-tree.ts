import { basename, dirname, join, resolve } from 'node:path';
import { list, readText, realPath, statOf } from './disk.ts';

export interface WorkTree {
  root: string;
  /** Holds this work tree's index and HEAD. */
  gitFolder: string;
}

/** No file system takes a longer path, so nothing below this length exists. */
const MAX_PATH = 4096;

export function workTreeAt(root: string): WorkTree | undefined {
  const dotGit = join(root, '.git');
  const stat = statOf(dotGit);
  if (!stat) return undefined;
  const linked = stat.isFile() ? /^gitdir: (.+)/.exec(readText(dotGit) ?? '')?.[1] : undefined;
  const gitFolder = linked ? realPath(resolve(root, linked)) : dotGit;
  return statOf(join(gitFolder, 'HEAD')) && { root, gitFolder };
}

/** The innermost work tree that holds the real path `path`, found without running git. */
export function findWorkTree(path: string): WorkTree | undefined {
  for (let folder = path.slice(0, MAX_PATH); ; folder = dirname(folder)) {
    const tree = workTreeAt(folder);
    if (tree || folder === dirname(folder)) return tree;
  }
}

function pathIn(folder: string, file: string): string | undefined {
  const text = readText(join(folder, file))?.trim();
  return text ? realPath(resolve(folder, text)) : undefined;
}

/** The folder that all work trees of a repository share. */
export const commonFolderOf = ({ gitFolder }: WorkTree): string => pathIn(gitFolder, 'commondir') ?? gitFolder;

/** The roots of all work trees of the repository at `root`, its own among them. */
export function workTreesOf(root: string): string[] {
  const tree = workTreeAt(root);
  if (!tree) return [];
  const common = commonFolderOf(tree);
  const linked = (list(join(common, 'worktrees')) ?? []).flatMap((name) => {
    const gitFolder = join(common, 'worktrees', name);
    const dotGit = pathIn(gitFolder, 'gitdir');
    // A record counts only while the folder points back at it.
    return dotGit && workTreeAt(dirname(dotGit))?.gitFolder === gitFolder ? [dirname(dotGit)] : [];
  });
  return basename(common) === '.git' ? [dirname(common), ...linked] : linked;
}
