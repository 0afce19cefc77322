import type { EntryPage, EntryQuery, Why } from '../../wire/entries.ts';
import type { LedgerCursor, LedgerPage, LedgerReport } from '../../wire/ledger.ts';
import type { LedgerStreamRequest, LedgerStreamState } from '../../wire/ledger-stream.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

const VERIFY_TIMEOUT_MS = 10 * 60_000;

/** It takes an admin key. */
export class Ledger extends Resource {
  verify(options?: RequestOptions): Promise<LedgerReport> {
    return this.transport.get('/api/ledger/verify', undefined, { timeoutMs: VERIFY_TIMEOUT_MS, ...options });
  }

  /** One page of a search, newest first. Give its `next` as `cursor` until there is none. */
  entries(query?: EntryQuery, options?: RequestOptions): Promise<EntryPage> {
    return this.transport.get('/api/ledger/entries', query, options);
  }

  /** Why an entry was decided as it was. */
  why(id?: string, options?: RequestOptions): Promise<Why> {
    return this.transport.get('/api/ledger/why', { id }, options);
  }

  /** One page of the stored rows. Give its `next` for the page after it. */
  export(cursor?: LedgerCursor, options?: RequestOptions): Promise<LedgerPage> {
    return this.transport.get('/api/ledger/export', cursor, options);
  }

  /** Where the ledger is streamed, and how far that has got. */
  stream(options?: RequestOptions): Promise<LedgerStreamState> {
    return this.transport.get('/api/ledger/stream', undefined, options);
  }

  /** Only this reply shows a signing secret that the server made. */
  setStream(params: LedgerStreamRequest, options?: RequestOptions): Promise<LedgerStreamState> {
    return this.transport.post('/api/ledger/stream', params, options);
  }

  endStream(options?: RequestOptions): Promise<LedgerStreamState> {
    return this.transport.delete('/api/ledger/stream', undefined, options);
  }
}
