import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Lock, standForElection } from '../daemon/election.ts';
import { sha256 } from '../ledger/chain.ts';
import { withHost } from './database.ts';

/** Names a database by where it is, so that a new password leaves the name as it was. */
function nameOf(databaseUrl: string | undefined): string {
  if (!databaseUrl) return 'sqlite';
  const { host, pathname, searchParams } = new URL(withHost(databaseUrl));
  return `postgres-${sha256(`${searchParams.get('host') ?? host}${pathname}`).slice(0, 12)}`;
}

export const writerFolder = (parent: string, databaseUrl: string | undefined, slot: number) =>
  join(parent, 'writers', `${nameOf(databaseUrl)}-${slot}`);

/** The folders of every process that has written to the database from here. */
export function writerFolders(parent: string, databaseUrl: string | undefined): string[] {
  const folders: string[] = [];
  const next = () => writerFolder(parent, databaseUrl, folders.length + 1);
  while (existsSync(next())) folders.push(next());
  return folders;
}

export const lockWriterFolder = (folder: string) => standForElection(join(folder, 'lock'));

/** A folder for this process's ledger key and heads. Two servers never hold the same one, so never the same chain. */
export function takeWriterFolder(parent: string, databaseUrl: string | undefined): { folder: string; lock: Lock } {
  for (let slot = 1; ; slot++) {
    const folder = writerFolder(parent, databaseUrl, slot);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const lock = lockWriterFolder(folder);
    if (lock) return { folder, lock };
  }
}
