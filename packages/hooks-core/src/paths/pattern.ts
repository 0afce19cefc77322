import { display, hasUnknown, isLiteral, MARK, Unknown, type Value, Wildcard } from '../effects/value.ts';
import type { World } from '../world/world.ts';

const MOST_MATCHES = 256;
/** A class such as `[:digit:]` within a bracket expression. Which characters it holds depends on the locale. */
const CLASS_START = `${Wildcard.bracket}:`;

const isAnyRun = (mark: string | undefined): boolean =>
  mark !== undefined &&
  mark >= Unknown.variable &&
  (mark === Wildcard.star || mark === Wildcard.deep || hasUnknown(mark));

function inBracket(members: string, character: string): boolean {
  if (members.includes(CLASS_START)) return true;
  const negated = members[0] === '!' || members[0] === '^';
  for (let at = negated ? 1 : 0; at < members.length; at++) {
    const low = members[at] as string;
    const isRange = members[at + 1] === '-' && at + 2 < members.length;
    if (isRange) at += 2;
    if (character >= low && character <= (members[at] as string)) return !negated;
  }
  return negated;
}

/** Where `pattern` goes on after its item at `at` has matched `character`, or -1 if it does not match. */
function matchOne(pattern: Value, at: number, character: string): number {
  if (pattern[at] !== Wildcard.bracket) return pattern[at] === character || pattern[at] === Wildcard.one ? at + 1 : -1;
  let close = pattern.indexOf(']', at + 2);
  while (close > 0 && pattern[close - 1] === ':' && pattern.slice(at + 1, close).includes(CLASS_START))
    close = pattern.indexOf(']', close + 1);
  return close > 0 && inBracket(pattern.slice(at + 1, close), character) ? close + 1 : -1;
}

/** Whether all of `text` may match. An unknown stretch matches anything. */
export function matchesText(pattern: Value, text: string): boolean {
  let at = 0;
  let afterRun = -1;
  let runEnd = 0;
  for (let position = 0; position < text.length; ) {
    if (isAnyRun(pattern[at])) {
      afterRun = ++at;
      runEnd = position;
      continue;
    }
    // One wildcard takes both halves of a character such as an emoji.
    const isWhole = pattern[at] === Wildcard.one || pattern[at] === Wildcard.bracket;
    at = matchOne(pattern, at, text[position] as string);
    position += isWhole && (text.codePointAt(position) ?? 0) > 0xffff ? 2 : 1;
    if (at >= 0) continue;
    if (afterRun < 0) return false;
    at = afterRun;
    position = ++runEnd;
  }
  while (isAnyRun(pattern[at])) at++;
  return at === pattern.length;
}

function matchesName(pattern: Value, name: string, dotfiles: boolean): boolean {
  if (pattern === name) return true;
  if (isLiteral(pattern) || (!dotfiles && name.startsWith('.') && !pattern.startsWith('.'))) return false;
  // A glob that matches nothing is passed on as it stands, and `[id]` is a common folder name.
  return matchesText(pattern, name) || display(pattern) === name;
}

/** `covers`: the pattern matches `path` or a folder above it. `below`: it may match something further down. */
export function relate(pattern: Value, path: string, withDotfiles = false): 'covers' | 'below' | 'apart' {
  const wanted = pattern.split('/').filter(Boolean);
  // Patterns with `**` come from tools such as find, whose `*` also matches dotfiles.
  const dotfiles = withDotfiles || pattern.includes(Wildcard.deep);
  const skipDeep = (at: number): number[] => (wanted[at] === Wildcard.deep ? [at, ...skipDeep(at + 1)] : [at]);
  let states = skipDeep(0);
  for (const name of path.split('/').filter(Boolean)) {
    if (states.includes(wanted.length)) return 'covers';
    const next = states.flatMap((at) => {
      if (wanted[at] === Wildcard.deep) return skipDeep(at);
      return matchesName(wanted[at] as string, name, dotfiles) ? skipDeep(at + 1) : [];
    });
    if (next.length === 0) return 'apart';
    states = [...new Set(next)];
  }
  return states.includes(wanted.length) ? 'covers' : 'below';
}

/** The folders of `path` before its first wildcard or unknown stretch: all of it, if it has none. */
export function literalPrefix(path: Value): string {
  const mark = path.search(MARK);
  return mark < 0 ? path : path.slice(0, Math.max(path.lastIndexOf('/', mark), 0)) || '/';
}

/** What the pattern matches on disk, without descending for `**`. Not known if there is too much. */
export function expandPattern(pattern: Value, world: World): string[] | undefined {
  const prefix = literalPrefix(pattern);
  let paths = [prefix === '/' ? '' : prefix];
  for (const segment of pattern.slice(prefix.length).split('/')) {
    if (segment === '' || segment === Wildcard.deep) continue;
    const next: string[] = [];
    for (const folder of paths) {
      const names = world.list(folder || '/');
      if (!names) return undefined;
      for (const name of names) if (matchesName(segment, name, false)) next.push(`${folder}/${name}`);
      if (next.length > MOST_MATCHES) return undefined;
    }
    paths = next;
  }
  return paths;
}
