import type { Conflict, IsolatedCopy, MergeResult } from '@checkrein/sdk/isolation';
import { counted } from '../report/counted.ts';

/** The program ran, and some of its work is still in its copy. */
export const NOT_MERGED = 76;

const MAX_NAMED = 20;

const CAUSES: Record<Conflict['kind'], string> = {
  'both-changed': 'both sides changed it',
  'deleted-in-copy': 'changed here, deleted in the copy',
  'deleted-in-original': 'deleted here, changed in the copy',
};

export function mergeLines({ id, folder }: IsolatedCopy, { merged, conflicts, commits }: MergeResult): string[] {
  const lines = merged.length > 0 ? [`Merged ${counted(merged.length, 'file')}.`] : [];
  for (const { repository, advanced, branches } of commits) {
    const where = repository === '.' ? '' : ` in ${repository}`;
    if (advanced) lines.push(`Its commits${where} are on ${advanced}.`);
    lines.push(...branches.map((branch) => `Its commits${where} are kept on the branch ${branch}.`));
  }
  if (conflicts.length === 0) return lines;
  return [
    ...lines,
    ...conflicts.slice(0, MAX_NAMED).map(({ path, kind }) => `Conflict in ${path}: ${CAUSES[kind]}.`),
    `${counted(conflicts.length, 'conflict')}. Your side is untouched, and the other is in ${folder}`,
    `Take what you need from there, then run: checkrein merge ${id} --discard`,
  ];
}
