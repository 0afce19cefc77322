import { isWithin } from '../paths/posix-path.ts';
import type { World } from './world.ts';

export interface Whereabouts {
  cwd: string;
  home: string;
}

const notKnown = () => undefined;

/** The world of a caller with no disk to consult: `cwd` is the project, and nothing else is known. */
export function assumedWorld({ cwd, home }: Whereabouts): World {
  return {
    home,
    projectRoots: isWithin(home, cwd) ? [] : [cwd],
    tempRoots: [],
    stateFolder: `${home}/.checkrein`,
    ignoresCase: false,
    realPath: (path) => path,
    kind: notKnown,
    list: notKnown,
    readText: notKnown,
    repository: notKnown,
  };
}
