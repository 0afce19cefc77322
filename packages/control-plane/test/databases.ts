import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { describe, inject } from 'vitest';
import { optionalSuite } from '../../../tooling/e2e/harness/optional-suite.ts';
import { POSTGRES, startCluster } from './postgres-cluster.ts';

/** The URL of a new, empty Postgres database. */
async function freshPostgres(): Promise<string> {
  const folder = inject('postgresFolder');
  await startCluster(folder);
  const urlOf = (name: string) => `postgresql://postgres@localhost/${name}?host=${folder}`;
  const name = `test_${randomUUID().slice(-12)}`;
  const client = new pg.Client(urlOf('postgres'));
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return urlOf(name);
}

export function onPostgres(name: string, define: (freshDatabase: () => Promise<string>) => void): void {
  optionalSuite(`${name} on Postgres`, POSTGRES, () => define(freshPostgres));
}

/** Defines a suite twice. `freshDatabase` gives a value for `CHECKREIN_DATABASE_URL`, which is none for SQLite. */
export function eachDatabase(name: string, define: (freshDatabase: () => Promise<string | undefined>) => void): void {
  describe(`${name} on SQLite`, () => define(async () => undefined));
  onPostgres(name, define);
}
