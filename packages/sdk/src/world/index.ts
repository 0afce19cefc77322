export { readText, realPath, statOf, versionOf } from './disk.ts';
export { gitInBackground } from './git.ts';
export { projectRootOf } from './project-root.ts';
export { describeMachine, type Machine, realWorld } from './real-world.ts';
export { RecentMap } from './recent-map.ts';
export { REMOTE_MACHINE, remoteWorld } from './remote.ts';
export { statusArguments } from './repository.ts';
export { commonFolderOf, workTreeAt } from './work-tree.ts';
