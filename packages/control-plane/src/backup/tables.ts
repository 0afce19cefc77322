// Every table of a database as a stream of rows that SQLite and Postgres can both take. The tables are read from the
// database itself, so a new one is never left out.
import { DEFAULT_MIGRATION_TABLE, type Kysely, sql } from 'kysely';
import { isSqlite } from '../storage/dialect.ts';
import { isKnownMigration, migrate } from '../storage/migrate.ts';
import type { Store } from '../storage/schema.ts';

type Row = Record<string, unknown>;
type Database = Store['db'];

/** A dump is its head, and then its pages. */
export type Piece = { migration: string } | { table: string; rows: Row[] };

/** A page's values must stay below SQLite's 32,766 parameters of a statement. */
const PAGE_ROWS = 200;

const anyTables = (db: Database) => db as unknown as Kysely<Record<string, Row>>;

async function tablesOf(db: Database): Promise<string[]> {
  const query = isSqlite(db)
    ? sql<{ name: string }>`select name from sqlite_master where type = 'table' and name not glob 'sqlite_*'`
    : sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`;
  const { rows } = await query.execute(db);
  return rows.map(({ name }) => name).filter((name) => !name.startsWith(DEFAULT_MIGRATION_TABLE));
}

async function* pagesOf(db: Database, table: string): AsyncGenerator<Row[]> {
  if (isSqlite(db)) {
    const page: Row[] = [];
    for await (const row of anyTables(db).selectFrom(table).selectAll().stream())
      if (page.push(row) === PAGE_ROWS) yield page.splice(0);
    if (page.length > 0) yield page;
    return;
  }
  await sql`declare dump cursor for select * from ${sql.table(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(PAGE_ROWS)} from dump`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close dump`.execute(db);
}

/** `db` must be one snapshot. */
export async function* dumpOf(db: Database): AsyncGenerator<Piece> {
  const tables = await tablesOf(db);
  if (!tables.includes('ledger_entries')) throw new Error('No Checkrein server has used this database.');
  const last = anyTables(db).selectFrom(DEFAULT_MIGRATION_TABLE).select('name').orderBy('name', 'desc');
  yield { migration: String((await last.executeTakeFirstOrThrow()).name) };
  for (const table of tables) for await (const rows of pagesOf(db, table)) yield { table, rows };
}

/** A tally is copied like any table, so its triggers must not count the same rows again. Returns what turns them back on. */
async function switchOffTriggers(db: Database): Promise<() => Promise<void>> {
  const statements = isSqlite(db)
    ? (
        await sql<{ name: string; sql: string }>`select name, sql from sqlite_master where type = 'trigger'`.execute(db)
      ).rows.map((trigger) => ({ off: sql`drop trigger ${sql.id(trigger.name)}`, on: sql.raw(trigger.sql) }))
    : (await tablesOf(db)).map((table) => ({
        off: sql`alter table ${sql.table(table)} disable trigger user`,
        on: sql`alter table ${sql.table(table)} enable trigger user`,
      }));
  for (const { off } of statements) await off.execute(db);
  return async () => {
    for (const { on } of statements) await on.execute(db);
  };
}

async function fill(db: Database, dump: AsyncIterable<Piece>): Promise<number> {
  const store = { db, workspace: '' };
  let switchOn = async () => {};
  let count = 0;
  for await (const piece of dump) {
    if ('migration' in piece) {
      if (!isKnownMigration(piece.migration)) throw new Error('A newer Checkrein wrote the data. Upgrade Checkrein.');
      await migrate(store, { upTo: piece.migration, inTransaction: true });
      switchOn = await switchOffTriggers(db);
      continue;
    }
    await anyTables(db)
      .insertInto(piece.table)
      .values(piece.rows)
      .execute()
      .catch((cause) => {
        throw new Error(`The table ${piece.table} could not be written: ${cause.message}`, { cause });
      });
    count += piece.rows.length;
  }
  await switchOn();
  await migrate(store, { inTransaction: true });
  return count;
}

/**
 * Makes the tables of a dump in a database that has none, all or nothing, and returns the number of rows.
 * `beforeCommit` puts in place the files that belong with them.
 */
export function loadDump(db: Database, dump: AsyncIterable<Piece>, beforeCommit: () => void): Promise<number> {
  return db.connection().execute(async (connection) => {
    await sql`begin`.execute(connection);
    try {
      const [table] = await tablesOf(connection);
      if (table) throw new Error(`The database is not empty: it has the table ${table}. Nothing in it was changed.`);
      const count = await fill(connection, dump);
      beforeCommit();
      await sql`commit`.execute(connection);
      return count;
    } catch (error) {
      await sql`rollback`.execute(connection).catch(() => {});
      throw error;
    }
  });
}
