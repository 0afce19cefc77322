import { type LedgerQuery, readLedger } from '@checkrein/control-plane';
import { DECISION_KIND_NAMES, type DecisionKind } from '@checkrein/sdk/acts';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { workplaceOf } from '../policy/workplace.ts';
import { paletteFor } from '../report/palette.ts';
import { writePolicyNotes } from '../report/policy-notes.ts';
import { jsonLine } from '../report/printable.ts';
import { entryLine } from './entry.ts';
import { noteServerUnread } from './server.ts';

export function kindNamed(name: string): DecisionKind {
  const kind = DECISION_KIND_NAMES.find((known) => known === name.trim().toLowerCase().replaceAll('_', '-'));
  if (!kind) throw new UsageError(`--kind takes ${DECISION_KIND_NAMES.join(', ')}, not ${JSON.stringify(name)}.`);
  return kind;
}

export async function runLog(context: Context, query: LedgerQuery, { json }: { json: boolean }): Promise<void> {
  const { layout, projectRoot, policies } = workplaceOf(context);
  writePolicyNotes(context, await policies.load(projectRoot));
  noteServerUnread(context);
  const entries = await readLedger(layout, query);
  const palette = paletteFor(context);
  for (const entry of entries) context.stdout.write(json ? jsonLine(entry) : entryLine(entry, palette));
  if (entries.length === 0 && !json) context.stdout.write('No entries.\n');
}
