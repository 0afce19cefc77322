import type { StateLayout } from '@checkrein/sdk/local';
import { type LockFile, runtimesOf } from '../pin/lock-file.ts';
import { firstDifference, folderOf, isIntact, type PinnedRuntime, runtimeFrom } from '../pin/runtime.ts';
import type { Site } from '../site.ts';

/** `install` pins the running copy, `rollback` the previous one, and `repair` keeps the one that is recorded. */
export type Aim = 'install' | 'rollback' | 'repair';

function previousRuntime(store: StateLayout, lock: LockFile | undefined): PinnedRuntime {
  if (!lock?.previous) throw new Error('There is no previous runtime to go back to.');
  if (isIntact(store, lock.previous)) return lock.previous;
  throw new Error(`The previous runtime in ${folderOf(store, lock.previous)} has been changed, so it is not used.`);
}

/** Only a copy with the recorded hashes may stand in for a changed runtime. */
function recordedRuntime(site: Site, store: StateLayout, lock: LockFile | undefined): PinnedRuntime {
  if (!lock) throw new Error('There is no record of an activation. Run "checkrein activate".');
  if (isIntact(store, lock.runtime)) return lock.runtime;
  if (!firstDifference(lock.runtime, site.runtime)) return runtimeFrom(site.runtime, store, []);
  throw new Error('The pinned runtime has been changed. Run activate from a fresh copy of Checkrein.');
}

/** The runtime to put in use, and the one to keep for a rollback. */
export function chooseRuntimes(aim: Aim, site: Site, store: StateLayout, lock: LockFile | undefined) {
  const runtime = {
    install: () => runtimeFrom(site.runtime, store, runtimesOf(lock)),
    rollback: () => previousRuntime(store, lock),
    repair: () => recordedRuntime(site, store, lock),
  }[aim]();
  const previous = runtimesOf(lock).find((other) => other.name !== runtime.name && isIntact(store, other));
  return { runtime, previous: previous ?? null };
}
