import { join } from 'node:path';
import type { StateLayout } from '@checkrein/sdk/local';
import { INSTALL_LOCK } from '@checkrein/sdk/world';
import { lock as acquire } from 'proper-lockfile';
import { type FileChange, ownChange } from '../config/file-change.ts';
import { readText } from '../config/text-file.ts';
import type { Place } from '../hosts/host.ts';
import type { McpFile } from '../mcp/config-files.ts';
import type { Entries } from './entries.ts';
import type { HookProgram } from './hook-program.ts';
import type { PinnedRuntime } from './runtime.ts';
import { createStore } from './store.ts';

/** A config file that `activate` wrote. */
export interface WrittenFile {
  path: string;
  /** The hash of what was written. While the file still has it, `uninstall` restores the backup. */
  sha256: string;
  /** A copy of the file without our entries, or null if there was no file. */
  backup: string | null;
  entries: Entries;
}

/** One host's config folder with our hooks in it. */
export interface Installation extends Place {
  host: string;
  activatedAt: string;
  files: WrittenFile[];
  createdFolders: string[];
}

/** The record of everything that `activate` did. */
export interface LockFile {
  /** The user's choice that Checkrein makes no outbound look-ups. */
  offline: boolean;
  /** The variables that said where packages come from, so that private names are never looked up. */
  registries?: Record<string, string>;
  program: HookProgram;
  runtime: PinnedRuntime;
  /** The runtime before the last upgrade, kept for `activate --rollback`. */
  previous: PinnedRuntime | null;
  /** The `checkrein` that was put on the PATH. */
  command: string | null;
  installations: Installation[];
  /** The MCP configs in which our server or the gateway may stand. */
  mcpFiles?: McpFile[];
}

const lockFilePath = (store: StateLayout): string => join(store.folder, INSTALL_LOCK);

/** A damaged record counts as none: `activate` and `uninstall` also know our entries by their command. */
export function readLockFile(store: StateLayout): LockFile | undefined {
  try {
    const lock: LockFile = JSON.parse(readText(lockFilePath(store)) ?? '');
    return lock.program && lock.runtime.files && Array.isArray(lock.installations) ? lock : undefined;
  } catch {
    return undefined;
  }
}

export const runtimesOf = (lock: LockFile | undefined): PinnedRuntime[] =>
  [lock?.runtime, lock?.previous].flatMap((runtime) => runtime ?? []);

export const lockFileChange = (store: StateLayout, lock: LockFile | undefined): FileChange =>
  ownChange(lockFilePath(store), lock && `${JSON.stringify(lock, null, 2)}\n`, 0o644);

/** Runs some work while no other `activate` or `uninstall` does. An interrupt waits until it is done. */
export async function exclusively<T>(store: StateLayout, work: () => Promise<T>): Promise<T> {
  createStore(store);
  const release = await acquire(store.folder, {
    lockfilePath: join(store.folder, 'install.busy'),
    retries: { retries: 600, factor: 1, minTimeout: 100 },
  });
  const ignore = () => {};
  process.on('SIGINT', ignore);
  try {
    return await work();
  } finally {
    process.off('SIGINT', ignore);
    await release();
  }
}
