import { setImmediate as nextTurn } from 'node:timers/promises';
import type { LedgerReport } from '@checkrein/sdk/wire';
import { storable } from '../incognito/entries.ts';
import { isSqlite } from '../storage/dialect.ts';
import { durably, inSnapshot } from '../storage/durable.ts';
import { prepared } from '../storage/prepared.ts';
import type { EntryRow, Store } from '../storage/schema.ts';
import { START, signCheckpoint } from './chain.ts';
import type { Draft } from './entry.ts';
import { entryWriter } from './entry-writer.ts';
import type { Head } from './head.ts';
import { pruneChain, type Retention } from './retention.ts';
import { rowOf } from './row.ts';
import { verifyChains } from './verify.ts';
import type { WriterKey } from './writer-key.ts';

const MAX_BATCH = 128;

/** One writer's end of the ledger. Its steps run one at a time, in the order in which they were asked for. */
export class Ledger {
  private tail = START;
  private totalBytes = 0;
  private signedSeq = 0;
  private queue: Promise<unknown> = Promise.resolve();
  /** The entries that wait for the last step in the queue. */
  private batch: { drafts: Draft[]; written: Promise<void> } | undefined;
  /** A write failed, and over a network it may still have been committed. */
  private inDoubt = false;
  /** While a check reads the chain page by page, pruning would look like a removal. */
  private checks = 0;
  private readonly insert;
  private readonly withAskKey;

  private constructor(
    private readonly store: Store,
    private readonly key: WriterKey,
    private readonly head: Head,
  ) {
    this.insert = entryWriter(store);
    this.withAskKey = prepared(store, ({ askKey }: { askKey: string }) =>
      this.entries().select('kind').where('ask_key', '=', askKey),
    );
  }

  static async open(store: Store, key: WriterKey, head: Head): Promise<Ledger> {
    const ledger = new Ledger(store, key, head);
    await ledger.findTail();
    return ledger;
  }

  /**
   * Resolves once the entry is committed. Entries that arrive together share a commit.
   * An approval is dropped unless an ask waits for it.
   */
  append(draft: Draft): Promise<void> {
    if (draft.kind === 'approval') {
      return this.inTurn(async () => {
        if (await this.awaitsApproval(draft.askKey ?? '')) await this.write([draft]);
      });
    }
    if (!this.batch || this.batch.drafts.length === MAX_BATCH) {
      const drafts: Draft[] = [];
      const written = this.inTurn(async () => {
        await nextTurn();
        if (this.batch?.drafts === drafts) this.batch = undefined;
        await this.write(drafts);
      });
      this.batch = { drafts, written };
    }
    this.batch.drafts.push(draft);
    return this.batch.written;
  }

  /** Makes a change and the entries that it `record`s one transaction, on the terms of `durably`. */
  commit<T>(change: (store: Store, record: (draft: Draft) => void) => Promise<T>, { synced = true } = {}): Promise<T> {
    const work = async (store: Store) => {
      const drafts: Draft[] = [];
      const result = await change(store, (draft) => drafts.push(draft));
      const rows = this.link(drafts);
      if (rows.length > 0) await this.insert(rows, store);
      return { result, rows };
    };
    return this.inTurn(async () => {
      if (this.inDoubt) await this.findTail();
      const { result, rows } = await durably(this.store, work, synced);
      this.advance(rows);
      return result;
    });
  }

  async has(id: string): Promise<boolean> {
    return (await this.entries().select('id').where('id', '=', id).executeTakeFirst()) !== undefined;
  }

  /** Whether a checkpoint covers the newest entry. */
  get isSigned(): boolean {
    return this.tail.seq === this.signedSeq;
  }

  /** The numbers of the newest entry, and of the newest that is signed. */
  get progress(): { written: number; signed: number } {
    return { written: this.tail.seq, signed: this.signedSeq };
  }

  /** Signs the chain as far as it goes. */
  checkpoint(): Promise<void> {
    return this.inTurn(async () => {
      if (this.isSigned) return;
      const { db, workspace } = this.store;
      const row = { workspace_id: workspace, writer: this.key.writer, kind: 'reached' as const, ...this.tail };
      await db
        .insertInto('ledger_checkpoints')
        .values(signCheckpoint(this.key, row))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      this.signedSeq = this.tail.seq;
    });
  }

  /** Drops one batch of the oldest entries past a cap, behind a signed checkpoint. Returns whether it dropped any. */
  prune(retention: Retention, writer = this.key.writer): Promise<boolean> {
    // Another server's chain grows only while that server runs, and holds it to its size itself.
    const chain = () => ({ writer, totalBytes: writer === this.key.writer ? this.totalBytes : 0 });
    return this.inTurn(async () => this.checks === 0 && pruneChain(this.store, this.key, chain(), retention));
  }

  /** Checks every chain of the workspace, while writes go on. */
  async verify(): Promise<LedgerReport> {
    this.checks++;
    try {
      const own = { writer: this.key.writer, head: await this.inTurn(async () => this.tail) };
      if (isSqlite(this.store.db)) return await verifyChains(this.store, own);
      // Other servers go on pruning their chains.
      return await inSnapshot(this.store, (store) => verifyChains(store, { ...own, others: 'elsewhere' }));
    } finally {
      this.checks--;
    }
  }

  async close(): Promise<void> {
    await this.checkpoint().finally(() => this.head.close());
  }

  private inTurn<T>(step: () => Promise<T>): Promise<T> {
    this.batch = undefined;
    const result = this.queue.then(step);
    this.queue = result.catch(() => {});
    return result;
  }

  private async findTail(): Promise<void> {
    const last = await this.chain().selectAll().orderBy('seq', 'desc').limit(1).executeTakeFirst();
    const stored = last ? { seq: last.seq, hash: last.hash } : START;
    // Going on from the database alone would hide entries cut from its end, so a loss stays as a gap.
    const recorded = this.head.read() ?? (last ? { ...START, seq: stored.seq + 1 } : START);
    this.tail = recorded.seq >= stored.seq ? recorded : stored;
    this.totalBytes = last?.total_bytes ?? 0;
    this.head.write(this.tail);
  }

  private async write(drafts: Draft[]): Promise<void> {
    if (this.inDoubt) await this.findTail();
    const rows = this.link(drafts);
    await this.insert(rows);
    this.advance(rows);
  }

  private link(drafts: readonly Draft[]): EntryRow[] {
    let last = { ...this.tail, total_bytes: this.totalBytes };
    this.inDoubt = true;
    return drafts.map((draft) => {
      const row = rowOf(storable(draft), this.store.workspace, this.key.writer, last);
      last = row;
      return row;
    });
  }

  private advance(rows: readonly EntryRow[]): void {
    this.inDoubt = false;
    const last = rows.at(-1);
    if (!last) return;
    this.tail = { seq: last.seq, hash: last.hash };
    this.totalBytes = last.total_bytes;
    this.head.write(this.tail);
  }

  private entries() {
    return this.store.db.selectFrom('ledger_entries').where('workspace_id', '=', this.store.workspace);
  }

  private chain() {
    return this.entries().where('writer', '=', this.key.writer);
  }

  private async awaitsApproval(askKey: string): Promise<boolean> {
    const rows = await this.withAskKey({ askKey });
    return rows.length > 0 && rows.every((row) => row.kind !== 'approval');
  }
}
