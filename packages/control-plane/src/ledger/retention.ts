import type { Policy } from '@checkrein/hooks-core';
import type { EntryRow, Store } from '../storage/schema.ts';
import { DAY_MS } from '../storage/times.ts';
import { signCheckpoint } from './chain.ts';
import type { WriterKey } from './writer-key.ts';

export interface Retention {
  maxBytes: number;
  maxAgeDays: number;
}

const BATCH = 500;
const TABLES = ['ledger_entries', 'ledger_checkpoints'] as const;

/** The workspace's word counts before the user's. A project has none, as all projects share one ledger. */
export function retentionUnder(policy: Policy): Retention {
  const [workspace, user] = ['workspace', 'user'].map((layer) => policy.find(({ name }) => name === layer)?.ledger);
  const { maxMegabytes = 256, keepDays = 365 } = { ...user, ...workspace };
  return { maxBytes: maxMegabytes * 1024 * 1024, maxAgeDays: keepDays };
}

/** Every key that has an entry or a checkpoint in the workspace. It takes one index look-up for each. */
export async function writersIn({ db, workspace }: Store): Promise<string[]> {
  const writers = new Set<string>();
  for (const table of TABLES) {
    const all = db.selectFrom(table).select('writer').where('workspace_id', '=', workspace).orderBy('writer').limit(1);
    for (
      let row = await all.executeTakeFirst();
      row;
      row = await all.where('writer', '>', row.writer).executeTakeFirst()
    )
      writers.add(row.writer);
  }
  return [...writers];
}

/** Drops one batch of a chain's oldest entries past a cap, behind a checkpoint signed with `key`. Returns whether it dropped any. */
export async function pruneChain(
  { db, workspace }: Store,
  key: WriterKey,
  chain: { writer: string; totalBytes: number },
  { maxBytes, maxAgeDays }: Retention,
): Promise<boolean> {
  const own = { workspace_id: workspace, writer: chain.writer };
  const cutoff = new Date(Date.now() - maxAgeDays * DAY_MS).toISOString();
  const oldest = (limit: number) =>
    db
      .selectFrom('ledger_entries')
      .select(['seq', 'hash', 'at', 'total_bytes'])
      .where((row) => row.and(own))
      .orderBy('seq')
      .limit(limit)
      .execute();
  const isPast = (row: Pick<EntryRow, 'at' | 'total_bytes'>) =>
    row.at < cutoff || chain.totalBytes - row.total_bytes > maxBytes;

  if (!(await oldest(1)).some(isPast)) return false;
  const rows = await oldest(BATCH);
  const firstKept = rows.findIndex((row) => !isPast(row));
  const last = rows[(firstKept < 0 ? rows.length : firstKept) - 1];
  if (!last) return false;
  await db.transaction().execute(async (transaction) => {
    for (const table of TABLES)
      await transaction
        .deleteFrom(table)
        .where((row) => row.and(own))
        .where('seq', '<=', last.seq)
        .execute();
    await transaction
      .insertInto('ledger_checkpoints')
      .values(signCheckpoint(key, { ...own, seq: last.seq, kind: 'pruned', hash: last.hash }))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
  return true;
}
