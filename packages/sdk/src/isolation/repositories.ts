import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commonFolderOf, workTreeAt } from '../world/work-tree.ts';
import { copyTree, linksAwayFrom } from './copy-tree.ts';
import { git } from './git.ts';
import { textOf } from './tree.ts';

/** A repository of the workspace, as it was when it was copied. */
export interface CopiedRepository {
  /** Below the workspace's root. */
  path: string;
  head: Head;
  /** The commits that its branches, tags and stashes named. */
  tips: string[];
}

interface Head {
  branch: string;
  commit: string;
}

export interface Commits {
  /** The user's own branch, if it took the copy's commits. */
  advanced?: string;
  /** New branches that hold all other commits. */
  branches: string[];
}

const NOT_COPIED = /^(?:objects|worktrees|modules|commondir|gitdir|locked|config\.worktree|.*\.lock)$/;

const line = (folder: string, ...args: string[]) => textOf(git(folder, args).output).trim();

const headOf = (folder: string): Head => ({
  branch: line(folder, 'symbolic-ref', '-q', '--short', 'HEAD'),
  commit: line(folder, 'rev-parse', '-q', '--verify', 'HEAD'),
});

/** Commits by a name that is fit for a branch. */
function tipsOf(folder: string): Map<string, string> {
  const { branch, commit } = headOf(folder);
  const format = '--format=%(refname:short) %(if)%(*objectname)%(then)%(*objectname)%(else)%(objectname)%(end)';
  const lines = (...args: string[]) => line(folder, ...args).match(/.+/g) ?? [];
  const named = [
    ...lines('for-each-ref', format, 'refs/heads', 'refs/tags'),
    ...lines('rev-list', '-g', 'refs/stash', '--').map((stash, at) => `stash-${at} ${stash}`),
    ...(commit && !branch ? [`detached ${commit}`] : []),
  ];
  return new Map(named.map((entry) => entry.split(' ') as [string, string]));
}

/** Gives the copy a repository of its own, even where the original is a worktree or submodule. It only borrows objects. */
export function copyRepository(root: string, copy: string, path: string): CopiedRepository {
  const [from, to] = [join(root, path), join(copy, path)];
  const own = workTreeAt(from)?.gitFolder ?? join(from, '.git');
  const common = commonFolderOf({ root: from, gitFolder: own });
  const gitFolder = join(to, '.git');
  const copyFrom = (source: string, alsoSkipped?: RegExp) =>
    copyTree(source, gitFolder, {
      skips: (inside) => NOT_COPIED.test(inside) || !!alsoSkipped?.test(inside),
      relink: (inside, target) =>
        source === join(from, '.git')
          ? linksAwayFrom(root, copy)(join(path, '.git', inside), target)
          : linksAwayFrom(source, gitFolder)(inside, target),
    });
  // The main work tree's index and its merge or rebase under way are not this one's.
  if (common !== own) copyFrom(common, /^(?:index|\w*HEAD|MERGE_\w+|rebase-\w+|sequencer)$/);
  copyFrom(own);
  mkdirSync(join(gitFolder, 'objects/info'), { recursive: true });
  writeFileSync(join(gitFolder, 'objects/info/alternates'), `${join(common, 'objects')}\n`);
  for (const key of ['core.worktree', 'core.bare'])
    git('/', ['config', '-f', join(gitFolder, 'config'), '--unset', key]);
  return { path, head: headOf(to), tips: [...tipsOf(to).values()] };
}

export function newTips(copy: string, { path, tips }: CopiedRepository): [name: string, commit: string][] {
  const folder = join(copy, path);
  return workTreeAt(folder) ? [...tipsOf(folder)].filter(([, commit]) => !tips.includes(commit)) : [];
}

/** Moves the user's branch on if it stands where it stood. What the user has staged since stays staged. */
function advance(folder: string, { branch, commit }: Head, to: string): boolean {
  const now = headOf(folder);
  if (!commit || now.branch !== branch || now.commit !== commit) return false;
  const steps = [
    ['merge-base', '--is-ancestor', commit, to],
    ['read-tree', '-i', '-m', commit, to],
    ['update-ref', '-m', 'checkrein: merge an isolated run', 'HEAD', to, commit],
  ];
  return steps.every((step) => git(folder, step).ok);
}

/** Brings every new commit of the copy into the original. @throws if one cannot be kept. */
export function bringCommits(
  { id, root, folder: copy }: { id: string; root: string; folder: string },
  repository: CopiedRepository,
  mayAdvance: boolean,
): Commits {
  const [original, from] = [join(root, repository.path), join(copy, repository.path)];
  const tips = new Map(newTips(copy, repository));
  if (tips.size === 0) return { branches: [] };
  const keptAs = (name: string) => `checkrein/${id}/${name}`;
  const refspecs = [...tips].map(([name, commit]) => `+${commit}:refs/heads/${keptAs(name)}`);
  const options = ['-q', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-auto-gc'];
  const fetched = git(original, ['-c', 'protocol.version=2', 'fetch', ...options, from, ...refspecs]);
  if (!fetched.ok) throw new Error(`the commits in ${from} could not be fetched: ${fetched.complaint}`);

  const { branch } = repository.head;
  const tip = headOf(from).branch === branch ? tips.get(branch) : undefined;
  const advanced = mayAdvance && tip && advance(original, repository.head, tip) ? branch : undefined;
  if (advanced) git(original, ['update-ref', '-d', `refs/heads/${keptAs(advanced)}`]);
  return { advanced, branches: [...tips.keys()].filter((name) => name !== advanced).map(keptAs) };
}
