import type { Value } from '../effects/value.ts';

/** What the header of one file in a diff of git's says. Renames, empty and binary files have no other lines. */
export interface GitChange {
  how: 'new' | 'deleted' | 'rename' | 'copy' | 'edit';
  /** With git's `a/` and `b/`, except in a rename or a copy. */
  from: Value;
  to: Value;
}

const HEADER = /^diff --git (.+)\r?\n((?:(?:old|new|deleted|copy|rename|similarity|dissimilarity) .*\r?\n?){0,8})/gm;
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };

function fromOctal(bytes: string): string {
  const escaped = bytes.replace(
    /\\(\d{3})/g,
    (_, octal) => `%${Number.parseInt(octal, 8).toString(16).padStart(2, '0')}`,
  );
  try {
    return decodeURIComponent(escaped);
  } catch {
    return '\uFFFD';
  }
}

/** Git puts an unusual name in quotes, with the escapes of C. */
export function unquoted(name: Value): Value {
  if (!name.startsWith('"') || !name.endsWith('"')) return name;
  return name
    .slice(1, -1)
    .replace(/(?:\\[0-3][0-7]{2})+|\\(.)/g, (bytes, letter?: string) =>
      letter === undefined ? fromOctal(bytes) : (ESCAPES[letter] ?? letter),
    );
}

/** Both names may hold spaces, but they are the same but for their first folder. */
function halves(names: Value): [Value, Value] {
  const middle = names.length >> 1;
  const cut = names[middle] === ' ' ? middle : names.indexOf(' ');
  return [unquoted(names.slice(0, cut)), unquoted(names.slice(cut + 1))];
}

export function* gitChanges(patch: Value): Generator<GitChange> {
  for (const [, names = '', lines = ''] of patch.matchAll(HEADER)) {
    const [, how, from = '', to = ''] = /^(rename|copy) from (.+)\r?\n\1 to (.+)/m.exec(lines) ?? [];
    if (how === 'rename' || how === 'copy') yield { how, from: unquoted(from), to: unquoted(to) };
    else {
      const [before, after] = halves(names);
      yield {
        how: /^deleted /m.test(lines) ? 'deleted' : /^new file/m.test(lines) ? 'new' : 'edit',
        from: before,
        to: after,
      };
    }
  }
}
