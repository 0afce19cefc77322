import type { Machine } from '@checkrein/sdk/world';
import { type Cluster, clusterOfOne } from '../cluster/cluster.ts';
import { sharedCounts } from '../cluster/shared-counts.ts';
import { log } from '../daemon/log.ts';
import { Guard } from '../guard/guard.ts';
import { databaseRecords, type Records } from '../guard/records.ts';
import { headFile } from '../ledger/head.ts';
import { Ledger } from '../ledger/ledger.ts';
import type { WriterKey } from '../ledger/writer-key.ts';
import type { PolicyStore } from '../policy/index.ts';
import type { Snapshots } from '../snapshots/snapshots.ts';
import type { Store } from '../storage/schema.ts';
import { forgetOldIn, settleLedger } from './caps.ts';
import { Listeners } from './event-bus.ts';
import type { Workspace } from './workspace.ts';

interface Setting extends Pick<Workspace, 'folder' | 'now'> {
  db: Store['db'];
  cluster?: Cluster;
  machine: Machine;
  policies: PolicyStore;
  snapshots?: Snapshots;
  /** This process's key, under which it keeps one chain in each workspace. */
  key: WriterKey;
  /** Those of a workspace's records that do not go straight to the database. */
  records?(workspace: string, ledger: Ledger): Partial<Records> | undefined;
  headPath(workspace: string): string;
}

/** Opens each workspace of one database once. */
export class Workspaces {
  private readonly opened = new Map<string, Promise<Workspace>>();
  private readonly loaded: Workspace[] = [];
  private readonly openings = new Listeners<Workspace>();
  readonly cluster: Cluster;
  readonly counts: Workspace['counts'];

  constructor(private readonly setting: Setting) {
    this.cluster = setting.cluster ?? clusterOfOne();
    this.counts = sharedCounts(this.cluster);
    // The leader must know of every workspace that is in use.
    this.cluster.remoteEvents.add(({ workspace }) => this.opened.has(workspace) || this.open(workspace).catch(log));
  }

  get db(): Store['db'] {
    return this.setting.db;
  }

  open(id: string): Promise<Workspace> {
    let workspace = this.opened.get(id);
    if (!workspace) {
      workspace = this.load(id);
      this.opened.set(id, workspace);
      workspace.catch(() => this.opened.delete(id));
    }
    return workspace;
  }

  all(): Promise<Workspace[]> {
    return Promise.all(this.opened.values());
  }

  /** Opens every workspace that has a key, as sweeps must also reach those that nobody has asked for. */
  async openStored(): Promise<void> {
    const rows = await this.db.selectFrom('api_keys').select('workspace_id').distinct().execute();
    for (const { workspace_id } of rows) await this.open(workspace_id);
  }

  /**
   * For a poller or a shipper, which must run on one instance at a time. While this instance leads, `start` is called
   * once for each open workspace, now or when it opens. It must stop when `lost` aborts: another instance then starts it.
   * Keep its position in the database. A daemon always leads.
   */
  whileLeading(start: (workspace: Workspace, lost: AbortSignal) => unknown): void {
    this.cluster.leadership.whileHeld((lost) => {
      const run = (workspace: Workspace) =>
        (async () => start(workspace, lost))().catch((error) => lost.aborted || log(error));
      lost.addEventListener('abort', this.openings.add(run));
      for (const workspace of this.loaded) run(workspace);
    });
  }

  async settle(): Promise<void> {
    for (const workspace of await this.all()) await settleLedger(workspace);
  }

  async forgetOld(): Promise<void> {
    for (const workspace of await this.all()) await forgetOldIn(workspace);
  }

  async close(): Promise<void> {
    try {
      await this.cluster.close();
      for (const { ledger, guard } of await this.all())
        await Promise.all([guard.sessions.saved, guard.watch.save()]).finally(() => ledger.close());
    } finally {
      await this.setting.db.destroy();
    }
  }

  private async load(id: string): Promise<Workspace> {
    const { db, machine, policies, snapshots, key, headPath, folder, now } = this.setting;
    const store = { db, workspace: id };
    const ledger = await Ledger.open(store, key, headFile(headPath(id), key));
    const records = { ...databaseRecords(store, ledger), ...this.setting.records?.(id, ledger) };
    const guard = new Guard(machine, records, policies, snapshots);
    const counts = (name: string) => this.counts(`${id} ${name}`);
    const workspace = { id, store, ledger, guard, counts, events: this.cluster.busOf(id), folder, now };
    workspace.events.subscribe(({ name, remote }) => {
      if (remote && name === 'policy.updated') guard.workspacePolicies.changed();
    });
    this.loaded.push(workspace);
    this.openings.tell(workspace);
    return workspace;
  }
}
