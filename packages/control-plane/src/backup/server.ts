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
import { type BackupReport, checkBackup, type RestoreReport, writeBackup } from './backup-folder.ts';
import { type Access, accessIn, type Credential, keepRevocations, unconfirmedIn } from './credentials.ts';
import { copyFile, filesIn, isHead, makeParent } from './files.ts';
import { endSpendables } from './spendables.ts';
import { dumpOf, loadDump, NotEmpty, type Piece } from './tables.ts';

export interface ServerPlace {
  layout: StateLayout;
  databaseUrl?: string;
  /** The master keys that the operator supplies. */
  vaultKey?: string;
}

const TABLES = 'tables.jsonl.gz';
const POLICY = 'policy.yaml';
const ADMIN_KEY = 'server/admin.key';
const STILL_RUNS = 'A server still runs on the database. Stop it first.';
const HOW_TO_REPLACE =
  'To take the place of a stopped server, add --replace. That backs it up first, and what it has revoked stays revoked.';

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

/** Lets the chains go on in a database that was just filled. The heads of whatever it held before would read as a loss. */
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

/** Runs `work` while no server of this home can write to the database. */
async function whileStopped<T>({ layout, databaseUrl }: ServerPlace, work: () => Promise<T>): Promise<T> {
  const locks = writerFolders(serverFolder(layout), databaseUrl).map(lockWriterFolder);
  try {
    if (locks.includes(undefined)) throw new Error(STILL_RUNS);
    return await work();
  } finally {
    for (const lock of locks) lock?.release();
  }
}

/** Without `replaces`, the database is empty and no server has run in this home. */
async function load(place: ServerPlace, backup: string, paths: string[], replaces: boolean): Promise<Credential[]> {
  const { layout } = place;
  // The bootstrap key that is here may have replaced the backup's.
  const staying = [POLICY, ADMIN_KEY].filter((path) => existsSync(join(layout.folder, path)));
  const files = paths.filter((path) => (path.startsWith('server/') || path === POLICY) && !staying.includes(path));
  const slots = paths.filter((path) => /^writers\/\d+\/ledger\.key$/.test(path));
  let later: Access | undefined;
  let unconfirmed: Credential[] = [];
  async function beforeDrop(db: Store['db']): Promise<void> {
    later = await accessIn(db);
  }
  async function beforeCommit(db: Store['db']): Promise<void> {
    if (later) await keepRevocations(db, later);
    await endSpendables(db, new Date());
    unconfirmed = await unconfirmedIn(db, later);
    for (const path of files) copyFile(join(backup, path), join(layout.folder, path));
    adoptWriters(
      slots.map((_, at) => join(backup, 'writers', String(at + 1))),
      place,
    );
  }
  await withDatabase(place, (db) => loadDump(db, dumpIn(backup), { beforeCommit, ...(replaces && { beforeDrop }) }));
  return unconfirmed;
}

/** Backs up the server that is about to be replaced, and returns the folder. */
async function setAside(place: ServerPlace): Promise<string> {
  if (place.databaseUrl) {
    const { hasInstances } = await import('../cluster/postgres-cluster.ts');
    if (await withDatabase(place, hasInstances)) throw new Error(STILL_RUNS);
  }
  const { folder } = await backUpServer(place, `${serverFolder(place.layout)}.replaced-${Date.now()}`).catch(
    (cause) => {
      const advice = `Move ${serverFolder(place.layout)} away, and restore into an empty database without --replace.`;
      throw new Error(`The present server cannot be backed up, so nothing was changed: ${cause.message}\n${advice}`, {
        cause,
      });
    },
  );
  return folder;
}

/** Restores into a database of either kind. With `replace`, it takes the place of a stopped server. */
export async function restoreServer(
  place: ServerPlace,
  backup: string,
  { replace = false } = {},
): Promise<RestoreReport> {
  const { report, paths } = await checkBackup(backup, 'server');
  const { layout } = place;
  const folder = serverFolder(layout);
  if (!replace && filesIn(folder).length > 0)
    throw new Error(`${folder} is not empty. Nothing was changed.\n${HOW_TO_REPLACE}`);
  const hasPolicies = existsSync(layout.userPolicy) && paths.includes(POLICY);
  if (hasPolicies && !readFileSync(join(backup, POLICY)).equals(readFileSync(layout.userPolicy)))
    throw new Error(`${layout.userPolicy} differs from the backup's. Move it away first. Nothing was changed.`);

  createStateFolder(layout);
  claimStorage(layout.folder);
  makeParent(sqliteFileIn(folder));
  if (replace)
    return whileStopped(place, async () => {
      const replaced = await setAside(place);
      return { ...report, replaced, unconfirmed: await load(place, backup, paths, true) };
    });
  try {
    return { ...report, unconfirmed: await load(place, backup, paths, false) };
  } catch (error) {
    // It held no file before.
    for (const file of filesIn(folder)) rmSync(join(folder, file));
    throw error instanceof NotEmpty ? new Error(`${error.message}\n${HOW_TO_REPLACE}`) : error;
  }
}

/** Copies a stopped server's SQLite database into an empty Postgres, all or nothing. Returns the number of rows. */
export function moveToPostgres(layout: StateLayout, databaseUrl: string): Promise<number> {
  return whileStopped({ layout }, async () => {
    const target = { layout, databaseUrl };
    const beforeCommit = () => adoptWriters(writerFolders(serverFolder(layout), undefined), target);
    const rows = await withDump({ layout }, (dump) =>
      withDatabase(target, (db) => loadDump(db, dump, { beforeCommit })),
    );
    writeFileSync(movedMarkIn(serverFolder(layout)), '', { mode: 0o600 });
    return rows;
  });
}
