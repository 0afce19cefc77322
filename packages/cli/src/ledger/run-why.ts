import { type LedgerEntry, readLedger, stepsOf } from '@checkrein/control-plane';
import { languageOf } from '@checkrein/hooks-core';
import type { StateLayout } from '@checkrein/sdk/local';
import type { Context } from '../context.ts';
import { workplaceOf } from '../policy/workplace.ts';
import { paletteFor } from '../report/palette.ts';
import { writePolicyNotes } from '../report/policy-notes.ts';
import { jsonLine } from '../report/printable.ts';
import { describeExplanation, explain } from './explanation.ts';
import { noteServerUnread } from './server.ts';

const MAX_HISTORY = 200;

const historyOf = async (layout: StateLayout, about: string) =>
  (await readLedger(layout, { about, limit: MAX_HISTORY })).reverse();

async function entriesNamed(layout: StateLayout, id: string | undefined): Promise<LedgerEntry[]> {
  if (!id) return readLedger(layout, { decisions: ['ask', 'deny'], limit: 1 });
  const entries = await readLedger(layout, { id: id.replace(/^act_gd_/, ''), limit: 2 });
  return entries.length > 0 ? entries : (await historyOf(layout, id)).slice(0, 1);
}

/** Explains the entry whose id starts with `id`, the action or plan with that id, or else the last call that was stopped. */
export async function runWhy(context: Context, id: string | undefined, { json }: { json: boolean }): Promise<void> {
  const { layout, machine, policies } = workplaceOf(context);
  noteServerUnread(context);
  const [entry, another] = await entriesNamed(layout, id);
  if (!entry) {
    const missing = id ? `no entry has the id ${JSON.stringify(id)}` : 'no call has been stopped';
    throw new Error(`${missing}. Run "checkrein log" for the list.`);
  }
  if (another) throw new Error(`several ids start like that, such as ${entry.id} and ${another.id}. Type more of it.`);

  const loaded = await policies.load(entry.project);
  writePolicyNotes(context, loaded);
  const explanation = explain(entry, loaded, layout.userPolicy);
  const language = languageOf(loaded.policy, context.env);
  explanation.explanation = stepsOf(entry, machine)?.[language];
  if (entry.about) explanation.history = await historyOf(layout, entry.about);
  context.stdout.write(json ? jsonLine(explanation) : describeExplanation(explanation, paletteFor(context), language));
}
