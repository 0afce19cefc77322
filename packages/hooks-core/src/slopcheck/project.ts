import { at, entriesOf, parseJson, parseToml, textOf, textsOf, valuesOf } from '../dependencies/documents.ts';
import { ancestorsOf, type Setup, textsAt, upward } from '../dependencies/registries/setup.ts';
import { pythonName } from '../dependencies/specs.ts';
import type { World } from '../world/world.ts';

const NPM_LOCKS = ['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'bun.lockb'];
const PYTHON_LOCKS = ['uv.lock', 'poetry.lock', 'pdm.lock', 'Pipfile.lock', 'pylock.toml'];
const NPM_SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies'];
const MAX_WORKSPACE_FOLDERS = 2000;
const MAX_WORKSPACE_DEPTH = 4;

/** What the project around an install already says about packages. */
export interface Project {
  /** The specs in its manifest. */
  declared(): string[];
  /** What kept specs out of `declared`: a manifest that does not parse, or a lockfile that is binary or too large. */
  unread(): string[];
  /** Whether the name is locked, installed or one of the workspace's own. */
  has(name: string): boolean;
}

function once<T>(make: () => T): () => T {
  let made: [T] | undefined;
  return () => {
    made ??= [make()];
    return made[0];
  };
}

const NPM_ENTRY = /node_modules\/((?:@[\w.~-]+\/)?[\w.~-]+)"|^ *["']?\/?((?:@[\w.~-]+\/)?[\w.~-]+)(?:@|\/\d|": [[{])/gm;
const PYTHON_ENTRY = /^name = "([\w.-]+)"|^ *"([\w.-]+)": \{/gm;

/** Lockfiles are only searched, as parsing a large one would hold up every other call. */
function locksOf(
  setup: Setup,
  world: World,
  names: string[],
  entry: RegExp,
  normal: (name: string) => string = String,
) {
  const paths = once(() => names.flatMap((name) => upward(setup, name)).filter((path) => world.kind(path) === 'file'));
  return {
    names: once(
      () =>
        new Set(
          textsAt(setup, paths()).flatMap((text) =>
            Array.from(text.matchAll(entry), ([, one, other]) => normal(one ?? other ?? '')),
          ),
        ),
    ),
    unread: () => paths().filter((path) => setup.read(path) === undefined),
  };
}

/** The folders that a workspace pattern such as `apps/*` may stand for. */
function foldersOf(world: World, root: string, pattern: string): string[] {
  const below = (folders: string[]) =>
    folders
      .flatMap((folder) => (world.list(folder) ?? []).map((name) => `${folder}/${name}`))
      .filter((path) => !/\/(?:node_modules|\.[^/]*)$/.test(path) && world.kind(path) === 'directory')
      .slice(0, MAX_WORKSPACE_FOLDERS);
  const deep = (folders: string[], depth: number): string[] =>
    depth === 0 ? folders : [...folders, ...deep(below(folders), depth - 1)];
  return pattern
    .split('/')
    .filter((step) => step && step !== '.')
    .reduce(
      (folders, step) => {
        if (step === '**') return deep(folders, MAX_WORKSPACE_DEPTH);
        return /[*{]/.test(step) ? below(folders) : folders.map((folder) => `${folder}/${step}`);
      },
      [root],
    );
}

function manifestsOf({ read }: Setup, parse: (text: string) => unknown) {
  const broken = new Set<string>();
  return {
    broken,
    at(path: string): unknown {
      const text = read(path);
      try {
        return text === undefined ? undefined : parse(text);
      } catch {
        broken.add(path);
        return undefined;
      }
    },
  };
}

export function npmProject(setup: Setup, world: World): Project {
  const manifests = manifestsOf(setup, parseJson);
  const manifestIn = (folder: string) => manifests.at(`${folder}/package.json`);
  const folders = ancestorsOf(setup.folder);
  const membersOf = (root: string) => {
    const workspaces = at(manifestIn(root), 'workspaces');
    const listed = setup.read(`${root}/pnpm-workspace.yaml`)?.matchAll(/(?:^ *-|[[,]) *["']?([\w./*@-]+)/gm) ?? [];
    return [...textsOf(at(workspaces, 'packages') ?? workspaces), ...Array.from(listed, ([, pattern = '']) => pattern)]
      .flatMap((pattern) => foldersOf(world, root, pattern))
      .map(manifestIn);
  };
  const own = once(
    () => new Set(folders.flatMap((root) => [manifestIn(root), ...membersOf(root)]).map((one) => at(one, 'name'))),
  );
  const locks = locksOf(setup, world, NPM_LOCKS, NPM_ENTRY);
  return {
    declared() {
      const root = folders.find(manifestIn);
      if (root === undefined || locks.unread().length > 0) return [];
      return [manifestIn(root), ...membersOf(root)]
        .flatMap((manifest) => NPM_SECTIONS.flatMap((section) => entriesOf(at(manifest, section))))
        .map(([name, range]) => `${name}@${textOf(range) ?? ''}`);
    },
    unread: () => [...manifests.broken, ...locks.unread()],
    has: (name) =>
      folders.some((folder) => world.kind(`${folder}/node_modules/${name}`) === 'directory') ||
      locks.names().has(name) ||
      own().has(name),
  };
}

export function pythonProject(setup: Setup, world: World): Project {
  const locks = locksOf(setup, world, PYTHON_LOCKS, PYTHON_ENTRY, pythonName);
  const manifests = manifestsOf(setup, parseToml);
  return {
    declared() {
      const path = upward(setup, 'pyproject.toml').findLast((one) => setup.read(one) !== undefined);
      if (path === undefined || locks.unread().length > 0) return [];
      const project = manifests.at(path);
      const poetry = at(project, 'tool', 'poetry');
      const lists = [
        at(project, 'project', 'dependencies'),
        at(project, 'tool', 'uv', 'dev-dependencies'),
        ...valuesOf(at(project, 'project', 'optional-dependencies')),
        ...valuesOf(at(project, 'dependency-groups')),
      ];
      const tables = [poetry, ...valuesOf(at(poetry, 'group'))].flatMap((group) =>
        entriesOf(at(group, 'dependencies')),
      );
      return [...lists.flatMap(textsOf), ...tables.map(([name]) => name).filter((name) => name !== 'python')];
    },
    unread: () => [...manifests.broken, ...locks.unread()],
    has: (name) => locks.names().has(name),
  };
}
