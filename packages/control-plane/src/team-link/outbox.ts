import type { Received, Shipment } from '@checkrein/sdk/wire';
import type { Entry } from '../ledger/entry.ts';
import { entryOf } from '../ledger/row.ts';
import type { EntryRow } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { Link } from './link-file.ts';
import { whyPrivate } from './private-matters.ts';
import { callTeam } from './team-server.ts';

/** Few enough that reading them keeps no hook waiting. */
const BATCH = 200;
const MAX_BYTES = 1024 * 1024;
const TIMEOUT_MS = 15_000;
const WITHHELD = '(withheld: this laptop excludes folders)';

/** Why an entry, and what is sent with it, must stay on the laptop. */
export async function whyStays({ guard }: Workspace, { excluded }: Link, entry: Entry, more?: unknown) {
  const began = excluded.length > 0 && entry.session ? await guard.records.sessions.find(entry.session) : undefined;
  const folders = [entry.cwd, entry.project, began?.startFolder];
  return whyPrivate(excluded, guard.machine.home, { session: entry.session, folders, said: [entry, more] });
}

/**
 * The ledger is the outbox, so a hook writes nothing more, and the ledger's caps bound it. The cursor is the server's.
 * Entries that were pruned before their turn are counted, and reported as lost.
 */
export class Outbox {
  private cursor: number | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly link: Link,
    private readonly chain: string,
  ) {}

  /** How many entries the server has not yet had. Unknown until it has answered once. */
  async backlog(): Promise<number | undefined> {
    const last = await this.entries().select('seq').orderBy('seq', 'desc').limit(1).executeTakeFirst();
    return this.cursor === undefined ? undefined : Math.max(0, (last?.seq ?? 0) - this.cursor);
  }

  /** Ships all that is signed. An unsigned entry may not be on the disk, and after a power cut its number is used again. */
  async drain(signal: AbortSignal): Promise<void> {
    if (this.cursor === undefined) await this.send(await this.opening(), signal);
    for (let next = await this.next(); next; next = await this.next()) await this.send(next, signal);
  }

  private async send(shipment: Shipment, signal: AbortSignal): Promise<void> {
    const { through } = await callTeam<Received>(this.link, 'entries', shipment, { timeoutMs: TIMEOUT_MS, signal });
    if (!Number.isSafeInteger(through)) throw new Error('the reply is not from Checkrein');
    this.cursor = through;
  }

  private entries() {
    const { db, workspace } = this.workspace.store;
    return db.selectFrom('ledger_entries').where('workspace_id', '=', workspace).where('writer', '=', this.chain);
  }

  /** An empty shipment. It starts a new chain where the laptop connected, and learns the cursor of a known one. */
  private async opening(): Promise<Shipment> {
    const before = this.entries().select('seq').where('at', '<', this.link.connectedAt);
    const after = (await before.orderBy('seq', 'desc').limit(1).executeTakeFirst())?.seq ?? 0;
    return { chain: this.chain, after, through: after, entries: [], lost: 0 };
  }

  private async next(): Promise<Shipment | undefined> {
    const { db, workspace } = this.workspace.store;
    const after = this.cursor ?? 0;
    const signed = await db
      .selectFrom('ledger_checkpoints')
      .select('seq')
      .where((row) => row.and({ workspace_id: workspace, writer: this.chain }))
      .orderBy('seq', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (!signed || signed.seq <= after) return undefined;
    const due = this.entries().selectAll().where('seq', '>', after).where('seq', '<=', signed.seq);
    const rows = await due.orderBy('seq').limit(BATCH).execute();
    const shipment: Shipment = { chain: this.chain, after, through: after, entries: [], lost: 0 };
    if (rows.length === 0) return { ...shipment, through: signed.seq, lost: signed.seq - after };
    let bytes = 0;
    for (const row of rows) {
      if (bytes > MAX_BYTES) break;
      shipment.lost += row.seq - shipment.through - 1;
      shipment.through = row.seq;
      const entry = readable(row);
      if (!entry) shipment.lost++;
      const json = entry && (await this.shown(entry, row));
      if (!json) continue;
      shipment.entries.push(json);
      bytes += Buffer.byteLength(JSON.stringify(json));
    }
    return shipment;
  }

  private async shown(entry: Entry, { ask_key }: EntryRow): Promise<string | undefined> {
    const { link } = this;
    if (entry.at < link.connectedAt || (await whyStays(this.workspace, link, entry))) return undefined;
    // A change of settings, such as a grant, may quote a call without saying where that was made.
    const mayQuote = link.excluded.length > 0 && entry.kind === 'config-change' && !entry.cwd;
    const askKey = entry.about ? undefined : (ask_key ?? undefined);
    return JSON.stringify({ ...entry, askKey, ...(mayQuote && { input: WITHHELD }) });
  }
}

function readable(row: EntryRow): Entry | undefined {
  try {
    return entryOf(row);
  } catch {
    return undefined;
  }
}
