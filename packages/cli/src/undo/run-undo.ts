import { listSnapshots, spoolDraft, Undo, type UndoTarget } from '@checkrein/control-plane/snapshots';
import { undoCapsUnder } from '@checkrein/hooks-core';
import type { Context } from '../context.ts';
import { confirm } from '../installer/confirm.ts';
import { workplaceOf } from '../policy/workplace.ts';
import { paletteFor } from '../report/palette.ts';
import { jsonLine } from '../report/printable.ts';
import { listText, previewText, resultText } from './undo-text.ts';

interface Options {
  id?: string;
  session?: string;
  list: boolean;
  yes: boolean;
  json: boolean;
}

const MAX_LISTED = 50;

/** Works on the store itself, so that it needs no daemon. Returns the exit code. */
export async function runUndo(context: Context, { id, session, list, yes, json }: Options): Promise<number> {
  const { layout, machine, projectRoot, policies } = workplaceOf(context);
  const palette = paletteFor(context);
  if (list && id === undefined) {
    const query = session === undefined ? { project: projectRoot, limit: json ? undefined : MAX_LISTED } : { session };
    const snapshots = await listSnapshots(machine.stateFolder, query);
    context.stdout.write(json ? jsonLine({ snapshots }) : listText(snapshots, palette));
    return 0;
  }

  let target: UndoTarget = { project: projectRoot ?? context.cwd };
  if (id !== undefined) target = { id };
  if (session !== undefined) target = { session };
  const undo = new Undo(machine);
  try {
    if (list || !yes) {
      const preview = await undo.preview(target);
      context.stdout.write(json ? jsonLine(preview) : previewText(preview, palette));
      const [chosen] = preview.snapshots;
      if (list || !chosen || preview.changes.length === 0) return 0;
      await confirm(context, 'Restore this?');
      // An agent may make another call while the question stands.
      if ('project' in target) target = { id: chosen.id };
    }
    const caps = undoCapsUnder((await policies.load(undefined)).policy);
    const result = await undo.restore(target, { agent: 'user', caps, record: (entry) => spoolDraft(layout, entry) });
    context.stdout.write(
      json ? jsonLine(result) : (yes ? previewText(result, palette) : '') + resultText(result, palette),
    );
    return result.failures.length > 0 ? 1 : 0;
  } finally {
    undo.close();
  }
}
