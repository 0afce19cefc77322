import { isWithin, type Repository, type World } from '@checkrein/hooks-core';
import { daemonEnvironment, type StateLayout } from '../local/index.ts';
import { kind, list, readText, readUtf16, realPath } from './disk.ts';
import { Git } from './git.ts';
import { GitRepository, IGNORES_CASE } from './repository.ts';
import { findWorkTree, workTreesOf } from './work-tree.ts';

/** What stays the same from call to call. Its paths are real. */
export interface Machine {
  /** The calls come from other machines, so no path in them may be looked up here. */
  remote?: true;
  home: string;
  stateFolder: string;
  tempRoots: string[];
  /** The environment in which git runs. */
  env: NodeJS.ProcessEnv;
}

/** `userEnv` must be the user's environment, never a hook's. */
export function describeMachine(layout: StateLayout, userEnv: NodeJS.ProcessEnv | undefined): Machine {
  const env = daemonEnvironment(layout, userEnv);
  const home = realPath(layout.home);
  const temp = env.TMPDIR?.startsWith('/') ? realPath(env.TMPDIR) : undefined;
  return { home, stateFolder: realPath(layout.folder), tempRoots: temp && !isWithin(home, temp) ? [temp] : [], env };
}

function remembered<T>(find: (path: string) => T): (path: string) => T {
  const answers = new Map<string, T>();
  return (path) => {
    if (!answers.has(path)) answers.set(path, find(path));
    return answers.get(path) as T;
  };
}

type RealWorld = World & { git?: Git };

/** Runs pure `work` on a world, and lets other work go on whenever it needs git. It may be run several times. */
export const patiently = <T>({ git }: RealWorld, work: () => T): T | Promise<T> => (git ? git.patiently(work) : work());

/** The disk as one call sees it. Nothing is read until analysis asks, and nothing is read twice. */
export function realWorld({ home, stateFolder, tempRoots, env }: Machine, projectRoot: string | undefined): RealWorld {
  const git = new Git(env);
  const repositories = new Map<string, Repository>();
  const rootsOf = remembered((root) => [...new Set([root, ...workTreesOf(root)])].filter((r) => !isWithin(home, r)));
  return {
    git,
    home,
    get projectRoots() {
      return projectRoot === undefined ? [] : rootsOf(projectRoot);
    },
    tempRoots,
    stateFolder,
    ignoresCase: IGNORES_CASE,
    realPath: remembered(realPath),
    kind: remembered(kind),
    list: remembered(list),
    readText: remembered(readText),
    readUtf16: remembered(readUtf16),
    repository: remembered((path) => {
      const tree = findWorkTree(path);
      if (tree && !repositories.has(tree.root)) repositories.set(tree.root, new GitRepository(tree, git));
      return tree && repositories.get(tree.root);
    }),
  };
}
