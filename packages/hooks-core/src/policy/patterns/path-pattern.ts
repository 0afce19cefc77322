import { resolvePath } from '../../paths/posix-path.ts';
import type { World } from '../../world/world.ts';
import { anyCaseGlob, exactGlob, glob, isPlain, type Matcher } from './glob.ts';

const ANY_DEPTH = '**';

export interface PathPattern {
  /** Whether `path` is, or lies below, something that the pattern names. */
  covers(path: string, world: World): boolean;
  /** Whether `path`, which may hold wildcards, may be such a path. With `recursive`, a folder above one counts too. */
  touches(path: string, world: World, recursive: boolean): boolean;
}

interface Segment {
  text: string;
  exact: Matcher;
  anyCase: Matcher;
}

const namesOf = (path: string) => path.split('/').filter((name) => name !== '' && name !== '.');

function segment(text: string): Segment {
  return { text, exact: exactGlob(text), anyCase: anyCaseGlob(text) };
}

/** As in `.gitignore`, a bare name matches at any depth. */
function split(pattern: string): { bases(world: World): readonly string[]; names: string[] } {
  const inHome = /^(?:~|\$HOME|\$\{HOME\})(?=\/|$)/.exec(pattern);
  if (inHome) return { bases: (world) => [world.home], names: namesOf(pattern.slice(inHome[0].length)) };
  const names = namesOf(pattern);
  if (pattern.startsWith('/') || pattern.startsWith('**/')) return { bases: () => ['/'], names };
  const isBareName = names.length === 1 && !/^\.(?:\/|\.$)/.test(pattern);
  return { bases: (world) => world.projectRoots, names: isBareName ? [ANY_DEPTH, ...names] : names };
}

/** Steps through all positions of the pattern at once, so that `**` cannot backtrack. */
function walk(segments: readonly Segment[], names: readonly string[], fits: (at: Segment, name: string) => boolean) {
  const enter = (positions: Set<number>) => {
    for (const at of positions) if (segments[at]?.text === ANY_DEPTH) positions.add(at + 1);
    return positions;
  };
  let positions = enter(new Set([0]));
  for (const name of names) {
    if (positions.has(segments.length) || positions.size === 0) break;
    const next = new Set<number>();
    for (const at of positions) {
      const current = segments[at];
      if (current?.text === ANY_DEPTH) next.add(at);
      else if (current && fits(current, name)) next.add(at + 1);
    }
    positions = enter(next);
  }
  if (positions.has(segments.length)) return 'within';
  const fixedDepth = segments.findIndex(({ text }) => text === ANY_DEPTH);
  return positions.size > 0 && (fixedDepth < 0 || names.length <= fixedDepth) ? 'above' : 'apart';
}

export function pathPattern(pattern: string): PathPattern {
  const { bases, names } = split(pattern);
  const firstGlob = names.findIndex((name) => !isPlain(name));
  const fixed = firstGlob < 0 ? names : names.slice(0, firstGlob);
  const segments = names.slice(fixed.length).map(segment);

  function relations(path: string, world: World, expandsWildcards: boolean) {
    const { ignoresCase } = world;
    const pathNames = namesOf(path);
    const fits = (at: Segment, name: string) =>
      (ignoresCase ? at.anyCase : at.exact)(name) ||
      (expandsWildcards && /[*?]/.test(name) && glob(name, { ignoreCase: ignoresCase })(at.text));
    return bases(world).map((base) => {
      // Effects carry real paths, so the pattern's fixed start must be one too.
      const start = namesOf(world.realPath(resolvePath(base, fixed.join('/')))).map(fixedSegment);
      return walk([...start, ...segments], pathNames, fits);
    });
  }

  return {
    covers: (path, world) => relations(path, world, false).includes('within'),
    touches: (path, world, recursive) =>
      relations(path, world, true).some((relation) => relation === 'within' || (recursive && relation === 'above')),
  };
}

function fixedSegment(text: string): Segment {
  return { text, exact: (name) => name === text, anyCase: (name) => name.toLowerCase() === text.toLowerCase() };
}
