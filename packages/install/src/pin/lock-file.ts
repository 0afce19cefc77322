import { join } from 'node:path';
import { createStateFolder, type StateLayout } from '@checkrein/sdk/local';
import { lock as acquire } from 'proper-lockfile';
import { holds, readText, writeText } from '../config/text-file.ts';
import type { HookProgram } from './hook-program.ts';
import type { Hashes } from './runtime.ts';

/** A config file that `activate` wrote. */
export interface WrittenFile {
  path: string;
  /** The hash of what was written. While the file still has it, `uninstall` restores the backup. */
  sha256: string;
  /** A copy of the file without our entries, or null if there was no file. */
  backup: string | null;
}

/** One host's config folder with our hooks in it. */
export interface Installation {
  host: string;
  folder: string;
  activatedAt: string;
  files: WrittenFile[];
  createdFolders: string[];
}

/** The record of everything that `activate` did. */
export interface LockFile {
  /** The user's choice that Checkrein makes no outbound look-ups. */
  offline: boolean;
  program: HookProgram;
  runtime: Hashes;
  installations: Installation[];
}

const lockFilePath = (layout: StateLayout): string => join(layout.folder, 'install.lock.json');

/** A damaged record counts as none: `activate` and `uninstall` also know our entries by their command. */
export function readLockFile(layout: StateLayout): LockFile | undefined {
  try {
    const lock: LockFile = JSON.parse(readText(lockFilePath(layout)) ?? '');
    return lock.program && lock.runtime && Array.isArray(lock.installations) ? lock : undefined;
  } catch {
    return undefined;
  }
}

/** Writes a file of the state folder, unless it has that text already. */
export function writeStateFile(path: string, text: string | undefined): void {
  if (text === undefined || !holds(path, text)) writeText(path, text, 0o600);
}

export function writeLockFile(layout: StateLayout, lock: LockFile | undefined): void {
  writeStateFile(lockFilePath(layout), lock && `${JSON.stringify(lock, null, 2)}\n`);
}

/** Runs some work while no other `activate` or `uninstall` does. */
export async function exclusively(layout: StateLayout, work: () => Promise<void>): Promise<void> {
  createStateFolder(layout);
  const release = await acquire(layout.folder, {
    lockfilePath: join(layout.folder, 'install.busy'),
    retries: { retries: 150, factor: 1, minTimeout: 100 },
  });
  try {
    await work();
  } finally {
    await release();
  }
}
