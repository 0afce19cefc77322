import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createStateFolder, type StateLayout } from '@checkrein/sdk/local';
import { REMOTE_MACHINE } from '@checkrein/sdk/world';
import { Keys } from '../access/keys.ts';
import { operatorOf } from '../access/principal.ts';
import { type Listener, type ListenOptions, listen } from '../http/listen.ts';
import { createKey, readKey } from '../ledger/writer-key.ts';
import { PolicyStore } from '../policy/index.ts';
import { migrate } from '../storage/migrate.ts';
import { openPostgres } from '../storage/postgres.ts';
import { openSqlite } from '../storage/sqlite.ts';
import { Workspaces } from '../workspaces/workspaces.ts';

const DEFAULT_WORKSPACE = 'org_default';

export interface ServerOptions extends ListenOptions {
  layout: StateLayout;
  adminKey: string;
  /** Postgres. Without it the server keeps its own SQLite database. */
  databaseUrl?: string;
  now?: () => Date;
}

export interface Server extends Listener {
  workspaces: Workspaces;
}

/** Starts the team server. It shares no file but the user's policy with a daemon in the same home. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { layout, adminKey, databaseUrl, now = () => new Date() } = options;
  const folder = join(layout.folder, 'server');
  createStateFolder(layout);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const db = databaseUrl ? openPostgres(databaseUrl) : openSqlite(join(folder, 'state.db')).db;
  await migrate({ db, workspace: DEFAULT_WORKSPACE });
  const keyPath = join(folder, 'ledger.key');
  const workspaces = new Workspaces({
    db,
    folder,
    now,
    machine: REMOTE_MACHINE,
    policies: new PolicyStore(layout),
    key: readKey(keyPath) ?? createKey(keyPath),
    headPath: (workspace) => join(folder, `${workspace}.head`),
  });
  const keys = new Keys(db, [[adminKey, operatorOf(DEFAULT_WORKSPACE)]]);
  const { url, close } = await listen({ keys, workspaces }, options);
  return { url, workspaces, close: () => close().finally(() => workspaces.close()) };
}
