import { diffOf, type FileChange } from '@checkrein/install';
import type { Context } from '../context.ts';

export interface ChangeFlags {
  dryRun: boolean;
  yes: boolean;
  json: boolean;
}

export const DRY_RUN = 'This was a dry run: nothing was changed.\n';

export function report(context: Context, { json }: { json: boolean }, result: object, text: string): void {
  context.stdout.write(json ? `${JSON.stringify(result)}\n` : text);
}

/** Shows the diffs: as text before any question, and in the result if that is JSON. */
export function showChanges(context: Context, { json, yes, dryRun }: ChangeFlags, changes: FileChange[]) {
  const shown = changes.map((change) => ({ path: change.path, diff: diffOf(change) }));
  const text = shown.map(({ diff }) => `${diff}\n`).join('');
  if (!json) context.stdout.write(text || "No host's config needs a change.\n\n");
  else if (!yes && !dryRun) context.stderr.write(text);
  return shown;
}
