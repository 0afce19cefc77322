import type { Machine } from '@checkrein/sdk/world';
import { Guard } from '../guard/guard.ts';
import { databaseRecords } from '../guard/records.ts';
import { headFile } from '../ledger/head.ts';
import { Ledger } from '../ledger/ledger.ts';
import type { WriterKey } from '../ledger/writer-key.ts';
import type { PolicyStore } from '../policy/index.ts';
import type { Store } from '../storage/schema.ts';
import { EventBus } from './event-bus.ts';
import type { Workspace } from './workspace.ts';

interface Setting extends Pick<Workspace, 'folder' | 'now'> {
  db: Store['db'];
  machine: Machine;
  policies: PolicyStore;
  /** This process's key, under which it keeps one chain in each workspace. */
  key: WriterKey;
  headPath(workspace: string): string;
}

/** Opens each workspace of one database once. */
export class Workspaces {
  private readonly opened = new Map<string, Promise<Workspace>>();

  constructor(private readonly setting: Setting) {}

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

  async close(): Promise<void> {
    try {
      for (const { ledger } of await this.all()) await ledger.close();
    } finally {
      await this.setting.db.destroy();
    }
  }

  private async load(id: string): Promise<Workspace> {
    const { db, machine, policies, key, headPath, folder, now } = this.setting;
    const store = { db, workspace: id };
    const ledger = await Ledger.open(store, key, headFile(headPath(id), key));
    const guard = new Guard(machine, databaseRecords(store, ledger), policies);
    return { id, store, ledger, guard, events: new EventBus(), folder, now };
  }
}
