import { randomUUID } from 'node:crypto';
import type { UndoCaps } from '@checkrein/hooks-core';
import { HOLD_MS, MEGABYTE } from './budget.ts';
import type { ContentSink } from './content.ts';
import type { SnapshotKey } from './keyring.ts';
import type { Manifest } from './state.ts';
import type { Cause, Snapshot, SnapshotStore } from './store.ts';

const BATCH_BYTES = MEGABYTE / 2;
const BATCH_CHUNKS = 128;

/** A snapshot that is being written. Nothing lists or restores it before `commit`. */
export class SnapshotDraft implements ContentSink {
  readonly key: SnapshotKey;
  private readonly id = randomUUID().slice(-10);
  private readonly at = Date.now();
  private seq: number | undefined;
  /** A chunk without content is in the store already. */
  private readonly batch = new Map<string, Buffer | undefined>();
  private batchBytes = 0;

  constructor(
    private readonly store: SnapshotStore,
    private readonly caps: UndoCaps,
    private readonly cause: Cause,
    private readonly callKey = '-',
  ) {
    this.key = store.keys.key();
  }

  async add(chunk: string, content: Buffer): Promise<void> {
    this.batch.set(chunk, content);
    this.batchBytes += content.length;
    if (this.batchBytes >= BATCH_BYTES || this.batch.size >= BATCH_CHUNKS) await this.write();
  }

  async reuse(chunks: readonly string[]): Promise<boolean> {
    if (!chunks.every((chunk) => this.isStored(chunk))) return false;
    for (const chunk of chunks) if (!this.batch.has(chunk)) this.batch.set(chunk, undefined);
    if (this.batch.size >= BATCH_CHUNKS) await this.write();
    return true;
  }

  /** With `isReliedOn`, the snapshot is on the disk when this resolves, and is not evicted before its call has run. */
  async commit(before: Manifest, isReliedOn = false): Promise<Snapshot> {
    const { id, at, key, cause, store } = this;
    const parts = [key.sealPart(id, 'cause', cause), key.sealPart(id, 'before', before)];
    const finish = 'UPDATE snapshots SET cause = ?, before = ?, held_until = ? WHERE id = ?';
    await this.write(() => store.db.run(finish, ...parts, isReliedOn ? Date.now() + HOLD_MS : 0, id));
    if (isReliedOn) await store.db.sync();
    else if (!store.db.get('SELECT 1 FROM snapshots WHERE id = ?', id)) throw new Error('the snapshot store is full');
    return { id, at, key, cause, undone: false };
  }

  /** If this fails too, as it may on a full disk, the next pruning removes the draft. */
  async discard(): Promise<void> {
    if (this.seq !== undefined) await this.store.remove(this.seq).catch(() => {});
  }

  private isStored(chunk: string): boolean {
    return this.store.db.get('SELECT 1 FROM chunks WHERE id = ?', chunk) !== undefined;
  }

  private begin(): number {
    const { id, at, key, cause, callKey } = this;
    const insert = 'INSERT INTO snapshots (id, at, key_id, session, call_key, held_until) VALUES (?, ?, ?, ?, ?, ?)';
    const values = [id, at, key.id, cause.session, callKey, at + HOLD_MS];
    return Number(this.store.db.get<{ seq: number }>(`${insert} RETURNING seq`, ...values)?.seq);
  }

  private async write(last?: () => void): Promise<void> {
    const { db } = this.store;
    this.seq = db.transaction(() => {
      const seq = this.seq ?? this.begin();
      for (const [chunk, content] of this.batch) {
        if (content && !this.isStored(chunk))
          db.run('INSERT INTO chunks VALUES (?, ?)', chunk, this.key.seal(content, chunk));
        db.run('INSERT OR IGNORE INTO uses VALUES (?, ?)', seq, chunk);
      }
      last?.();
      return seq;
    });
    this.batch.clear();
    this.batchBytes = 0;
    await this.store.fit(this.caps);
  }
}
