import { existsSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { type StateLayout, stopDaemon } from '@checkrein/sdk/local';
import { Draft } from '../config/draft.ts';
import { applyChanges, type FileChange, ownChange, removeEmptyFolders } from '../config/file-change.ts';
import { holds, mentions } from '../config/text-file.ts';
import type { Scope } from '../hosts/host.ts';
import { HOSTS } from '../hosts/registry.ts';
import { appliesAt, filesOf, recordedTargets, type Target, targetsIn, withTargets } from '../hosts/targets.ts';
import { draftMcpRemoval } from '../mcp/plan-mcp.ts';
import { unguardedText } from '../pin/backups.ts';
import type { HookProgram } from '../pin/hook-program.ts';
import { forwarderText, launcherPath } from '../pin/launcher.ts';
import { exclusively, type LockFile, lockFileChange, readLockFile } from '../pin/lock-file.ts';
import { nodeCopyPath } from '../pin/node.ts';
import { assertRoot } from '../pin/root-only.ts';
import { linkRuntime, removeRuntimesExcept } from '../pin/runtime.ts';
import { scriptsOf } from '../pin/scripts.ts';
import { isManaged, storeOf } from '../pin/store.ts';
import type { Site } from '../site.ts';

export interface UninstallOptions {
  /** Left out, all that this user activated. `project` means the current project. */
  scope: Scope | undefined;
  /** Also delete the ledger, the policy and all other state. */
  purge: boolean;
}

export interface UninstallPlan {
  options: UninstallOptions;
  changes: FileChange[];
  createdFolders: string[];
  /** The record of what stays. Without one, the runtime goes too. */
  remaining: LockFile | undefined;
  /** False when there is nothing to remove. */
  isInstalled: boolean;
}

const ANY_PROGRAM: HookProgram = { node: process.execPath, perl: null };

function draftRemoval(target: Target, store: StateLayout, draft: Draft): void {
  for (const file of filesOf(target, store, ANY_PROGRAM)) {
    const record = target.installation?.files.find(({ path }) => path === file.path);
    const namesUs = mentions(file.path, 'checkrein');
    if (!record && !namesUs) continue;
    try {
      draft.write(file.path, unguardedText(file, draft.read(file.path), record));
    } catch (cause) {
      // A hook that outlived the runtime would deny every call. A broken file without one is none of our business.
      if (!namesUs) continue;
      const remedy = "Nothing was removed. Correct that, or take Checkrein's entries out of the file, and try again.";
      throw new Error(`${(cause as Error).message} ${remedy}`, { cause });
    }
  }
}

/** Also looks in each host's usual folder: hooks that outlived their record would deny every call. */
export function planUninstall(site: Site, options: UninstallOptions): UninstallPlan {
  const { scope, purge } = options;
  const store = storeOf(scope ?? 'user', site);
  if (isManaged(store)) assertRoot();
  if (purge && scope) throw new Error('--purge removes all that you activated, so it takes no --scope.');
  const lock = readLockFile(store);
  const goes = (target: Target) => !scope || (target.scope === scope && appliesAt(target, site));
  const leaving = recordedTargets(lock).filter(goes);
  const installations = recordedTargets(lock).flatMap((target) => (goes(target) ? [] : (target.installation ?? [])));
  const remaining = lock && installations.length > 0 ? { ...lock, installations } : undefined;

  const draft = new Draft();
  // The last edit of a file that two installations share is taken back first.
  const targets = withTargets(leaving.toReversed(), targetsIn(scope ?? 'user', HOSTS, site));
  for (const target of targets) draftRemoval(target, store, draft);
  if (!isManaged(store) && (!remaining || scope === 'user')) draftMcpRemoval(lock?.mcpFiles ?? [], site, store, draft);
  if (!remaining && lock?.command && holds(lock.command, forwarderText(store))) draft.write(lock.command, undefined);

  const changes = draft.changes();
  const hasPin = !remaining && (lock !== undefined || existsSync(purge ? store.folder : store.runtime));
  const createdFolders = leaving.flatMap(({ installation }) => installation?.createdFolders ?? []);
  return { options, changes, createdFolders, remaining, isInstalled: changes.length + leaving.length > 0 || hasPin };
}

async function unpin(store: StateLayout, onStopped?: () => Promise<void>): Promise<void> {
  // First the hook goes, or a call from a running agent would start the daemon again.
  applyChanges(scriptsOf(store, ANY_PROGRAM).map(({ path }) => ownChange(path, undefined)));
  linkRuntime(store, undefined);
  // Each user's daemon notices by itself that the managed runtime is gone.
  if (!isManaged(store)) await stopDaemon(store);
  await onStopped?.();
  removeRuntimesExcept(store, []);
  rmSync(nodeCopyPath(store), { force: true });
  removeEmptyFolders([dirname(launcherPath(store))]);
}

/**
 * Removes the hooks and, with the last of them, the daemon and the runtime. `onStopped` runs between those two, while
 * the caller can still load its own code.
 */
export async function uninstall(
  site: Site,
  { options }: UninstallPlan,
  onStopped?: () => Promise<void>,
): Promise<void> {
  const store = storeOf(options.scope ?? 'user', site);
  await exclusively(store, async () => {
    // An activation may have finished since the plan was made.
    const { changes, createdFolders, remaining } = planUninstall(site, options);
    applyChanges([...changes, lockFileChange(store, remaining)]);
    removeEmptyFolders(createdFolders);
    if (!remaining) await unpin(store, onStopped);
  });
  if (options.purge || isManaged(store)) rmSync(store.folder, { recursive: true, force: true, maxRetries: 3 });
}
