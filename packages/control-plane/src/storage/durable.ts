import { sql } from 'kysely';
import { isSqlite } from './dialect.ts';
import type { Store } from './schema.ts';

/**
 * Runs `work` in one transaction that is on the disk before it resolves. A throw rolls it back.
 * Inside, use only the store that `work` is given. SQLite has one connection, so a query on another store,
 * a ledger write included, would wait for ever. Postgres reads committed rows: decide races by conditional updates.
 * With `synced` false, SQLite's commit survives a crash, and reaches the disk with the next one that is synced.
 */
export function durably<T>({ db, workspace }: Store, work: (store: Store) => Promise<T>, synced = true): Promise<T> {
  if (!isSqlite(db)) {
    return db.transaction().execute((transaction) => work({ db: transaction, workspace }));
  }
  return db.connection().execute(async (connection) => {
    const run = (statement: string) => sql.raw(statement).execute(connection);
    if (synced) await run('pragma synchronous = full');
    try {
      await run('begin immediate');
      const result = await work({ db: connection, workspace });
      await run('commit');
      return result;
    } catch (error) {
      // SQLite may have rolled back by itself.
      await run('rollback').catch(() => {});
      throw error;
    } finally {
      if (synced) await run('pragma synchronous = normal');
    }
  });
}

/** Lets `read` see the database as of one instant. On SQLite, all other queries wait meanwhile. */
export function inSnapshot<T>({ db, workspace }: Store, read: (store: Store) => Promise<T>): Promise<T> {
  const transaction = isSqlite(db) ? db.transaction() : db.transaction().setIsolationLevel('repeatable read');
  return transaction.execute((snapshot) => read({ db: snapshot, workspace }));
}
