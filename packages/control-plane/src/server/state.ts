import { join } from 'node:path';
import { REMOTE_MACHINE } from '@checkrein/sdk/world';
import { keepChannelsRunning } from '../channels/keep-running.ts';
import { type Cluster, clusterOfOne } from '../cluster/cluster.ts';
import { log } from '../daemon/log.ts';
import { createKey, readKey } from '../ledger/writer-key.ts';
import { PolicyStore } from '../policy/index.ts';
import { sharedStates } from '../sessions/shared-states.ts';
import { stateTable } from '../sessions/state-table.ts';
import { migrate } from '../storage/migrate.ts';
import type { Store } from '../storage/schema.ts';
import { Workspaces } from '../workspaces/workspaces.ts';
import { DEFAULT_WORKSPACE, openDatabase, serverFolder } from './database.ts';
import { Keyring } from './keyring.ts';
import type { ServerOptions } from './options.ts';
import { takeWriterFolder, type WriterFolder } from './writer-folder.ts';

const SETTLE_MS = 2000;
const FORGET_MS = 3_600_000;

async function joinCluster(databaseUrl: string, keyring: Keyring) {
  await keyring.sync();
  const cluster = await (await import('../cluster/postgres-cluster.ts')).PostgresCluster.join(databaseUrl);
  const sync = () => keyring.sync().catch(log);
  cluster.hear('keyring', sync);
  cluster.gaps.add(sync);
  return cluster;
}

/** Opens the server's database and workspaces, and keeps them in order until `close`. */
export async function openServerState(options: ServerOptions, adminKey: string) {
  const { layout, databaseUrl, oldAdminKey, now = () => new Date() } = options;
  const folder = serverFolder(layout);
  const db: Store['db'] = await openDatabase(folder, databaseUrl);
  const keyring = new Keyring(db, folder, { adminKey, oldAdminKey, vaultKey: process.env.CHECKREIN_VAULT_KEY });
  let cluster: Cluster;
  let writer: WriterFolder | undefined;
  try {
    writer = await takeWriterFolder(folder, databaseUrl);
    await migrate({ db, workspace: DEFAULT_WORKSPACE }).catch((cause) => {
      throw new Error(`cannot open the database: ${cause.message}`, { cause });
    });
    cluster = databaseUrl ? await joinCluster(databaseUrl, keyring) : clusterOfOne();
  } catch (error) {
    writer?.lock.release();
    await db.destroy();
    throw error;
  }

  const keyPath = join(writer.folder, 'ledger.key');
  const workspaces = new Workspaces({
    db,
    cluster,
    folder,
    now,
    machine: REMOTE_MACHINE,
    policies: new PolicyStore(layout),
    key: readKey(keyPath) ?? createKey(keyPath),
    records(workspace) {
      const store = { db, workspace };
      return { states: { ...stateTable(store), shared: sharedStates(store, cluster) } };
    },
    headPath: (workspace) => join(writer.folder, `${workspace}.head`),
  });
  const timers = [
    setInterval(() => workspaces.settle().catch(log), SETTLE_MS),
    setInterval(() => cluster.leadership.isHeld && workspaces.forgetOld().catch(log), FORGET_MS),
  ];
  const stopChannels = keepChannelsRunning(workspaces);
  return {
    workspaces,
    async shareMasterKey(): Promise<void> {
      if (!databaseUrl) return;
      await keyring.sync(true);
      cluster.tell('keyring', {});
    },
    async close(): Promise<void> {
      for (const timer of timers) clearInterval(timer);
      await stopChannels();
      return workspaces.close().finally(writer.lock.release);
    },
  };
}
