import { CheckreinError } from '../client/errors.ts';
import type { Conflict } from '../isolation/index.ts';

/** A sub-agent finished, but some of its changes clash with the workspace. All others were merged. */
export class MergeConflictError extends CheckreinError {
  override name = 'MergeConflictError';

  constructor(
    /** The copy that still holds the sub-agent's side. */
    readonly copyId: string,
    readonly conflicts: Conflict[],
    /** What the sub-agent returned. */
    readonly result: unknown,
  ) {
    super(
      `Conflicts in ${conflicts.map(({ path }) => path).join(', ')}. Run "checkrein merge ${copyId}" to settle them.`,
    );
  }
}

/** Runs `work` in a copy of the workspace and merges it back. After a failure, a copy that holds changes is kept. */
export async function inCopy<Result>(
  place: { cwd: string; home?: string },
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const { discardCopy, hasChanges, isolate, mergeBack } = await import('../isolation/index.ts');
  const copy = isolate(place.cwd, { home: place.home });
  const result = await work(copy.folder).catch((error) => {
    if (!hasChanges(copy)) discardCopy(copy);
    throw error;
  });
  const { conflicts } = await mergeBack(copy);
  if (conflicts.length > 0) throw new MergeConflictError(copy.id, conflicts, result);
  return result;
}
