import type { Hit } from './find-data.ts';
import { RISK_RULES } from './risk-rules.ts';
import type { Level } from './terms.ts';

/** Source code and git logs name a few of their authors. */
const MIN_EMAILS = 5;
const AUTHOR_LINE = /^(?:Author|Commit|\s*[A-Z][\w-]+-[Bb]y):/;

const builtInLevel = (rule: string) => RISK_RULES.find(({ id }) => id === rule)?.level;

/** Whether whoever reads these hits has read personal data. */
export function isTainting(
  text: string,
  hits: readonly Hit[],
  levelOf: (rule: string) => Level | undefined = builtInLevel,
): boolean {
  const lineBefore = (at: number) => text.slice(Math.max(0, at - 200), at).replace(/^.*\n/s, '');
  let emails = 0;
  return hits.some(({ rule, start }) => {
    const level = levelOf(rule);
    if (rule === 'email' && level === 's2') return !AUTHOR_LINE.test(lineBefore(start)) && ++emails >= MIN_EMAILS;
    return level === 's2' || level === 's3';
  });
}
