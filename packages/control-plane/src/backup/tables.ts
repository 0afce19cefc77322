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

export class NotEmpty extends Error {}

/** A page's values must stay below SQLite's 32,766 parameters of a statement. */
const PAGE_ROWS = 200;

const anyTables = (db: Database) => db as unknown as Kysely<Record<string, Row>>;

const IN_OWN_SCHEMA = sql`relnamespace = (select oid from pg_namespace where nspname = current_schema())`;

/** In the order of their making, so that a table comes after those that it refers to. */
async function tablesOf(db: Database): Promise<string[]> {
  const query = isSqlite(db)
    ? sql<{
        name: string;
      }>`select name from sqlite_master where type = 'table' and name not glob 'sqlite_*' order by rowid`
    : sql<{ name: string }>`select relname as name from pg_class where relkind = 'r' and ${IN_OWN_SCHEMA} order by oid`;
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

const TRIGGER_FUNCTIONS = sql<{ name: string }>`select tgfoid::regprocedure::text as name from pg_trigger
  where not tgisinternal and tgrelid in (select oid from pg_class where ${IN_OWN_SCHEMA})`;

/** Returns the names of the tables. */
async function dropAll(db: Database): Promise<string[]> {
  const tables = await tablesOf(db);
  const functions = isSqlite(db) ? [] : (await TRIGGER_FUNCTIONS.execute(db)).rows;
  for (const table of [DEFAULT_MIGRATION_TABLE, ...tables].reverse()) await db.schema.dropTable(table).execute();
  for (const { name } of functions) await sql`drop function if exists ${sql.raw(name)}`.execute(db);
  return tables;
}

interface Steps {
  /** With this the database may have tables. It reads them before they are dropped. */
  beforeDrop?(db: Database): Promise<void>;
  /** Finishes the tables, and puts in place the files that belong with them. */
  beforeCommit(db: Database): void | Promise<void>;
}

/** Makes the tables of a dump in a database, all or nothing, and returns the number of rows. */
export function loadDump(db: Database, dump: AsyncIterable<Piece>, steps: Steps): Promise<number> {
  return db.connection().execute(async (connection) => {
    await sql`begin`.execute(connection);
    try {
      let dropped: string[] = [];
      if (steps.beforeDrop) {
        await migrate({ db: connection, workspace: '' }, { inTransaction: true });
        await steps.beforeDrop(connection);
        dropped = await dropAll(connection);
      }
      const [table] = await tablesOf(connection);
      if (table) throw new NotEmpty(`The database is not empty: it has the table ${table}. Nothing in it was changed.`);
      const count = await fill(connection, dump);
      const made = await tablesOf(connection);
      const foreign = dropped.find((name) => !made.includes(name));
      if (foreign) throw new Error(`The table ${foreign} is not Checkrein's. Nothing in the database was changed.`);
      await steps.beforeCommit(connection);
      await sql`commit`.execute(connection);
      return count;
    } catch (error) {
      await sql`rollback`.execute(connection).catch(() => {});
      throw error;
    }
  });
}
