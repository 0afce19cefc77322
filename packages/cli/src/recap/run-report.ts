import { stateLayout } from '@checkrein/sdk/local';
import type { Context } from '../context.ts';
import { noteServerUnread } from '../ledger/server.ts';
import { jsonLine } from '../report/printable.ts';
import { parseSince } from '../report/since.ts';
import { recapSince } from './recap.ts';
import { recapLines } from './recap-text.ts';

export async function runReport(context: Context, { since, json }: { since: string; json: boolean }): Promise<void> {
  noteServerUnread(context);
  const recap = await recapSince(stateLayout(context.home), parseSince(since));
  context.stdout.write(json ? jsonLine(recap) : `${recapLines(recap, context).join('\n')}\n`);
}
