import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { log } from '../daemon/log.ts';
import type { Store } from './schema.ts';
import { DatabaseUnavailable } from './unavailable.ts';

const CONNECT_TIMEOUT_MS = 10_000;

/** Big integers, counts, sums and averages come back as numbers, as they do from SQLite. */
export function openPostgres(url: string): Store['db'] {
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // Unheard, a lost connection would end the process. The pool replaces it.
  pool.on('connect', (client) => client.on('error', log));
  pool.on('error', () => {});
  const connect = () => pool.connect().catch((cause) => Promise.reject(new DatabaseUnavailable(cause)));
  return new Kysely({ dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }) });
}
