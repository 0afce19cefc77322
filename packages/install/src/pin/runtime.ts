import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { StateLayout } from '@checkrein/sdk/local';

/** The SHA-256 of each file, by its path inside a folder. */
export type Hashes = Record<string, string>;

export const sha256 = (content: string | Buffer): string => createHash('sha256').update(content).digest('hex');

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name),
  );
}

export function hashFolder(folder: string): Hashes {
  const files = existsSync(folder) ? filesIn(folder).sort() : [];
  return Object.fromEntries(files.map((path) => [relative(folder, path), sha256(readFileSync(path))]));
}

/** The files that were changed, added or removed. */
export function differingFiles(expected: Hashes, actual: Hashes): string[] {
  return Object.keys({ ...expected, ...actual }).filter((name) => expected[name] !== actual[name]);
}

/** Copies a runtime into the state folder. It appears whole, so a hook never starts half of one. */
export function pinRuntime(layout: StateLayout, source: string): void {
  const [fresh, old] = [`${layout.runtime}.new`, `${layout.runtime}.old`];
  for (const leftover of [fresh, old]) rmSync(leftover, { recursive: true, force: true });
  cpSync(source, fresh, { recursive: true, dereference: true });
  if (existsSync(layout.runtime)) renameSync(layout.runtime, old);
  renameSync(fresh, layout.runtime);
  rmSync(old, { recursive: true, force: true });
}
