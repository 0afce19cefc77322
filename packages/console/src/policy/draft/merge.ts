import { applyPatch, structuredPatch } from 'diff';

const MAX_CHANGED_LINES = 2000;

/** Makes the change from `base` to `mine` to `theirs`. Gives nothing if the lines around it are no longer there. */
export function merged(base: string, mine: string, theirs: string): string | undefined {
  const patch = structuredPatch('', '', base, mine, '', '', { context: 2, maxEditLength: MAX_CHANGED_LINES });
  return (patch && applyPatch(theirs, patch)) || undefined;
}
