import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Lock, standForElection } from '../daemon/election.ts';
import { sha256 } from '../ledger/chain.ts';

/** Names a database by where it is, so that a new password leaves the name as it was. */
function nameOf(databaseUrl: string | undefined): string {
  if (!databaseUrl) return 'sqlite';
  const { host, pathname, searchParams } = new URL(databaseUrl);
  return `postgres-${sha256(`${searchParams.get('host') ?? host}${pathname}`).slice(0, 12)}`;
}

/** A folder for this process's ledger key and heads. Two servers never hold the same one, so never the same chain. */
export function takeWriterFolder(parent: string, databaseUrl: string | undefined): { folder: string; lock: Lock } {
  for (let slot = 1; ; slot++) {
    const folder = join(parent, 'writers', `${nameOf(databaseUrl)}-${slot}`);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const lock = standForElection(join(folder, 'lock'));
    if (lock) return { folder, lock };
  }
}
