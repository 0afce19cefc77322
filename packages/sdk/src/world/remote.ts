import { posix } from 'node:path';
import { assumedWorld, type World } from '@checkrein/hooks-core';
import type { Machine } from './real-world.ts';

const UNKNOWN_HOME = '/home/user';
const HOME_FOLDER = /^\/(root|(home|Users)\/[^/]+)(?=\/|$)/;

/** Stands for the machines of a server's callers. The server's own disk says nothing about them. */
export const REMOTE_MACHINE: Machine = {
  remote: true,
  home: UNKNOWN_HOME,
  stateFolder: `${UNKNOWN_HOME}/.checkrein`,
  tempRoots: [],
  env: {},
};

/** What can be told of a caller's machine from the name of the folder in which its session started. */
export function remoteWorld(startFolder: string): World {
  const cwd = posix.resolve('/', startFolder);
  return assumedWorld({ cwd, home: HOME_FOLDER.exec(cwd)?.[0] ?? UNKNOWN_HOME });
}
