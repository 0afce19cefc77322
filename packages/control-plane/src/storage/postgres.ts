import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Store } from './schema.ts';
import { DatabaseUnavailable } from './unavailable.ts';

const CONNECT_TIMEOUT_MS = 10_000;
/** An instance that hangs in a transaction must not keep its locks from the others. */
const IDLE_IN_TRANSACTION_MS = 60_000;

/** The SQLSTATE classes for a connection that broke, and for a server that stops or starts. */
const OUTAGE = /^(?:08|57P)/;

/** Tells an outage from a statement that Postgres refused. */
function reportingOutages(client: pg.PoolClient, broken: WeakSet<object>): PostgresPoolClient {
  const query = (text: string, values: unknown[]) =>
    client.query(text, values).catch((error) => {
      if (error instanceof pg.DatabaseError && OUTAGE.test(error.code ?? '')) broken.add(client);
      throw broken.has(client) ? new DatabaseUnavailable(error) : error;
    });
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(broken.has(client)) };
}

/** Big integers, counts, sums and averages come back as numbers, as they do from SQLite. */
export function openPostgres(url: string): Store['db'] {
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    application_name: 'checkrein',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idle_in_transaction_session_timeout: IDLE_IN_TRANSACTION_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS,
  });
  const broken = new WeakSet<object>();
  // Unheard, a lost connection would end the process. The pool replaces it.
  pool.on('connect', (client) => client.on('error', () => broken.add(client)));
  pool.on('error', () => {});
  const connect = () =>
    pool.connect().then(
      (client) => reportingOutages(client, broken),
      (cause) => Promise.reject(new DatabaseUnavailable(cause)),
    );
  return new Kysely({ dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }) });
}
