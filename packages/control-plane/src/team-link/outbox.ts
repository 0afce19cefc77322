import type { Received, Shipment } from '@checkrein/sdk/wire';
import { column } from '../ledger/draft.ts';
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

const markOf = ({ at, id }: Pick<EntryRow, 'at' | 'id'>) => `${at} ${id}`;
const timeOf = (mark: string) => mark.replace(/ .*/, '');

const withoutText = ({ profile, goal, note, ...entry }: Entry): Entry => ({
  ...entry,
  input: WITHHELD,
  findings: entry.findings.map(({ subject, path, command, script, span, ...finding }) => finding),
});

/** Why an entry, and what is sent with it, must stay on the laptop. */
export async function whyStays({ guard }: Workspace, { excluded }: Link, entry: Entry, more?: unknown) {
  const began = excluded.length > 0 && entry.session ? await guard.records.sessions.find(entry.session) : undefined;
  const folders = [entry.cwd, entry.project, began?.startFolder];
  // An entry holds a folder's name redacted.
  const names = [...new Set([...excluded, ...excluded.map(column)])];
  return whyPrivate(names, guard.machine.home, { session: entry.session, folders, said: [entry, more] });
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
    const { through, mark } = await callTeam<Received>(this.link, 'entries', shipment, {
      timeoutMs: TIMEOUT_MS,
      signal,
    });
    if (!Number.isSafeInteger(through)) throw new Error('the reply is not from Checkrein');
    if (mark && mark === shipment.replaces) throw new Error('it does not take back its cursor');
    if (mark && !(await this.stillHas(through, mark))) return this.send(await this.rewinding(mark), signal);
    this.cursor = through;
  }

  /** It has not if the ledger was deleted or restored from a backup, which keeps the key and uses numbers again. */
  private async stillHas(seq: number, mark: string): Promise<boolean> {
    const first = this.entries().select(['seq', 'id', 'at']).where('seq', '>=', seq).orderBy('seq').limit(1);
    const row = await first.executeTakeFirst();
    if (row?.seq === seq) return markOf(row) === mark;
    // Its place was pruned, or has not been reached again.
    return row !== undefined || (await this.signedThrough()) >= seq;
  }

  /** An empty shipment that takes the server's cursor back to the end of what it can have had. */
  private async rewinding(replaces: string): Promise<Shipment> {
    const had = this.entries().select('seq').where('at', '<=', timeOf(replaces));
    const after = (await had.orderBy('seq', 'desc').limit(1).executeTakeFirst())?.seq ?? 0;
    return { ...this.emptyAfter(after), replaces };
  }

  private emptyAfter(after: number): Shipment {
    return { chain: this.chain, after, through: after, entries: [], lost: 0 };
  }

  private entries() {
    const { db, workspace } = this.workspace.store;
    return db.selectFrom('ledger_entries').where('workspace_id', '=', workspace).where('writer', '=', this.chain);
  }

  /** An empty shipment. It starts a new chain where the laptop connected, and learns the cursor of a known one. */
  private async opening(): Promise<Shipment> {
    const before = this.entries().select('seq').where('at', '<', this.link.connectedAt);
    const after = (await before.orderBy('seq', 'desc').limit(1).executeTakeFirst())?.seq ?? 0;
    return this.emptyAfter(after);
  }

  private async signedThrough(): Promise<number> {
    const { db, workspace } = this.workspace.store;
    const signed = await db
      .selectFrom('ledger_checkpoints')
      .select('seq')
      .where((row) => row.and({ workspace_id: workspace, writer: this.chain }))
      .orderBy('seq', 'desc')
      .limit(1)
      .executeTakeFirst();
    return signed?.seq ?? 0;
  }

  private async next(): Promise<Shipment | undefined> {
    const after = this.cursor ?? 0;
    const signed = await this.signedThrough();
    if (signed <= after) return undefined;
    const due = this.entries().selectAll().where('seq', '>', after).where('seq', '<=', signed);
    const rows = await due.orderBy('seq').limit(BATCH).execute();
    const shipment = this.emptyAfter(after);
    if (rows.length === 0) return { ...shipment, through: signed, lost: signed - after };
    let bytes = 0;
    for (const row of rows) {
      if (bytes > MAX_BYTES) break;
      shipment.lost += row.seq - shipment.through - 1;
      shipment.through = row.seq;
      shipment.mark = markOf(row);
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
    // A change of settings may quote a call without saying where that was made, and a cut may have taken a folder's name.
    const isInDoubt = link.excluded.length > 0 && (entry.truncated || (entry.kind === 'config-change' && !entry.cwd));
    const askKey = entry.about ? undefined : (ask_key ?? undefined);
    return JSON.stringify({ ...(isInDoubt ? withoutText(entry) : entry), askKey });
  }
}

function readable(row: EntryRow): Entry | undefined {
  try {
    return entryOf(row);
  } catch {
    return undefined;
  }
}
