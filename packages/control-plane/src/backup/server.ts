import {
  createReadStream,
  createWriteStream,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { claimStorage, createStateFolder, refuseNewerStorage, type StateLayout } from '@checkrein/sdk/local';
import { checkDatabaseUrl, movedMarkIn, openDatabase, serverFolder, sqliteFileIn } from '../server/database.ts';
import { lockWriterFolder, writerFolder, writerFolders } from '../server/writer-folder.ts';
import { inSnapshot } from '../storage/durable.ts';
import type { Store } from '../storage/schema.ts';
import { keyFileIn } from '../vault/master-keys.ts';
import { type BackupReport, checkBackup, writeBackup } from './backup-folder.ts';
import { copyFile, filesIn, isHead, makeParent } from './files.ts';
import { dumpOf, loadDump, type Piece } from './tables.ts';

export interface ServerPlace {
  layout: StateLayout;
  databaseUrl?: string;
  /** The master keys that the operator supplies. */
  vaultKey?: string;
}

const TABLES = 'tables.jsonl.gz';
const POLICY = 'policy.yaml';

async function withDatabase<T>({ layout, databaseUrl }: ServerPlace, use: (db: Store['db']) => Promise<T>): Promise<T> {
  checkDatabaseUrl(databaseUrl);
  const db = await openDatabase(serverFolder(layout), databaseUrl);
  return use(db).finally(() => db.destroy());
}

function withDump<T>(place: ServerPlace, use: (dump: AsyncIterable<Piece>) => Promise<T>): Promise<T> {
  const file = sqliteFileIn(serverFolder(place.layout));
  if (!place.databaseUrl && !existsSync(file))
    throw new Error(`No server has run on SQLite here: ${file} does not exist.`);
  refuseNewerStorage(place.layout.folder);
  return withDatabase(place, (db) => inSnapshot({ db, workspace: '' }, (snapshot) => use(dumpOf(snapshot.db))));
}

/** Copies writers' keys and heads into the folders that `placeOf` gives. */
function copyWriters(folders: string[], placeOf: (slot: number) => string): void {
  for (const [at, folder] of folders.entries()) {
    for (const file of filesIn(folder).filter((name) => isHead(name) || name === 'ledger.key'))
      copyFile(join(folder, file), join(placeOf(at + 1), file));
  }
}

/** Lets the chains go on in a database that was empty. The heads of whatever it held before would read as a loss. */
function adoptWriters(folders: string[], { layout, databaseUrl }: ServerPlace): void {
  const parent = serverFolder(layout);
  for (const folder of writerFolders(parent, databaseUrl)) renameSync(folder, `${folder}.replaced-${Date.now()}`);
  copyWriters(folders, (slot) => writerFolder(parent, databaseUrl, slot));
}

/** Copies every table as of one instant, and this instance's keys and heads, whether or not servers run. */
export function backUpServer(place: ServerPlace, target: string): Promise<BackupReport> {
  const { layout, databaseUrl, vaultKey } = place;
  const folder = serverFolder(layout);
  checkDatabaseUrl(databaseUrl);
  return writeBackup(target, 'server', async (draft) => {
    // A head must not be ahead of the tables, nor a table ahead of the keys.
    copyWriters(writerFolders(folder, databaseUrl), (slot) => join(draft, 'writers', String(slot)));
    await withDump(place, (dump) =>
      pipeline(
        async function* () {
          for await (const piece of dump) yield `${JSON.stringify(piece)}\n`;
        },
        createGzip({ level: 1 }),
        createWriteStream(join(draft, TABLES), { mode: 0o600 }),
      ),
    );
    for (const file of filesIn(folder, (path) => /^(?:writers$|state\.db)/.test(path)))
      copyFile(join(folder, file), join(draft, 'server', file));
    copyFile(layout.userPolicy, join(draft, POLICY));
    if (!vaultKey) return;
    const keyFile = keyFileIn(join(draft, 'server'));
    makeParent(keyFile);
    writeFileSync(keyFile, `${vaultKey}\n`, { mode: 0o600 });
  });
}

async function* dumpIn(backup: string): AsyncGenerator<Piece> {
  const input = createReadStream(join(backup, TABLES)).pipe(createGunzip());
  for await (const line of createInterface({ input })) yield JSON.parse(line);
}

/** Restores into an empty database of either kind, and a home in which no server has run. */
export async function restoreServer(place: ServerPlace, backup: string): Promise<BackupReport> {
  const { report, paths } = await checkBackup(backup, 'server');
  const { layout } = place;
  const folder = serverFolder(layout);
  if (filesIn(folder).length > 0) throw new Error(`${folder} is not empty. Move it away first. Nothing was changed.`);
  const [policy, hasPolicy] = [join(backup, POLICY), existsSync(layout.userPolicy)];
  if (hasPolicy && paths.includes(POLICY) && !readFileSync(policy).equals(readFileSync(layout.userPolicy)))
    throw new Error(`${layout.userPolicy} differs from the backup's. Move it away first. Nothing was changed.`);

  createStateFolder(layout);
  claimStorage(layout.folder);
  makeParent(sqliteFileIn(folder));
  const slots = paths.filter((path) => /^writers\/\d+\/ledger\.key$/.test(path));
  function placeFiles(): void {
    for (const path of paths.filter((path) => path.startsWith('server/') || (path === POLICY && !hasPolicy)))
      copyFile(join(backup, path), join(layout.folder, path));
    adoptWriters(
      slots.map((_, at) => join(backup, 'writers', String(at + 1))),
      place,
    );
  }
  try {
    await withDatabase(place, (db) => loadDump(db, dumpIn(backup), placeFiles));
  } catch (error) {
    // It held no file before.
    for (const file of filesIn(folder)) rmSync(join(folder, file));
    throw error;
  }
  return report;
}

/** Copies a stopped server's SQLite database into an empty Postgres, all or nothing. Returns the number of rows. */
export async function moveToPostgres(layout: StateLayout, databaseUrl: string): Promise<number> {
  const writers = writerFolders(serverFolder(layout), undefined);
  const locks = writers.map(lockWriterFolder);
  try {
    if (locks.includes(undefined)) throw new Error('A server still runs on the SQLite database. Stop it first.');
    const target = { layout, databaseUrl };
    const rows = await withDump({ layout }, (dump) =>
      withDatabase(target, (db) => loadDump(db, dump, () => adoptWriters(writers, target))),
    );
    writeFileSync(movedMarkIn(serverFolder(layout)), '', { mode: 0o600 });
    return rows;
  } finally {
    for (const lock of locks) lock?.release();
  }
}
