import { readLedger } from '@checkrein/control-plane';
import type { Context } from '../context.ts';
import { workplaceOf } from '../policy/workplace.ts';
import { paletteFor } from '../report/palette.ts';
import { writePolicyNotes } from '../report/policy-notes.ts';
import { jsonLine } from '../report/printable.ts';
import { describeExplanation, explain } from './explanation.ts';

/** Explains the entry whose id starts with `id`, or else the last call that was stopped. */
export async function runWhy(context: Context, id: string | undefined, { json }: { json: boolean }): Promise<void> {
  const { layout, policies } = workplaceOf(context);
  const [entry, another] = await readLedger(layout, id ? { id, limit: 2 } : { decisions: ['ask', 'deny'], limit: 1 });
  if (!entry) {
    const missing = id ? `no entry has the id ${JSON.stringify(id)}` : 'no call has been stopped';
    throw new Error(`${missing}. Run "checkrein log" for the list.`);
  }
  if (another) throw new Error(`several ids start like that, such as ${entry.id} and ${another.id}. Type more of it.`);

  const loaded = await policies.load(entry.project);
  writePolicyNotes(context, loaded);
  const explanation = explain(entry, loaded, layout.userPolicy);
  context.stdout.write(json ? jsonLine(explanation) : describeExplanation(explanation, paletteFor(context)));
}
