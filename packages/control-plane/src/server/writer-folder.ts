import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Lock, standForElection } from '../daemon/election.ts';
import { sha256 } from '../ledger/chain.ts';
import { withHost } from './database.ts';

/** How long a server that is shutting down gets to let go. */
const HAND_OVER_MS = 3000;
const ONE_ON_SQLITE =
  'the SQLite file is already in use by a server. Stop that one, or set CHECKREIN_DATABASE_URL to run several on Postgres.';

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

export interface WriterFolder {
  folder: string;
  lock: Lock;
}

/** A folder for this process's ledger key and heads. Two servers never hold the same one, so never the same chain. */
export async function takeWriterFolder(parent: string, databaseUrl: string | undefined): Promise<WriterFolder> {
  const deadline = performance.now() + HAND_OVER_MS;
  for (let slot = 1; ; ) {
    const folder = writerFolder(parent, databaseUrl, slot);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const lock = lockWriterFolder(folder);
    if (lock) return { folder, lock };
    // SQLite carries no events between servers and elects no leader.
    if (databaseUrl) slot++;
    else if (performance.now() < deadline) await sleep(50);
    else throw new Error(ONE_ON_SQLITE);
  }
}
