import { existsSync } from 'node:fs';
import type { StateLayout } from '@checkrein/sdk/local';
import type { ConfigFile } from '../config/config-file.ts';
import { type HookProgram, hookCommand } from '../pin/hook-program.ts';
import type { Installation, LockFile } from '../pin/lock-file.ts';
import { findPrograms } from '../pin/programs.ts';
import type { Site } from '../site.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex/codex.ts';
import { gemini } from './gemini.ts';
import type { Host, Place } from './host.ts';
import { qwen } from './qwen.ts';
import { windsurf } from './windsurf.ts';

export const HOSTS: Host[] = [claudeCode, codex, gemini, qwen, windsurf];

/** A host's config folder, and the record of our installation there if there is one. */
export interface Target extends Place {
  host: Host;
  installation: Installation | undefined;
}

export function hostById(id: string): Host {
  const host = HOSTS.find((candidate) => candidate.id === id.toLowerCase());
  if (host) return host;
  throw new Error(
    `There is no host ${JSON.stringify(id)}. The hosts are: ${HOSTS.map((known) => known.id).join(', ')}.`,
  );
}

export const detectHosts = (site: Site): Host[] =>
  HOSTS.filter((host) => existsSync(host.configFolder(site)) || findPrograms(host.program, site).length > 0);

/** Every recorded installation, and the folder that each of `hosts` uses at this site. */
export function targetsOf(lock: LockFile | undefined, hosts: Host[], site: Site): Target[] {
  const targets: Target[] = (lock?.installations ?? []).map((installation) => ({
    host: hostById(installation.host),
    scope: 'user',
    folder: installation.folder,
    userFolder: installation.folder,
    installation,
  }));
  for (const host of hosts) {
    const folder = host.configFolder(site);
    const isListed = targets.some((target) => target.host === host && target.folder === folder);
    if (!isListed) targets.push({ host, scope: 'user', folder, userFolder: folder, installation: undefined });
  }
  return targets;
}

export const filesOf = ({ host, ...place }: Target, layout: StateLayout, program: HookProgram): ConfigFile[] =>
  host.files(place, (mode) => hookCommand(layout, program, { host: host.id, mode }));
