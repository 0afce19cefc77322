import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { type StateLayout, stateLayout } from '@checkrein/sdk/local';
import type { ConfigFile } from '../config/config-file.ts';
import { type FileChange, realChanges } from '../config/file-change.ts';
import { aboutFile, missingFolders, readText } from '../config/text-file.ts';
import { detectHosts, filesOf, HOSTS, hostById, type Target, targetsOf } from '../hosts/registry.ts';
import { unguardedText } from '../pin/backups.ts';
import type { HookProgram } from '../pin/hook-program.ts';
import { type Installation, type LockFile, readLockFile, type WrittenFile } from '../pin/lock-file.ts';
import { findWorkingPerl } from '../pin/relay-probe.ts';
import { differingFiles, hashFolder, sha256 } from '../pin/runtime.ts';
import type { Site } from '../site.ts';

export interface ActivateOptions {
  /** Host ids. With none, every host found on the machine. */
  hosts: string[];
  /** Left out, the saved choice stays. */
  offline: boolean | undefined;
}

/** What `activate` would do. Making it changes nothing. */
export interface ActivationPlan {
  /** The changes to hosts' config files. */
  changes: FileChange[];
  /** The text of each new backup, by its path. */
  backups: Map<string, string>;
  lock: LockFile;
}

interface FilePlan extends FileChange {
  record: WrittenFile | undefined;
  backup?: [path: string, text: string] | undefined;
}

function planFile(file: ConfigFile, { host, installation }: Target, layout: StateLayout): FilePlan {
  const { path } = file;
  const before = readText(path);
  const after = aboutFile(path, () => file.withGuard(before));
  const known = installation?.files.find((written) => written.path === path);
  if (after === undefined) return { path, before, after, record: undefined };
  if (after === before && known) return { path, before, after, record: known };

  const original = unguardedText(file, before, known);
  const backupPath = join(layout.folder, 'backups', `${host.id}-${sha256(path).slice(0, 12)}.bak`);
  const record = { path, sha256: sha256(after), backup: original === undefined ? null : backupPath };
  return { path, before, after, record, backup: original === undefined ? undefined : [backupPath, original] };
}

function planTarget(target: Target, layout: StateLayout, program: HookProgram) {
  const files = filesOf(target, layout, program).map((file) => planFile(file, target, layout));
  const records = files.flatMap(({ record }) => record ?? []);
  const newFolders = records.flatMap(({ path }) => missingFolders(path));
  const installation: Installation = {
    host: target.host.id,
    folder: target.folder,
    activatedAt: target.installation?.activatedAt ?? new Date().toISOString(),
    files: records,
    createdFolders: [...new Set([...(target.installation?.createdFolders ?? []), ...newFolders])],
  };
  return { files, installation };
}

/** Run from the pinned copy, `activate` would record a changed file as the genuine one. */
function assertGenuine(site: Site, layout: StateLayout, previous: LockFile | undefined, runtime: LockFile['runtime']) {
  const runsPinnedCopy = existsSync(layout.runtime) && realpathSync(layout.runtime) === realpathSync(site.runtime);
  if (runsPinnedCopy && previous && differingFiles(previous.runtime, runtime).length > 0) {
    throw new Error(`${layout.runtime} has been changed. Run activate from a fresh copy of Checkrein.`);
  }
}

/** @throws with the cause if a host's config cannot be edited safely. */
export async function planActivation(site: Site, options: ActivateOptions): Promise<ActivationPlan> {
  const layout = stateLayout(site.home);
  const previous = readLockFile(layout);
  // Earlier installations are refreshed too, since they share the relay and the runtime.
  const targets = targetsOf(previous, options.hosts.length > 0 ? options.hosts.map(hostById) : detectHosts(site), site);
  if (targets.length === 0) {
    const flags = HOSTS.map(({ id }) => `--host ${id}`).join(' or ');
    throw new Error(`No agent host was found on this machine. To guard one that you will install later, add ${flags}.`);
  }
  const runtime = hashFolder(site.runtime);
  assertGenuine(site, layout, previous, runtime);

  const program = { node: process.execPath, perl: await findWorkingPerl(site) };
  const planned = targets.map((target) => planTarget(target, layout, program));
  const files = planned.flatMap((target) => target.files);
  return {
    changes: realChanges(files),
    backups: new Map(files.flatMap(({ backup }) => (backup ? [backup] : []))),
    lock: {
      offline: options.offline ?? previous?.offline ?? false,
      program,
      runtime,
      installations: planned.map(({ installation }) => installation),
    },
  };
}
