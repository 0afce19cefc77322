import { isWellKnown, mostPopular, scopeOf } from '../dependencies/popular.ts';
import type { Install } from '../effects/install.ts';

type Ecosystem = Install['ecosystem'];

/** Among short names, nearly every slip is another real word. */
const MIN_LENGTH = 5;
const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const ALIKE = ['il1', 'o0', 'aeiouy', 'mn', 'sz', 'ck', 'gq', 'uv'];

/** What is left of a name for a reader who misses separators, capitals and look-alike letters. */
const outline = (name: string) =>
  name
    .toLowerCase()
    .replace(/[-_.@/]/g, '')
    .replaceAll('rn', 'm')
    .replaceAll('0', 'o')
    .replaceAll('1', 'l');

const areConfusable = (a: string, b: string) =>
  ALIKE.some((group) => group.includes(a) && group.includes(b)) ||
  KEY_ROWS.some((row) => row.includes(a + b) || row.includes(b + a));

/** Whether one slip of the fingers turns `real` into `name`. */
function isSlip(name: string, real: string): boolean {
  const growth = name.length - real.length;
  if (Math.abs(growth) > 1) return false;
  let at = 0;
  while (at < real.length && name[at] === real[at]) at++;
  const [typed = '', meant = ''] = [name[at], real[at]];
  // A one-letter prefix, such as the p of preact, and a number make a name of its own.
  const isNaming = (letter: string) => at === 0 || /\d/.test(letter);
  if (growth > 0) {
    if (name.slice(at + 1) !== real.slice(at)) return false;
    const isAtEnd = at === real.length;
    return typed === name[at - 1] || (!isNaming(typed) && (isAtEnd ? typed === 's' : real.length > MIN_LENGTH));
  }
  if (growth < 0)
    return name.slice(at) === real.slice(at + 1) && (meant === real[at - 1] || (at > 0 && name.length >= MIN_LENGTH));
  if (typed === real[at + 1] && meant === name[at + 1]) return name.slice(at + 2) === real.slice(at + 2);
  return (
    real.length > MIN_LENGTH &&
    !isNaming(meant) &&
    areConfusable(typed, meant) &&
    name.slice(at + 1) === real.slice(at + 1)
  );
}

const targets: Partial<Record<Ecosystem, { name: string; outline: string }[]>> = {};

/** The popular package for which `name` is easily mistaken, unless it is well known itself. */
export function nearMissOf(ecosystem: Ecosystem, name: string): string | undefined {
  if (isWellKnown(ecosystem, name)) return undefined;
  targets[ecosystem] ??= [...new Set(mostPopular(ecosystem))]
    .filter((real) => real.length >= MIN_LENGTH)
    .map((real) => ({ name: real, outline: outline(real) }));
  const [seen, scope] = [outline(name), scopeOf(name)];
  // Only its owner can publish in a scope, so a likeness within one is no imitation.
  return targets[ecosystem].find(
    (real) => (real.outline === seen || isSlip(name, real.name)) && !(scope && real.name.startsWith(scope)),
  )?.name;
}
