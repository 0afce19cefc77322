import { setImmediate as nextTurn } from 'node:timers/promises';
import type { UndoCaps } from '@checkrein/hooks-core';
import { HOUR_MS } from '../storage/times.ts';
import { MEGABYTE } from './budget.ts';
import { SnapshotDatabase } from './database.ts';
import type { Keyring, SnapshotKey } from './keyring.ts';
import type { Manifest, RawPath, State } from './state.ts';

/** Why a snapshot was taken. Its text is redacted. */
export interface Cause {
  kind: 'call' | 'checkpoint' | 'undo';
  agent: string;
  session: string;
  project?: string;
  cwd: string;
  tool: string;
  command: string;
  /** A person was asked, and may have said no. */
  asked?: boolean;
  /** On an undo, the snapshots that it restored. */
  undoes?: string[];
}

/** What the call changed. */
export interface Outcome {
  count: number;
  /** The first of them. */
  paths: string[];
}

export interface Snapshot {
  id: string;
  at: number;
  key: SnapshotKey;
  cause: Cause;
  /** Absent until the host or the runner tells that the call ran. */
  outcome?: Outcome;
  undone: boolean;
}

interface Row {
  seq: number;
  id: string;
  at: number;
  key_id: string;
  undone: number;
  cause: Uint8Array;
  outcome: Uint8Array | null;
}

const PAGE = 200;
/** A snapshot without a cause is still being written, or is being removed. */
const COMPLETE = 'SELECT seq, id, at, key_id, undone, cause, outcome FROM snapshots WHERE cause IS NOT NULL';

/** Encrypted snapshots over deduplicated content, within a size and an age. */
export class SnapshotStore {
  readonly db: SnapshotDatabase;

  constructor(
    path: string,
    readonly keys: Keyring,
  ) {
    this.db = new SnapshotDatabase(path);
  }

  find(id: string): Snapshot | undefined {
    const row = this.db.get<Row>(`${COMPLETE} AND id = ?`, id);
    return row && this.opened(row);
  }

  /** Newest first. Those whose key is gone are left out. */
  *all(session?: string): Generator<Snapshot> {
    const query = `${COMPLETE} AND seq < ?1 AND (?2 IS NULL OR session = ?2) ORDER BY seq DESC LIMIT ${PAGE}`;
    for (let below: number | undefined = Number.MAX_SAFE_INTEGER; below !== undefined; ) {
      const rows: Row[] = this.db.all<Row>(query, below, session ?? null);
      below = rows[PAGE - 1]?.seq;
      for (const row of rows) {
        try {
          yield this.opened(row);
        } catch {
          // `find` says what is wrong with it.
        }
      }
    }
  }

  /** The latest snapshot of this call, unless its outcome is known. */
  awaiting(session: string, callKey: string): Snapshot | undefined {
    const row = this.db.get<Row>(
      `${COMPLETE} AND session = ? AND call_key = ? ORDER BY seq DESC LIMIT 1`,
      session,
      callKey,
    );
    return row && !row.outcome ? this.opened(row) : undefined;
  }

  /** Whether the session's host tells when a call has run. */
  hearsFrom(session: string): boolean {
    return (
      this.db.get('SELECT 1 FROM snapshots WHERE session = ? AND outcome IS NOT NULL LIMIT 1', session) !== undefined
    );
  }

  before(snapshot: Snapshot): Manifest {
    return this.part(snapshot, 'before');
  }

  /** The new state of each path that the call changed. */
  after(snapshot: Snapshot): [RawPath, State][] {
    return this.part(snapshot, 'after');
  }

  content({ key }: Snapshot, chunk: string): Buffer {
    const row = this.db.get<{ sealed: Uint8Array }>('SELECT sealed FROM chunks WHERE id = ?', chunk);
    if (!row) throw new Error('its content is no longer stored');
    return key.open(row.sealed, chunk);
  }

  setOutcome({ id, key }: Snapshot, outcome: Outcome, after: [RawPath, State][]): void {
    const parts = [key.sealPart(id, 'outcome', outcome), key.sealPart(id, 'after', after)];
    this.db.run('UPDATE snapshots SET outcome = ?, after = ?, held_until = 0 WHERE id = ?', ...parts, id);
  }

