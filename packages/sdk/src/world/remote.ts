import { posix } from 'node:path';
import { assumedWorld, isOnDrive, type World } from '@checkrein/hooks-core';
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

const WINDOWS_PROFILE = /^\/C:\/Users\/[^/]+/i;

/** A project on another drive does not tell whose it is, so every user's profile counts as home. */
function windowsWorld(cwd: string): World {
  const home = WINDOWS_PROFILE.exec(cwd)?.[0] ?? '/C:/Users/%USERNAME%';
  return {
    ...assumedWorld({ cwd, home }),
    tempRoots: [`${home}/AppData/Local/Temp`],
    ignoresCase: true,
    realPath: (path) => path.replace(WINDOWS_PROFILE, () => home),
  };
}

/** What can be told of a caller's machine from the name of the folder in which its session started. */
export function remoteWorld(startFolder: string): World {
  const cwd = posix.resolve('/', startFolder);
  if (isOnDrive(cwd)) return windowsWorld(cwd);
  return assumedWorld({ cwd, home: HOME_FOLDER.exec(cwd)?.[0] ?? UNKNOWN_HOME });
}
