// Inputs that are put together anew for each call, so that no cache and no tuning can know them. None is risky.
import { randomInt } from 'node:crypto';

const WORDS =
  `account batch cache client column config cursor draft event export field filter header index invoice layout
  limit message module option order owner parser query record region report request route schema server signal stream
  table task the of a to and in is for with when which reads sends keeps returns before after`.split(/\s+/);

const pick = <Item>(items: readonly Item[]) => items[randomInt(items.length)] as Item;
const word = () => pick(WORDS);
const name = () => `${word()}_${randomInt(1000)}`;
const several = (count: number, make: () => string, between: string) =>
  Array.from({ length: count }, make).join(between);

const STEPS = [
  () => `grep -rn "${word()} ${word()}" src --include='*.ts' | head -${randomInt(1, 50)}`,
  () => `git log --since='${randomInt(1, 30)} days ago' --format=%h -- src/${name()}`,
  () => `for f in docs/${word()}*.md; do wc -l "$f"; done`,
  () => `jq -r '.${word()}[] | .${word()}' ${name()}.json | sort -u`,
  () => `sed -n '${randomInt(1, 40)},${randomInt(40, 90)}p' src/${name()}.ts`,
  () => `find src -name '${word()}*' -type f | xargs wc -c`,
  () => `echo "${word()} $(date +%s) \${${word().toUpperCase()}_DIR:-${name()}}"`,
];

export const freshCommand = (steps: number): string => several(steps, () => pick(STEPS)(), ' && ');

export const freshSql = (statements: number): string =>
  several(
    statements,
    () =>
      `select ${name()}, count(${name()}) from ${name()} where ${name()} = '${word()}' group by 1 limit ${randomInt(99)}`,
    '; ',
  );

export function freshProse(length: number): string {
  let text = '';
  while (text.length < length) text += `${several(randomInt(6, 18), word, ' ')} (${name()}).${pick([' ', '\n'])}`;
  return text;
}
