import { editPolicy } from '@checkrein/hooks-core/policy';
import { diffArrays } from 'diff';

const MAX_CHANGED_LINES = 500;

const withoutSpacing = (line: string) => line.replace(/(?<=\S)[ \t]+/g, '');

/** The YAML library respaces every line. This puts back those that an edit did not touch, so that a diff shows only the edit. */
export function keepSpacing(before: string, after: string): string {
  const [old, made] = [before.split('\n'), after.split('\n')];
  const parts = diffArrays(old.map(withoutSpacing), made.map(withoutSpacing), { maxEditLength: MAX_CHANGED_LINES });
  if (!parts) return after;
  const lines = parts.flatMap(({ added, removed, count }) => {
    const [was, is] = [added ? [] : old.splice(0, count), removed ? [] : made.splice(0, count)];
    return added || removed ? is : was;
  });
  const kept = lines.join('\n');
  // The edit itself may have been to the spacing within a value.
  return kept === after || editPolicy(kept, []) === editPolicy(after, []) ? kept : after;
}
