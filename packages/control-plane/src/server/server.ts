import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { claimStorage, createStateFolder, type StateLayout } from '@checkrein/sdk/local';
import { REMOTE_MACHINE } from '@checkrein/sdk/world';
import { type AccessOptions, isLoopback } from '../access/gate.ts';
import { operatorOf } from '../access/principal.ts';
import { secretIn } from '../access/secret.ts';
import { catchUpAfterGaps } from '../cluster/catch-up.ts';
import { log } from '../daemon/log.ts';
import { type ApiOptions, startApi } from '../http/api.ts';
import { type Address, type Listener, listen } from '../http/listen.ts';
import { createKey, readKey } from '../ledger/writer-key.ts';
import { PolicyStore } from '../policy/index.ts';
import { migrate } from '../storage/migrate.ts';
import type { Store } from '../storage/schema.ts';
import { openSqlite } from '../storage/sqlite.ts';
import { Workspaces } from '../workspaces/workspaces.ts';
import { takeWriterFolder } from './writer-folder.ts';

const DEFAULT_WORKSPACE = 'org_default';
const MIN_PUBLIC_KEY_LENGTH = 16;
const SETTLE_MS = 2000;
const FORGET_MS = 3_600_000;

export interface ServerOptions extends Address, AccessOptions {
  layout: StateLayout;
  /** The bootstrap key. Without it the server keeps one in a file. */
  adminKey?: string;
  /** Postgres. Without it the server keeps its own SQLite database. */
  databaseUrl?: string;
  now?: () => Date;
}

export interface Server extends Listener {
  workspaces: Workspaces;
  /** Where the bootstrap key is, if none was given. */
  adminKeyFile?: string;
}

function checkOptions({ adminKey, databaseUrl, host, publicUrl }: ServerOptions): void {
  if (databaseUrl && !(/^postgres(ql)?:\/\//.test(databaseUrl) && URL.canParse(withHost(databaseUrl)))) {
    throw new Error('CHECKREIN_DATABASE_URL must look like postgres://user:password@host/database.');
  }
  if (adminKey && !/^[!-~]+$/.test(adminKey)) {
    throw new Error('CHECKREIN_ADMIN_KEY travels in a header, so it must be ASCII with no spaces.');
  }
  if (adminKey && adminKey.length < MIN_PUBLIC_KEY_LENGTH && (publicUrl || !isLoopback(host))) {
    throw new Error(`Beyond loopback, CHECKREIN_ADMIN_KEY needs at least ${MIN_PUBLIC_KEY_LENGTH} characters.`);
  }
}

function originOf(publicUrl: string): string {
  const url = URL.canParse(publicUrl) ? new URL(publicUrl) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Error('The public URL must look like https://guard.example.com, with no path.');
}

/** Postgres lets a URL name a user and no host, which `URL` does not. */
const withHost = (databaseUrl: string) => databaseUrl.replace('@/', '@localhost/');

async function openDatabase(folder: string, databaseUrl: string | undefined): Promise<Store['db']> {
  const db = databaseUrl
    ? (await import('../storage/postgres.ts')).openPostgres(databaseUrl)
    : openSqlite(join(folder, 'state.db')).db;
  try {
    await migrate({ db, workspace: DEFAULT_WORKSPACE });
    return db;
  } catch (cause) {
    await db.destroy();
    throw new Error(`cannot open the database: ${(cause as Error).message}`, { cause });
  }
}

/** Starts the team server. It shares no file but the user's policy with a daemon in the same home. */
export async function startServer(options: ServerOptions): Promise<Server> {
  checkOptions(options);
  const publicUrl = options.publicUrl ? originOf(options.publicUrl) : undefined;
  const { layout, adminKey, databaseUrl, now = () => new Date() } = options;
  const folder = join(layout.folder, 'server');
  createStateFolder(layout);
  claimStorage(layout.folder);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const adminKeyFile = join(folder, 'admin.key');
  const fixedKeys: ApiOptions['fixedKeys'] = [[adminKey || secretIn(adminKeyFile), operatorOf(DEFAULT_WORKSPACE)]];
  const db = await openDatabase(folder, databaseUrl);
  const writer = takeWriterFolder(folder, databaseUrl && withHost(databaseUrl));
  const keyPath = join(writer.folder, 'ledger.key');
  const cluster = databaseUrl
    ? await (await import('../cluster/postgres-cluster.ts')).PostgresCluster.join(databaseUrl)
    : undefined;
  const workspaces = new Workspaces({
    db,
    cluster,
    folder,
    now,
    machine: REMOTE_MACHINE,
    policies: new PolicyStore(layout),
    key: readKey(keyPath) ?? createKey(keyPath),
    headPath: (workspace) => join(writer.folder, `${workspace}.head`),
  });
  const timers = [
    setInterval(() => workspaces.settle().catch(log), SETTLE_MS),
    setInterval(() => workspaces.cluster.leadership.isHeld && workspaces.forgetOld().catch(log), FORGET_MS),
  ];
  const release = () => {
    for (const timer of timers) clearInterval(timer);
    return workspaces.close().finally(writer.lock.release);
  };

  try {
    await workspaces.open(DEFAULT_WORKSPACE);
    await workspaces.openStored();
    const api = { ...options, publicUrl, workspaces, fixedKeys, homeWorkspace: DEFAULT_WORKSPACE };
    const { url, close } = await listen(options, (closing) => {
      catchUpAfterGaps(workspaces, closing);
      return startApi(api, closing);
    });
    let closed: Promise<void> | undefined;
    return {
      url,
      workspaces,
      adminKeyFile: adminKey ? undefined : adminKeyFile,
      close: () => (closed ??= close().finally(release)),
    };
  } catch (error) {
    await release();
    throw error;
  }
}
