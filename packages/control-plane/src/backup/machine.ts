import { chmodSync, existsSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { claimStorage, refuseNewerStorage, type StateLayout } from '@checkrein/sdk/local';
import { DatabaseSync } from '@photostructure/sqlite';
import { migrate } from '../storage/migrate.ts';
import { openSqlite } from '../storage/sqlite.ts';
import { type BackupReport, checkBackup, createWhole, type RestoreReport, writeBackup } from './backup-folder.ts';
import { type Credential, unconfirmedIn } from './credentials.ts';
import { copyFile, filesIn, isHead, makeParent } from './files.ts';
import { endSpendables } from './spendables.ts';

const BUSY_TIMEOUT_MS = 10_000;

/** What belongs to running processes or to this installation, and the server's folder, which has a backup of its own. */
const LEFT_OUT = [
  /^(?:server(?:\..*)?|runtimes?|bin|node|sandbox|backups|relay\.pl|hook\.sh|install\..*|daemon\..*|running-.*)$/,
  /\.db-(?:wal|shm|journal)$/,
];

const isDatabase = (path: string) => /^(?:state|snapshots\/store)\.db$/.test(path);

/** One snapshot, while others go on writing. It has no free pages, so nothing erased comes with it. */
function copyDatabase(from: string, to: string): void {
  makeParent(to);
  const database = new DatabaseSync(from, { readOnly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    database.prepare('vacuum into ?').run(to);
  } finally {
    database.close();
  }
  chmodSync(to, 0o600);
}

/**
 * An entry goes from the journal or the spool into the database, and then into the head, and a key exists before what
 * it encrypts. Copying in this order therefore misses no entry and no key, and leaves no head ahead of its chain.
 */
const STAGES: ((path: string) => boolean)[] = [
  (path) => isHead(path) || path === 'ledger.journal',
  (path) => path.startsWith('spool/'),
  isDatabase,
  () => true,
];

/** Copies the state folder, whether or not the daemon runs. */
export async function backUpMachine({ folder, database }: StateLayout, target: string): Promise<BackupReport> {
  if (!existsSync(database)) throw new Error(`There is nothing to back up: ${database} does not exist.`);
  if (`${target}${sep}`.startsWith(`${folder}${sep}`)) throw new Error(`Put the backup outside ${folder}.`);
  refuseNewerStorage(folder);
  return writeBackup(target, 'machine', async (draft) => {
    for (const stage of STAGES) {
      for (const path of filesIn(folder, (path) => LEFT_OUT.some((pattern) => pattern.test(path)))) {
        if (STAGES.find((takes) => takes(path)) !== stage) continue;
        (isDatabase(path) ? copyDatabase : copyFile)(join(folder, path), join(draft, path));
      }
    }
  });
}

export async function restoreMachine({ folder, database }: StateLayout, backup: string): Promise<RestoreReport> {
  const { report, paths } = await checkBackup(backup, 'machine');
  refuseNewerStorage(backup);
  let unconfirmed: Credential[] = [];
  await createWhole(folder, async (draft) => {
    for (const path of paths) copyFile(join(backup, path), join(draft, path));
    claimStorage(draft);
    const store = openSqlite(join(draft, basename(database)));
    try {
      await migrate(store);
      await endSpendables(store.db, new Date());
      unconfirmed = await unconfirmedIn(store.db);
    } finally {
      await store.db.destroy();
    }
  });
  return { ...report, unconfirmed };
}
