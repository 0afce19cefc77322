import { diffArrays } from 'diff';

const MAX_CHANGED_LINES = 2000;

/** The lines of the base from `start` up to `end` become `lines`. */
interface Change {
  start: number;
  end: number;
  lines: string[];
}

const linesOf = (text: string): string[] => (text ? text.replace(/\n$/, '').split('\n') : []);

function changesTo(base: string[], text: string): Change[] | undefined {
  const parts = diffArrays(base, linesOf(text), { maxEditLength: MAX_CHANGED_LINES });
  const changes: Change[] = [];
  let at = 0;
  for (const { added, removed, value } of parts ?? []) {
    if ((added || removed) && changes.at(-1)?.end !== at) changes.push({ start: at, end: at, lines: [] });
    const change = changes.at(-1) as Change;
    if (added) change.lines = value;
    else at += value.length;
    if (removed) change.end = at;
  }
  return parts && changes;
}

/**
 * Makes both sets of changes to `base`, or gives nothing if they touch. An added line means what the lines above it
 * make it mean, so even two additions at one place count as touching, unless each starts a section of its own.
 */
export function merged(base: string, mine: string, theirs: string): string | undefined {
  const lines = linesOf(base);
  const [ours, others] = [changesTo(lines, mine), changesTo(lines, theirs)];
  if (!ours || !others) return undefined;
  const addsSection = ({ start, end, lines }: Change) => start === end && /^[^\s-]/.test(lines[0] ?? '');
  const touch = (a: Change, b: Change) => a.start <= b.end && b.start <= a.end && !(addsSection(a) && addsSection(b));
  if (ours.some((a) => others.some((b) => touch(a, b)))) return undefined;
  for (const { start, end, lines: put } of [...others, ...ours].sort((a, b) => b.start - a.start))
    lines.splice(start, end - start, ...put);
  return lines.map((line) => `${line}\n`).join('');
}
