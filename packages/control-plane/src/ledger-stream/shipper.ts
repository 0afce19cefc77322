import { log } from '../daemon/log.ts';
import { draftChange } from '../ledger/admin-change.ts';
import { sha256 } from '../ledger/chain.ts';
import type { Entry } from '../ledger/entry.ts';
import { writersIn } from '../ledger/retention.ts';
import { fetchFrom } from '../outbound/outbound.ts';
import { signatureHeaders } from '../outbound/webhook-signature.ts';
import { inSnapshot } from '../storage/durable.ts';
import { after, MINUTE_MS, SECOND_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type Batch, type Gap, nextBatch } from './batch.ts';
import { destinationOf } from './destination.ts';
import { cursorsOf, HEALTHY, type StreamRow, UNSENT, updateStream } from './stream-table.ts';

const IDLE_MS = SECOND_MS;
const MAX_BACKOFF_MS = 5 * MINUTE_MS;
/** A daemon reads and signs a batch on the thread that answers hooks. */
const MAX_ENTRIES = { server: 500, daemon: 50 };
const SIGNER = { id: 'ledger-stream', name: 'the ledger stream' };

function gapEntry(gap: Gap): Entry {
  const reason = `Entries ${gap.from} to ${gap.through} were gone before the ledger stream could send them.`;
  return {
    ...draftChange(SIGNER, 'ledger-stream.gap', gap),
    decision: 'warn',
    findings: [{ rule: 'stream-gap', decision: 'warn', reason, layer: 'built-in' }],
  };
}

/** Sends a workspace's chains to the receiver. A cursor moves only once its batch is acknowledged. */
export class Shipper {
  private failures = 0;
  private limit: number;
  private retryAfterMs = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly signal: AbortSignal,
  ) {
    this.limit = MAX_ENTRIES[workspace.guard.machine.remote ? 'server' : 'daemon'];
  }

  /** Sends one batch of each chain that has any. Returns how long to wait before the next round. */
  async round(stream: StreamRow): Promise<number> {
    const { store } = this.workspace;
    let row = stream;
    for (const writer of await writersIn(store)) {
      const cursor = cursorsOf(row)[writer] ?? UNSENT;
      const batch = await inSnapshot(store, (snapshot) => nextBatch(snapshot, writer, cursor, this.limit));
      if (!batch) continue;
      const fault = await this.send(batch).catch(({ message }: Error) =>
        message.endsWith('redirects') ? 'the receiver redirects. Set the URL that it redirects to' : message,
      );
      if (fault) return this.backOff(row, fault);
      const moved = await this.advance(row, writer, batch);
      if (!moved) return 0;
      row = moved;
    }
    return row === stream ? IDLE_MS : 0;
  }

  /** Returns why the receiver does not have the batch. */
  private async send({ lines, entries }: Batch): Promise<string | undefined> {
    const { url, secret } = await destinationOf(this.workspace);
    const body = `${lines.join('\n')}\n`;
    const { status, headers } = await fetchFrom(this.workspace.guard.machine, {
      url,
      method: 'POST',
      headers: {
        'content-type': 'application/x-ndjson',
        ...signatureHeaders(secret, `msg_${sha256(body).slice(0, 32)}`, body),
      },
      body,
      // A sign-in page behind a redirect would answer 200 and keep nothing.
      maxRedirects: 0,
      signal: this.signal,
    });
    if (status >= 200 && status < 300) return undefined;
    if (status === 413) this.limit = Math.max(1, Math.floor(entries / 4));
    this.retryAfterMs = Number(headers['retry-after']) * SECOND_MS || 0;
    return `the receiver answered ${status}`;
  }

  private async advance(row: StreamRow, writer: string, { entries, gap, next }: Batch): Promise<StreamRow | undefined> {
    const { store, ledger, events, now } = this.workspace;
    this.failures = 0;
    const set = {
      ...HEALTHY,
      cursors: JSON.stringify({ ...cursorsOf(row), [writer]: next }),
      delivered: row.delivered + entries,
      lost: row.lost + (gap ? gap.through - gap.from + 1 : 0),
      delivered_at: now().toISOString(),
    };
    if (!(await updateStream(store, row, set))) return undefined;
    if (gap) await ledger.append(gapEntry(gap));
    if (gap || row.fault) events.publish('ledger-stream.changed', { gap });
    return { ...row, ...set };
  }

  private async backOff(row: StreamRow, fault: string): Promise<number> {
    this.signal.throwIfAborted();
    const { store, events, now } = this.workspace;
    const doubled = SECOND_MS * 2 ** this.failures++ * (0.5 + Math.random() / 2);
    const waitMs = Math.min(Math.max(doubled, this.retryAfterMs), MAX_BACKOFF_MS);
    this.retryAfterMs = 0;
    const failing_since = row.failing_since ?? now().toISOString();
    await updateStream(store, row, { fault, failing_since, retry_at: after(now(), waitMs) });
    if (fault !== row.fault) {
      log(`the ledger stream to ${row.host} fails: ${fault}`);
      events.publish('ledger-stream.changed', { fault });
    }
    return waitMs;
  }
}
