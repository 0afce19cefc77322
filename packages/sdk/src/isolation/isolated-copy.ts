import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { isWithin } from '@checkrein/hooks-core';
import { isAlive } from '../local/process.ts';
import { realPath } from '../world/disk.ts';
import { COPIES_FOLDER } from '../world/project-root.ts';
import { workTreeAt } from '../world/work-tree.ts';
import { copyTree, linksAwayFrom } from './copy-tree.ts';
import { outputTest } from './outputs.ts';
import { type CopiedRepository, copyRepository } from './repositories.ts';
import { bytesOf, textOf } from './tree.ts';

/** One writer's own copy of a workspace. It stays on the disk until it is merged without conflict, or discarded. */
export interface IsolatedCopy {
  id: string;
  /** The original workspace. */
  root: string;
  /** Where the writer works. */
  folder: string;
  /** Holds `folder`, and the files as they were when they were copied. */
  holder: string;
  /** In milliseconds since 1970. */
  madeAt: number;
  /** The process that made it. */
  owner: number;
  repositories: CopiedRepository[];
}

const RECORD = 'copy.json';

const storeIn = (home: string) => join(realPath(home), COPIES_FOLDER);

export const baseOf = ({ holder }: Pick<IsolatedCopy, 'holder'>): string => join(holder, 'base');

/** Whether a path is the `.git` of one of the repositories that were copied. */
export function gitFolderTest(repositories: readonly Pick<CopiedRepository, 'path'>[]): (path: string) => boolean {
  const folders = new Set(repositories.map(({ path }) => bytesOf(join(path, '.git'))));
  return (path) => folders.has(path);
}

/** Copies a workspace with its uncommitted work, its staged state and its ignored files. It needs git. */
export function isolate(workspace: string, { home = homedir() }: { home?: string } = {}): IsolatedCopy {
  const [root, store] = [realPath(workspace), storeIn(home)];
  if (isWithin(store, root)) throw new Error(`${root} holds the folder for copies, so it cannot be copied.`);
  const id = randomBytes(4).toString('hex');
  const holder = join(store, id);
  const folder = join(holder, 'work', basename(root));
  mkdirSync(holder, { recursive: true, mode: 0o700 });
  try {
    const found: string[] = [];
    const isGitFolder = (path: string, name: string) =>
      name === '.git' && !!workTreeAt(join(root, textOf(dirname(path)))) && found.push(textOf(dirname(path))) > 0;
    copyTree(root, folder, { skips: isGitFolder, relink: linksAwayFrom(root, folder) });
    const repositories = found.map((path) => copyRepository(root, folder, path));
    const [isOutput, isGit] = [outputTest(folder), gitFolderTest(repositories)];
    copyTree(folder, baseOf({ holder }), { skips: (path, name) => isGit(path) || isOutput(path, name) });
    // The disk's own clock, as it lags behind the system's.
    const madeAt = statSync(holder).ctimeMs;
    const copy = { id, root, folder, holder, madeAt, owner: process.pid, repositories };
    writeFileSync(join(holder, `${RECORD}.new`), JSON.stringify(copy), { flush: true });
    renameSync(join(holder, `${RECORD}.new`), join(holder, RECORD));
    return copy;
  } catch (error) {
    rmSync(holder, { recursive: true, force: true });
    throw error;
  }
}

/** The record goes first. Merged again, a copy that is half deleted would delete the original's files. */
export const forget = ({ holder }: IsolatedCopy): void => rmSync(join(holder, RECORD), { force: true });

export const isOnRecord = ({ holder }: Pick<IsolatedCopy, 'holder'>): boolean => existsSync(join(holder, RECORD));

/** The copies whose maker has ended, by a crash, a failure or a conflict. Oldest first. */
export function leftCopies({ home = homedir() }: { home?: string } = {}): IsolatedCopy[] {
  const store = storeIn(home);
  return (existsSync(store) ? readdirSync(store) : [])
    .filter((id) => isOnRecord({ holder: join(store, id) }))
    .map((id): IsolatedCopy => JSON.parse(readFileSync(join(store, id, RECORD), 'utf8')))
    .filter(({ owner }) => !isAlive(owner))
    .sort((a, b) => a.madeAt - b.madeAt);
}
