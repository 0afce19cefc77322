import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { StateLayout } from '@checkrein/sdk/local';
import type { Store } from '../storage/schema.ts';
import { openSqlite } from '../storage/sqlite.ts';

export const DEFAULT_WORKSPACE = 'org_default';

export const serverFolder = ({ folder }: StateLayout) => join(folder, 'server');

export const sqliteFileIn = (folder: string) => join(folder, 'state.db');

/** While it exists, a forgotten variable cannot bring the old database back into use. */
export const movedMarkIn = (folder: string) => `${sqliteFileIn(folder)}.moved`;

/** Postgres lets a URL name a user and no host, which `URL` does not. */
export const withHost = (databaseUrl: string) => databaseUrl.replace('@/', '@localhost/');

export function checkDatabaseUrl(databaseUrl: string | undefined): void {
  if (databaseUrl && !(/^postgres(ql)?:\/\//.test(databaseUrl) && URL.canParse(withHost(databaseUrl)))) {
    throw new Error(
      'CHECKREIN_DATABASE_URL must look like postgres://user:password@host/database. A password with #, / or ? goes in PGPASSWORD.',
    );
  }
}

/** Postgres, or without a URL the server's own SQLite file. It is not migrated. */
export async function openDatabase(folder: string, databaseUrl: string | undefined): Promise<Store['db']> {
  if (databaseUrl) return (await import('../storage/postgres.ts')).openPostgres(databaseUrl);
  const mark = movedMarkIn(folder);
  if (existsSync(mark))
    throw new Error(
      `The data was moved to Postgres, so set CHECKREIN_DATABASE_URL. To go back to SQLite, delete ${mark}.`,
    );
  return openSqlite(sqliteFileIn(folder)).db;
}
