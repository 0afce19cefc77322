import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** It rises with each release that stores something which the one before would misread. */
export const STORAGE_VERSION = 1;

const fileIn = (folder: string) => join(folder, 'storage-version');

/** @throws if a later release has written to the state folder. Call it before anything there is touched. */
export function refuseNewerStorage(folder: string): void {
  const file = fileIn(folder);
  if (!existsSync(file)) return;
  const found = readFileSync(file, 'utf8').trim();
  if (!/^\d+$/.test(found)) throw new Error(`${file} must hold a number, such as ${STORAGE_VERSION}.`);
  if (Number(found) <= STORAGE_VERSION) return;
  throw new Error(
    `${folder} was written by a newer Checkrein (storage version ${found}; this one reads up to ${STORAGE_VERSION}). ` +
      'Nothing in it was changed. Upgrade Checkrein, and run "checkrein activate".',
  );
}

/** Marks a state folder as this release's, before it is migrated. */
export function claimStorage(folder: string): void {
  refuseNewerStorage(folder);
  const draft = `${fileIn(folder)}.${process.pid}`;
  writeFileSync(draft, `${STORAGE_VERSION}\n`, { mode: 0o600, flush: true });
  renameSync(draft, fileIn(folder));
}
