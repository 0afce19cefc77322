import { join } from 'node:path';
import type { StateLayout } from './layout.ts';
import type { HookMode } from './protocol.ts';

export interface HookTarget {
  /** A host id such as `claude-code`. */
  host: string;
  mode: HookMode;
  /** The scope of the entry that ran the hook, unless it is the user's. It tells two hooks of one host apart. */
  scope?: string | undefined;
  /** The absolute folder in which the hook was started, for a host whose payloads do not name the project. */
  folder?: string | undefined;
  /** The process that asks, by which a call is tied to the job that it runs under. */
  pid?: number;
}

/** A target as the arguments of a hook program, and as the words of its request. */
export const targetWords = ({ host, mode, scope, folder }: HookTarget): string[] => [
  host,
  mode,
  ...[scope, folder].flatMap((word) => word || []),
];

export function targetFrom([host = '', mode, ...rest]: string[]): HookTarget {
  const scope = rest[0]?.startsWith('/') ? undefined : rest.shift();
  // A request splits the folder at its spaces.
  return {
    host,
    mode: mode === 'passive' || mode === 'output' ? mode : 'blocking',
    scope,
    folder: rest.join(' ') || undefined,
  };
}

/** The words of this process's request to the daemon. */
export const hookWords = (target: HookTarget): string[] => ['hook', `pid=${process.pid}`, ...targetWords(target)];

/** The target of a request, from the words after its verb. */
export function requestedTarget(words: string[]): HookTarget {
  const pid = /^pid=(\d+)$/.exec(words[0] ?? '')?.[1];
  return pid ? { ...targetFrom(words.slice(1)), pid: Number(pid) } : targetFrom(words);
}

/** Stands for the home of whoever runs a managed hook. */
export const ACCOUNT_HOME = '-';

/** The command that runs the pinned Node client. A host and a mode follow it. */
export const hookClientCommand = (layout: StateLayout, node: string): string[] => [
  node,
  join(layout.runtime, 'hook-client.js'),
  layout.home,
];
