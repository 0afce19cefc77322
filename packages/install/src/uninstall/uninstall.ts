import { existsSync, rmSync } from 'node:fs';
import { stateLayout, stopDaemon } from '@checkrein/sdk/local';
import { applyChanges, type FileChange, realChanges, removeEmptyFolders } from '../config/file-change.ts';
import { readText } from '../config/text-file.ts';
import { filesOf, HOSTS, targetsOf } from '../hosts/registry.ts';
import { unguardedText } from '../pin/backups.ts';
import { exclusively, readLockFile, writeLockFile } from '../pin/lock-file.ts';
import type { Site } from '../site.ts';

export interface UninstallPlan {
  changes: FileChange[];
  /** False when there is nothing to remove. */
  isInstalled: boolean;
}

/** Also looks in each host's usual folder: hooks that outlived the state folder would deny every call. */
export function planUninstall(site: Site): UninstallPlan {
  const layout = stateLayout(site.home);
  const lock = readLockFile(layout);
  const program = lock?.program ?? { node: process.execPath, perl: null };
  const changes = targetsOf(lock, HOSTS, site).flatMap((target) =>
    filesOf(target, layout, program).flatMap((file) => {
      const before = readText(file.path);
      const record = target.installation?.files.find(({ path }) => path === file.path);
      // A file that never named us is none of our business, even if it does not parse.
      if (!record && !before?.includes('checkrein')) return [];
      return { path: file.path, before, after: unguardedText(file, before, record) };
    }),
  );
  const real = realChanges(changes);
  return { changes: real, isInstalled: real.length > 0 || lock !== undefined || existsSync(layout.runtime) };
}

/** Removes the hooks, the daemon and the runtime. The ledger, the policy and the backups stay. */
export function uninstall(site: Site, { changes }: UninstallPlan): Promise<void> {
  const layout = stateLayout(site.home);
  return exclusively(layout, async () => {
    applyChanges(changes);
    removeEmptyFolders(readLockFile(layout)?.installations.flatMap(({ createdFolders }) => createdFolders) ?? []);
    // First the hook goes, or a call from a running agent would start the daemon again.
    rmSync(layout.relay, { force: true });
    await stopDaemon(layout);
    rmSync(layout.runtime, { recursive: true, force: true });
    writeLockFile(layout, undefined);
  });
}
