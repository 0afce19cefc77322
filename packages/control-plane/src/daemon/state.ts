import { join } from 'node:path';
import { claimStorage, type StateLayout } from '@checkrein/sdk/local';
import { ControlFiles, type Machine } from '@checkrein/sdk/world';
import { createKey, readKey } from '../ledger/writer-key.ts';
import type { PolicyStore } from '../policy/index.ts';
import { Snapshots } from '../snapshots/snapshots.ts';
import { Journal } from '../spool/journal.ts';
import { spooled } from '../spool/spool.ts';
import { migrate } from '../storage/migrate.ts';
import { openSqlite } from '../storage/sqlite.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { Workspaces } from '../workspaces/workspaces.ts';

interface LocalState {
  workspaces: Workspaces;
  /** The one that hooks write to. */
  workspace: Workspace;
  /** Moves spooled items into the database. */
  takeSpool(): Promise<void>;
  /** Syncs new entries to the disk, signs them, and enforces the ledger's caps. */
  settle(): Promise<void>;
}

/** Opens this machine's database for writing. Only the elected daemon may. */
export async function openLocalState(
  layout: StateLayout,
  machine: Machine,
  policies: PolicyStore,
): Promise<LocalState> {
  claimStorage(layout.folder);
  const store = openSqlite(layout.database);
  await migrate(store);
  const workspaces = new Workspaces({
    db: store.db,
    machine,
    policies,
    snapshots: new Snapshots(machine),
    folder: layout.folder,
    now: () => new Date(),
    key: readKey(layout.ledgerKey) ?? createKey(layout.ledgerKey),
    records(id, ledger) {
      if (id !== store.workspace) return undefined;
      const journal = new Journal(layout, ledger);
      return { controls: new ControlFiles(layout.folder), append: (draft) => journal.append(draft) };
    },
    headPath: (id) => (id === store.workspace ? layout.ledgerHead : join(layout.folder, `ledger-${id}.head`)),
  });
  const workspace = await workspaces.open(store.workspace);
  const { ledger, guard } = workspace;

  return {
    workspaces,
    workspace,
    async takeSpool() {
      for (const { item, remove } of spooled(layout, 'session')) {
        await guard.records.sessions.save(item);
        remove();
      }
      for (const { item, remove } of spooled(layout, 'entry')) {
        // The last daemon may have ended between these two steps.
        if (!(await ledger.has(item.id))) await ledger.append(item);
        remove();
      }
    },
    async settle() {
      // The first write after a flush syncs the log's header. In this order a checkpoint pays for that, not a call.
      // Holding the connection keeps the flush out of an open transaction.
      if (!ledger.isSigned) await store.db.connection().execute(async () => store.flush());
      await workspaces.settle();
    },
  };
}
