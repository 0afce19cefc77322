import { absolute } from '../paths/locate.ts';
import { parentFolder } from '../paths/posix-path.ts';
import { linesOf, unquoted } from './documents.ts';
import { pythonSpec, type Requested } from './specs.ts';

interface Requirements {
  packages: (Requested & { line: number })[];
  /** The files named with `-r`, as written. */
  includes: readonly string[];
  /** The files named with `-c`. They install nothing, but may add an index. */
  constraints: readonly string[];
  /** The indexes and link pages that the file adds. */
  indexes: string[];
}

const MAX_FILES = 1000;
const INCLUDE = /^(?:-r|--requirement)[\s=]*(.+)/;
const CONSTRAINT = /^(?:-c|--constraint)[\s=]*(.+)/;
const URL_START = /^https?:\/\//;
const INDEX = /^(?:-i|-f|--(?:extra-)?index-url|--find-links)[\s=]*(\S+)|^--no-index/;

/** Reads pip's requirements format. */
function readRequirements(text: string): Requirements {
  const found = {
    packages: [] as Requirements['packages'],
    includes: [] as string[],
    constraints: [] as string[],
    indexes: [] as string[],
  };
  const lines = linesOf(text);
  for (let next = 0; next < lines.length; ) {
    const line = next + 1;
    const pieces = [lines[next++] ?? ''];
    while (pieces.at(-1)?.endsWith('\\') && !pieces.at(-1)?.trimStart().startsWith('#'))
      pieces.push(lines[next++] ?? '');
    const joined = pieces.map((piece) => piece.replace(/\\$/, '')).join('');
    const entry = joined.replace(/(?:^|\s)#.*/s, '').trim();
    const include = INCLUDE.exec(entry)?.[1];
    const constraint = CONSTRAINT.exec(entry)?.[1];
    const index = INDEX.exec(entry);
    const requested = pythonSpec(entry.replace(/\s--?[a-z].*/is, ''));
    if (include) found.includes.push(unquoted(include));
    else if (constraint) found.constraints.push(unquoted(constraint));
    else if (index) found.indexes.push(unquoted(index[1] ?? 'none'));
    else if (requested) found.packages.push({ ...requested, line });
  }
  return found;
}

type Followed = Requirements & { path: string; isUnseen: boolean };

/** Reads requirements files and those that they name. `isUnseen` marks one that `read` does not know. */
export function followRequirements(
  starts: Pick<Requirements, 'includes' | 'constraints'>,
  folder: string,
  read: (path: string) => string | undefined,
): Followed[] {
  const [installed, limiting] = [new Set<string>(), new Set<string>()];
  const enlist = ({ includes, constraints }: typeof starts, base: string) => {
    // A URL is not fetched, and stays as it is.
    const resolved = (path: string) => (URL_START.test(path) ? path : absolute(base, path));
    for (const path of includes) installed.add(resolved(path));
    for (const path of constraints) limiting.add(resolved(path));
  };
  enlist(starts, folder);
  const files: Followed[] = [];
  for (const paths of [installed, limiting]) {
    for (const path of paths) {
      const text = files.length < MAX_FILES && !URL_START.test(path) ? read(path) : undefined;
      const file = readRequirements(text ?? '');
      files.push({ ...file, ...(paths === limiting && { packages: [] }), path, isUnseen: text === undefined });
      enlist(file, parentFolder(path));
    }
  }
  return files;
}
