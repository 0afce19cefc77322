import { type LedgerQuery, readLedger } from '@checkrein/control-plane';
import type { Context } from '../context.ts';
import { workplaceOf } from '../policy/workplace.ts';
import { paletteFor } from '../report/palette.ts';
import { writePolicyNotes } from '../report/policy-notes.ts';
import { jsonLine } from '../report/printable.ts';
import { entryLine } from './entry.ts';

export async function runLog(context: Context, query: LedgerQuery, { json }: { json: boolean }): Promise<void> {
  const { layout, projectRoot, policies } = workplaceOf(context);
  writePolicyNotes(context, await policies.load(projectRoot));
  const entries = await readLedger(layout, query);
  const palette = paletteFor(context);
  for (const entry of entries) context.stdout.write(json ? jsonLine(entry) : entryLine(entry, palette));
  if (entries.length === 0 && !json) context.stdout.write('No entries.\n');
}
