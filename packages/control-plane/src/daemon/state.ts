import type { StateLayout } from '@checkrein/sdk/local';
import { databaseRecords, type Records } from '../guard/records.ts';
import { headFile } from '../ledger/head.ts';
import { Ledger } from '../ledger/ledger.ts';
import { createKey, readKey } from '../ledger/writer-key.ts';
import { sessionTable } from '../sessions/session-table.ts';
import { settingsTable } from '../sessions/settings-table.ts';
import { spooled } from '../spool/spool.ts';
import { migrate } from '../storage/migrate.ts';
import { openSqlite } from '../storage/sqlite.ts';

export interface LocalState {
  records: Records;
  /** Moves spooled items into the database. */
  takeSpool(): Promise<void>;
  /** Syncs new entries to the disk, signs them, and enforces the ledger's caps. */
  settle(): Promise<void>;
  /** Enforces the caps of the other tables. */
  forgetOld(): Promise<void>;
  close(): Promise<void>;
}

/** Opens this machine's database for writing. Only the elected daemon may. */
export async function openLocalState(layout: StateLayout): Promise<LocalState> {
  const store = openSqlite(layout.database);
  await migrate(store);
  const key = readKey(layout.ledgerKey) ?? createKey(layout.ledgerKey);
  const ledger = await Ledger.open(store, key, headFile(layout.ledgerHead, key));
  const records = databaseRecords(store, ledger);

  return {
    records,
    async takeSpool() {
      for (const { item, remove } of spooled(layout, 'session')) {
        await records.sessions.save(item);
        remove();
      }
      for (const { item, remove } of spooled(layout, 'entry')) {
        // The last daemon may have ended between these two steps.
        if (!(await ledger.has(item.id))) await ledger.append(item);
        remove();
      }
    },
    async settle() {
      if (ledger.isSigned) return;
      // The first write after a flush syncs the log's header. In this order a checkpoint pays for that, not a call.
      store.flush();
      await ledger.checkpoint();
      await ledger.prune();
    },
    async forgetOld() {
      await sessionTable(store).prune();
      await settingsTable(store).prune();
    },
    async close() {
      await ledger.close().finally(() => store.db.destroy());
    },
  };
}
