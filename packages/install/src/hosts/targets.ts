import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { StateLayout } from '@checkrein/sdk/local';
import type { ConfigFile } from '../config/config-file.ts';
import { type HookProgram, hookCommand } from '../pin/hook-program.ts';
import type { Installation, LockFile } from '../pin/lock-file.ts';
import { projectHookCommand } from '../pin/project-hook.ts';
import type { Site } from '../site.ts';
import type { HookCommands, Host, Lacking, Place, Scope } from './host.ts';
import { projectRoot, systemFolder } from './places.ts';
import { detectHosts, HOSTS, hostById } from './registry.ts';

/** A host's config folder, and the record of our installation there if there is one. */
export interface Target extends Place {
  host: Host;
  installation: Installation | undefined;
}

function folderIn(scope: Scope, host: Host, site: Site): string | Lacking {
  const { project, managed } = host;
  if (scope === 'user') return host.configFolder(site);
  if (scope === 'managed') return 'lacking' in managed ? managed : systemFolder(managed);
  return 'lacking' in project ? project : project.folder(projectRoot(site.cwd));
}

/** The target of each host that has this scope. */
export function targetsIn(scope: Scope, hosts: Host[], site: Site): Target[] {
  return hosts.flatMap((host) => {
    const folder = folderIn(scope, host, site);
    if (typeof folder !== 'string') return [];
    return { host, scope, folder, userFolder: host.configFolder(site), installation: undefined };
  });
}

/** Every recorded installation. */
export const recordedTargets = (lock: LockFile | undefined): Target[] =>
  (lock?.installations ?? []).map((installation) => {
    const { host, scope, folder, userFolder } = installation;
    return { host: hostById(host), scope, folder, userFolder, installation };
  });

/** Another project's files change with its branches, so they are only looked at from inside it. */
export const appliesAt = ({ host, scope, folder }: Target, site: Site): boolean =>
  scope !== 'project' || folder === folderIn(scope, host, site);

/** A managed installation serves whoever asks, whose own config folder is not the recorded one. */
export const targetsAt = (lock: LockFile | undefined, site: Site): Target[] =>
  recordedTargets(lock)
    .filter((target) => appliesAt(target, site))
    .map((target) => (target.scope === 'managed' ? { ...target, userFolder: target.host.configFolder(site) } : target));

export const isSamePlace = (one: Target, other: Target): boolean =>
  one.host === other.host && one.folder === other.folder;

/** `targets`, and those of `more` that are not among them. */
export const withTargets = (targets: Target[], more: Target[]): Target[] => [
  ...targets,
  ...more.filter((added) => !targets.some((target) => isSamePlace(target, added))),
];

function newTargets({ scope, hosts: ids }: { scope: Scope; hosts: string[] }, site: Site) {
  if (scope === 'project' && `${site.home}/`.startsWith(`${projectRoot(site.cwd).replace(/\/$/, '')}/`)) {
    throw new Error(`${projectRoot(site.cwd)} is not a project. Run this inside one, or leave out --scope project.`);
  }
  // Root cannot tell which hosts the other users run.
  const hosts = ids.length > 0 ? [...new Set(ids.map(hostById))] : scope === 'managed' ? HOSTS : detectHosts(site);
  const skipped = hosts.flatMap((host) => {
    const folder = folderIn(scope, host, site);
    return typeof folder === 'string' ? [] : `${host.name} has no ${scope} scope: ${folder.lacking}.`;
  });
  const targets = targetsIn(scope, hosts, site);
  if (skipped[0] && (ids.length > 0 || targets.length === 0)) throw new Error(skipped.join(' '));
  return { targets, skipped };
}

/** The recorded installations that apply at this site with those that are asked for, and the records of the others. */
export function chooseTargets(
  lock: LockFile | undefined,
  asked: { scope: Scope; hosts: string[] } | undefined,
  site: Site,
) {
  const added = asked ? newTargets(asked, site) : { targets: [], skipped: [] };
  const targets = withTargets(targetsAt(lock, site), added.targets);
  if (targets.length === 0 && !lock) {
    const ids = HOSTS.map(({ id }) => id).join(', ');
    throw new Error(
      `No agent host was found. To guard one that you will install later, add --host and one of: ${ids}.`,
    );
  }
  const elsewhere = recordedTargets(lock).flatMap((target) =>
    !appliesAt(target, site) && existsSync(dirname(target.folder)) ? (target.installation ?? []) : [],
  );
  return { targets, asked: added.targets, elsewhere, skipped: added.skipped };
}

/** `runtime` is where the runtime to be used lies now. */
export function filesOf(
  { host, ...place }: Target,
  store: StateLayout,
  program: HookProgram,
  runtime = store.runtime,
): ConfigFile[] {
  const commands: HookCommands = (mode, copy) => {
    const scope = [place.scope === 'user' ? [] : place.scope, copy ?? []].flat().join('-');
    const target = { host: host.id, mode, scope };
    return place.scope === 'project' && !('lacking' in host.project)
      ? projectHookCommand(host.project, target)
      : hookCommand(store, program, target);
  };
  return host.files(place, commands, runtime);
}
