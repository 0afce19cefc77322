import { Migrator } from 'kysely';
import { ledgerAndSessions } from './migrations/001-ledger-and-sessions.ts';
import type { Store } from './schema.ts';

const MIGRATIONS = { '001-ledger-and-sessions': { up: ledgerAndSessions } };

export async function migrate({ db }: Store): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
