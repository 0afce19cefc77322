export type Matcher = (text: string) => boolean;

const TOKEN = /\\.|\[[!^]?[^[\]]{1,64}\]|./gsu;
const SPECIAL = /[*?[\\]/g;

const literal = (character: string) => `\\u{${character.codePointAt(0)?.toString(16)}}`;

function characterClass(token: string): string {
  const isNegated = /^\[[!^]./s.test(token);
  const members = token
    .slice(isNegated ? 2 : 1, -1)
    .replace(/(.)(?:-(.))?/gsu, (_, from: string, to: string = from) => [from, to].sort().map(literal).join('-'));
  return `[${isNegated ? '^' : ''}${members}]`;
}

function sourceOf(token: string): string {
  if (token === '?') return '.';
  if (token.length > 2 && token.startsWith('[')) return characterClass(token);
  return literal(token.length > 1 && token.startsWith('\\') ? token.slice(1) : token);
}

/**
 * Matches whole texts against `*`, `?`, `[a-z]` and backslash escapes. The stretches between stars have a fixed
 * length and each is searched for once, so no glob can backtrack.
 */
export function glob(pattern: string, { ignoreCase }: { ignoreCase: boolean }): Matcher {
  const sources = ['^'];
  for (const token of pattern.match(TOKEN) ?? []) {
    if (token === '*') sources.push('');
    else sources[sources.length - 1] += sourceOf(token);
  }
  sources[sources.length - 1] += '$';
  const stretches = sources
    .filter((source) => source !== '' && source !== '^' && source !== '$')
    .map((source) => new RegExp(source, ignoreCase ? 'gisu' : 'gsu'));
  return (text) => {
    let from = 0;
    return stretches.every((stretch) => {
      stretch.lastIndex = from;
      const isFound = stretch.test(text);
      from = stretch.lastIndex;
      return isFound;
    });
  };
}

export const anyCaseGlob = (pattern: string): Matcher => glob(pattern, { ignoreCase: true });

export const exactGlob = (pattern: string): Matcher => glob(pattern, { ignoreCase: false });

export const isPlain = (pattern: string): boolean => pattern.search(SPECIAL) < 0;

/** The glob that matches `text` alone. */
export const escapeGlob = (text: string): string => text.replace(SPECIAL, '\\$&');
