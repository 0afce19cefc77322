import { mkdirSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { statOf } from '@checkrein/sdk/world';
import { DatabaseSync } from '@photostructure/sqlite';

// Content and the references to it change in one transaction, so no crash can leak a chunk or lose one in use.
const SCHEMA = `
  PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
  PRAGMA journal_size_limit = 4194304; PRAGMA foreign_keys = ON;
  CREATE TABLE IF NOT EXISTS snapshots (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, at INTEGER NOT NULL, key_id TEXT NOT NULL,
    session TEXT NOT NULL, call_key TEXT NOT NULL, held_until INTEGER NOT NULL, undone INTEGER NOT NULL DEFAULT 0,
    cause BLOB, outcome BLOB, before BLOB, after BLOB);
  CREATE INDEX IF NOT EXISTS snapshots_by_call ON snapshots (session, call_key);
  CREATE TABLE IF NOT EXISTS chunks (id TEXT NOT NULL PRIMARY KEY, sealed BLOB NOT NULL);
  CREATE TABLE IF NOT EXISTS uses (
    snapshot INTEGER NOT NULL REFERENCES snapshots (seq), chunk TEXT NOT NULL REFERENCES chunks (id),
    PRIMARY KEY (snapshot, chunk)) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS uses_by_chunk ON uses (chunk);
  CREATE TRIGGER IF NOT EXISTS drop_unused AFTER DELETE ON uses
    WHEN NOT EXISTS (SELECT 1 FROM uses WHERE chunk = old.chunk)
    BEGIN DELETE FROM chunks WHERE id = old.chunk; END`;

const BUSY_TIMEOUT_MS = 2000;

type Connection = InstanceType<typeof DatabaseSync>;
type Parameter = string | number | Uint8Array | null;

/** The store's own database. The daemon, a hook that judges in process and `undo` may all write to it. */
export class SnapshotDatabase {
  private readonly connection: Connection;
  private readonly statements = new Map<string, ReturnType<Connection['prepare']>>();
  private readonly pageBytes: number;
  private readonly inode: number | undefined;
  private erasures = 0;

  constructor(private readonly path: string) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    this.connection = new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS });
    try {
      this.connection.exec(SCHEMA);
    } catch (error) {
      this.connection.close();
      throw error;
    }
    this.pageBytes = this.pragma('page_size');
    this.inode = statOf(path)?.ino;
  }

  /** What is written to a file that the user has deleted is lost. */
  get isDeleted(): boolean {
    return statOf(this.path)?.ino !== this.inode;
  }

  /** Each pragma is compiled anew, so the usual answer takes only one. */
  exceeds(bytes: number): boolean {
    const pages = this.pragma('page_count');
    return pages * this.pageBytes > bytes && (pages - this.pragma('freelist_count')) * this.pageBytes > bytes;
  }

  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.all<Row>(sql, ...parameters)[0];
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.prepared(sql).all(...parameters);
  }

  /** Returns how many rows changed. */
  run(sql: string, ...parameters: Parameter[]): number {
    return Number(this.prepared(sql).run(...parameters).changes);
  }

  transaction<T>(work: () => T): T {
    this.run('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.run('COMMIT');
      return result;
    } finally {
      // A full disk rolls back by itself.
      if (this.connection.isTransaction) this.run('ROLLBACK');
    }
  }

  /** Gives some free pages back to the disk. Returns whether more are left. */
  shrink(): boolean {
    this.connection.exec('PRAGMA incremental_vacuum(512)');
    return this.pragma('freelist_count') > 0;
  }

  /** What `work` deletes lingers neither in a free page nor in the log. */
  async erasing(work: () => Promise<void>): Promise<void> {
    this.erasures++;
    this.connection.exec('PRAGMA secure_delete = ON');
    try {
      await work();
      this.connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } finally {
      if (--this.erasures === 0) this.connection.exec('PRAGMA secure_delete = OFF');
    }
  }

  /** Makes what is committed outlast a power cut, without holding up this thread. */
  async sync(): Promise<void> {
    const log = await open(`${this.path}-wal`, 'r+');
    await log.sync().finally(() => log.close());
  }

  close(): void {
    this.connection.close();
  }

  private pragma(name: string): number {
    return this.get<Record<string, number>>(`PRAGMA ${name}`)?.[name] ?? 0;
  }

  private prepared(sql: string) {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
