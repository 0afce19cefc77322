import { existsSync } from 'node:fs';
import { messageOf } from '@checkrein/sdk/printable';
import { RecentMap } from '@checkrein/sdk/world';
import { DatabaseSync } from '@photostructure/sqlite';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import type { Store } from './schema.ts';

export const LOCAL_WORKSPACE = 'local';
const BUSY_TIMEOUT_MS = 2000;

type Connection = InstanceType<typeof DatabaseSync>;

export interface SqliteStore extends Store {
  /** Moves what is committed into the main file and on to the disk. */
  flush(): void;
}

function adapt(connection: Connection): SqliteDatabase {
  const statements = new RecentMap<string, SqliteStatement>(256);
  const prepare = (sql: string): SqliteStatement => {
    const statement = connection.prepare(sql);
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => statement.all(...parameters),
      run: (parameters) => statement.run(...parameters),
      iterate: (parameters) => statement.iterate(...parameters),
    };
  };
  return { prepare: (sql) => statements.obtain(sql, () => prepare(sql)), close: () => connection.close() };
}

function storeOver(connection: Connection): Store {
  return {
    db: new Kysely({ dialect: new SqliteDialect({ database: adapt(connection) }) }),
    workspace: LOCAL_WORKSPACE,
  };
}

export function openSqlite(path: string): SqliteStore {
  const connection = new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS });
  connection.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8388608');
  // What is erased, such as an incognito request, must not linger in a free page.
  connection.exec('PRAGMA secure_delete = ON');
  return { ...storeOver(connection), flush: () => connection.exec('PRAGMA wal_checkpoint(PASSIVE)') };
}

/** Runs `read` on one snapshot of the database, or returns nothing if there is no database yet. */
export async function readSqlite<T>(path: string, read: (store: Store) => Promise<T>): Promise<T | undefined> {
  if (!existsSync(path)) return undefined;
  const { db, workspace } = storeOver(new DatabaseSync(path, { readOnly: true, timeout: BUSY_TIMEOUT_MS }));
  try {
    return await db.transaction().execute((snapshot) => read({ db: snapshot, workspace }));
  } catch (cause) {
    throw new Error(`cannot read ${path}: ${messageOf(cause)}`, { cause });
  } finally {
    await db.destroy();
  }
}