  setUndone(id: string, undone: boolean): void {
    this.db.run('UPDATE snapshots SET undone = ? WHERE id = ?', Number(undone), id);
  }

  hold(id: string, ms: number): void {
    this.db.run('UPDATE snapshots SET held_until = ? WHERE id = ?', Date.now() + ms, id);
  }

  /** Evicts the oldest snapshots until the store fits. @throws if those in use leave no room. */
  async fit({ maxMegabytes }: UndoCaps): Promise<void> {
    while (this.db.exceeds(maxMegabytes * MEGABYTE)) {
      const oldest = this.db.get<Row>(
        'SELECT seq FROM snapshots WHERE held_until <= ? ORDER BY seq LIMIT 1',
        Date.now(),
      );
      if (!oldest) throw new Error(`the snapshot store is full at ${maxMegabytes} MB`);
      await this.remove(oldest.seq);
    }
  }

  /** Removes what is too old or was left half written, and gives the space back. */
  async prune(caps: UndoCaps): Promise<void> {
    const now = Date.now();
    const stale = 'SELECT seq FROM snapshots WHERE held_until <= ? AND (at < ? OR cause IS NULL)';
    for (const { seq } of this.db.all<Row>(stale, now, now - caps.keepDays * 24 * HOUR_MS)) {
      await this.remove(seq);
      await nextTurn();
    }
    await this.fit(caps);
    while (this.db.shrink()) await nextTurn();
  }

  /** Erases a session's snapshots, and those of the undos of them, which hold what the session had written. */
  async forget(session: string): Promise<void> {
    const own = this.db.all<Row>('SELECT id FROM snapshots WHERE session = ?', session);
    if (own.length === 0) return;
    const ids = new Set(own.map(({ id }) => id));
    for (const { id, cause } of [...this.all('')].reverse()) if (cause.undoes?.some((one) => ids.has(one))) ids.add(id);
    await this.db.erasing(async () => {
      // Newest first, so that what is left after a crash still leads to the rest.
      for (const id of [...ids].reverse()) {
        const row = this.db.get<Row>('SELECT seq FROM snapshots WHERE id = ?', id);
        if (row) await this.remove(row.seq);
        await nextTurn();
      }
    });
  }

  /** The sessions with this prefix that have had no snapshot since that time. */
  idleSessions(prefix: string, since: number): string[] {
    const idle = 'SELECT session FROM snapshots WHERE session GLOB ? GROUP BY session HAVING max(at) < ?';
    return this.db.all<{ session: string }>(idle, `${prefix}*`, since).map(({ session }) => session);
  }

  /** In small steps, so that other hooks get their turn. */
  async remove(seq: number): Promise<void> {
    const batch = 32;
    this.db.run('UPDATE snapshots SET cause = NULL, held_until = 0 WHERE seq = ?', seq);
    const some = `DELETE FROM uses WHERE snapshot = ?1 AND chunk IN (SELECT chunk FROM uses WHERE snapshot = ?1 LIMIT ${batch})`;
    while (this.db.run(some, seq) === batch) await nextTurn();
    this.db.run('DELETE FROM snapshots WHERE seq = ?', seq);
  }

  private part<Value>({ id, key }: Snapshot, part: 'before' | 'after'): Value {
    const row = this.db.get<{ sealed: Uint8Array }>(`SELECT ${part} AS sealed FROM snapshots WHERE id = ?`, id);
    if (!row) throw new Error(`the snapshot ${id} has just been evicted`);
    return key.openPart(id, part, row.sealed);
  }

  private opened({ id, at, key_id, undone, cause, outcome }: Row): Snapshot {
    const key = this.keys.key(key_id);
    const known = outcome ? key.openPart<Outcome>(id, 'outcome', outcome) : undefined;
    return { id, at, key, cause: key.openPart(id, 'cause', cause), outcome: known, undone: undone === 1 };
  }
}
