import { pipeline } from 'node:stream/promises';
import { exportLedger } from '@checkrein/control-plane';
import type { LedgerCursor, LedgerPage } from '@checkrein/sdk/wire';
import type { AdminOptions } from '../access/admin-client.ts';
import type { Context } from '../context.ts';
import { jsonLine } from '../report/printable.ts';
import { ownLedger, serverLedger } from './server.ts';

type PageAt = (cursor: LedgerCursor) => Promise<LedgerPage>;

export async function runExport(context: Context, options: AdminOptions): Promise<void> {
  let records = 0;
  async function* linesOf(pageAt: PageAt): AsyncGenerator<string> {
    for (let cursor: LedgerCursor | null = {}; cursor; ) {
      const page = await pageAt(cursor);
      records += page.records.length;
      yield page.records.map((record) => jsonLine(record)).join('');
      cursor = page.next;
    }
  }
  const print = (pageAt: PageAt) => pipeline(linesOf(pageAt), context.stdout, { end: false });
  const server = await serverLedger(context, options);
  await (server ? print((cursor) => server.export(cursor)) : exportLedger(ownLedger(context), print));
  context.stdout.write(jsonLine({ record: 'end', records }));
}
