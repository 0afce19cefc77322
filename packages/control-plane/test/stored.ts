import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Api } from './api.ts';

/** Each row of a server's database and each file of its home, with where it lies. */
async function everythingKept({ workspace, layout }: Api): Promise<[where: string, text: string][]> {
  const { db } = workspace.store;
  const kept: [string, string][] = [];
  for (const { name } of await db.introspection.getTables()) {
    for (const row of (await sql`select * from ${sql.table(name)}`.execute(db)).rows)
      for (const [column, value] of Object.entries(row)) kept.push([`${name}.${column}`, String(value)]);
  }
  for (const file of readdirSync(layout.home, { recursive: true, withFileTypes: true })) {
    if (file.isFile()) kept.push([file.name, readFileSync(join(file.parentPath, file.name), 'latin1')]);
  }
  return kept;
}

export const placesOf = async (api: Api, word: string): Promise<string[]> => [
  ...new Set((await everythingKept(api)).filter(([, text]) => text.includes(word)).map(([where]) => where)),
];
