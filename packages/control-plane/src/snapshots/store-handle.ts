import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Keyring } from './keyring.ts';
import type { SnapshotStore } from './store.ts';

/** Opens the store on first use, and again if the user has deleted it. */
export class StoreHandle {
  private readonly path: string;
  private store: SnapshotStore | undefined;

  constructor(private readonly stateFolder: string) {
    this.path = join(stateFolder, 'snapshots', 'store.db');
  }

  async open(): Promise<SnapshotStore> {
    if (this.store?.db.isDeleted) this.close();
    if (this.store) return this.store;
    // A hook that judges in process must get by without SQLite, which may be the very thing that is broken.
    const { SnapshotStore } = await import('./store.ts');
    this.store ??= new SnapshotStore(this.path, new Keyring(this.stateFolder));
    return this.store;
  }

  async existing(): Promise<SnapshotStore | undefined> {
    return existsSync(this.path) ? this.open() : undefined;
  }

  close(): void {
    this.store?.db.close();
    this.store = undefined;
  }
}
