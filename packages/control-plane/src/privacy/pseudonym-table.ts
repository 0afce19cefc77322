import type { Store } from '../storage/schema.ts';

export interface PseudonymRow {
  workspace_id: string;
  pseudonym: string;
  key_id: string;
  sealed: string;
  /** When it was last given out. */
  created_at: string;
}

/** Below both databases' limits on a statement's parameters. */
const BATCH = 500;

export function pseudonymTable({ db, workspace }: Store) {
  const rows = () => db.selectFrom('pseudonyms').selectAll().where('workspace_id', '=', workspace);
  return {
    async save(given: readonly Omit<PseudonymRow, 'workspace_id'>[]): Promise<void> {
      for (let at = 0; at < given.length; at += BATCH) {
        await db
          .insertInto('pseudonyms')
          .values(given.slice(at, at + BATCH).map((row) => ({ ...row, workspace_id: workspace })))
          .onConflict((conflict) =>
            conflict.columns(['workspace_id', 'pseudonym']).doUpdateSet(({ ref }) => ({
              key_id: ref('excluded.key_id'),
              sealed: ref('excluded.sealed'),
              created_at: ref('excluded.created_at'),
            })),
          )
          .execute();
      }
    },
    async find(pseudonyms: readonly string[]): Promise<PseudonymRow[]> {
      const found: PseudonymRow[] = [];
      for (let at = 0; at < pseudonyms.length; at += BATCH)
        found.push(
          ...(await rows()
            .where('pseudonym', 'in', pseudonyms.slice(at, at + BATCH))
            .execute()),
        );
      return found;
    },
    keyIds: async () => (await rows().clearSelect().select('key_id').distinct().execute()).map(({ key_id }) => key_id),
    someSealedBy: (keyId: string) => rows().where('key_id', '=', keyId).limit(BATCH).execute(),
    dropBefore: (time: string) =>
      db.deleteFrom('pseudonyms').where('workspace_id', '=', workspace).where('created_at', '<', time).execute(),
  };
}

export type PseudonymTable = ReturnType<typeof pseudonymTable>;
