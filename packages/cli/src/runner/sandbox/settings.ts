import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { SandboxRuntimeConfig } from '@anthropic-ai/sandbox-runtime';
import type { Confinement } from '@checkrein/hooks-core/sandbox';
import type { StateLayout } from '@checkrein/sdk/local';
import { statOf } from '@checkrein/sdk/world';
import { libraryFolder } from './library.ts';

export const IS_LINUX = process.platform === 'linux';

/** All of the state folder that a hook needs. The rest is hidden, whatever is added to it later. */
const HOOK_FILES = ['relay.pl', 'hook.sh', 'runtimes'];
/** The sockets of other sandboxes come and go. Their proxies want a token, and their hook bridges are no more than ours. */
const OF_A_SANDBOX = /\/(?:srt-mux-[\d-]+|claude-(?:http|socks)-\w+|checkrein-\w+\/hooks)\.sock$/;
const WILDCARDS = /[*?[\]]/g;

export function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true }).map((entry) => ({
      name: entry.name,
      isFolder: entry.isDirectory(),
      isLink: entry.isSymbolicLink(),
    }));
  } catch {
    // What cannot be listed here cannot be listed in the sandbox either.
    return [];
  }
}

/**
 * Linux can only allow all Unix sockets or none, and hooks need one. Through Docker's, tmux's or the desktop's a program
 * could leave the sandbox, so every socket that listens is hidden, with the folders in which such sockets appear.
 */
function otherSockets(): string[] {
  const listening = readFileSync('/proc/net/unix', 'utf8').matchAll(/^\S+ \S+ \S+ 00010000 \S+ \S+ +\d+ (\/.*)$/gm);
  // A socket that was mounted into a container is not in its list.
  const mounted = entriesOf('/run').map(({ name }) => `/run/${name}`);
  const paths = [...[...listening].map(([, path = '']) => path), ...mounted, process.env.SSH_AUTH_SOCK ?? ''];
  const folders = ['/run/user', '/tmp/.X11-unix', `/tmp/tmux-${process.getuid?.()}`];
  return [
    ...new Set(paths.filter((path) => !OF_A_SANDBOX.test(path) && statOf(path)?.isSocket())),
    ...folders.filter(existsSync),
  ];
}

/** In the sandbox root has no rights over other users' folders. Bubblewrap fails on a path in one that is closed. */
function isOutOfReach(path: string): boolean {
  const folder = dirname(path);
  const stat = statOf(folder);
  if (!IS_LINUX || process.getuid?.() !== 0 || !stat || folder === path) return false;
  const mayEnter = stat.uid === 0 || stat.mode & (process.getgroups?.().includes(stat.gid) ? 0o010 : 0o001);
  return !mayEnter || isOutOfReach(folder);
}

/** Call it before the sandbox opens its own sockets. @throws if a path cannot be put to the library. */
export function settingsFor(confinement: Confinement, layout: StateLayout, scratch: string): SandboxRuntimeConfig {
  const { writable, readOnly, unreadable, domains, deniedDomains } = confinement;
  const [project = ''] = writable;
  const odd = [project, ...readOnly].find((path) => path.match(WILDCARDS));
  if (odd) throw new Error(`Nothing ran, as the sandbox cannot hold a path with *, ? or brackets in it: ${odd}`);
  const needed = [...HOOK_FILES.map((name) => join(layout.folder, name)), libraryFolder(layout.home)];
  return {
    network: {
      allowedDomains: domains,
      deniedDomains,
      allowLocalBinding: true,
      allowAllUnixSockets: IS_LINUX,
      allowUnixSockets: [layout.socket, scratch],
    },
    filesystem: {
      allowWrite: [...writable, scratch],
      denyWrite: readOnly,
      // The library reads these as globs, in which `?` also stands for a bracket or a star.
      denyRead: [...unreadable, ...(IS_LINUX ? otherSockets() : [])]
        .filter((path) => !isOutOfReach(path))
        .map((path) => path.replace(WILDCARDS, '?')),
      allowRead: [...needed, ...(IS_LINUX ? [] : [layout.runtime, layout.socket])].filter(existsSync),
    },
    allowPty: true,
  };
}
