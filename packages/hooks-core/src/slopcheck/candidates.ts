import { hasPublicScope, isWellKnown } from '../dependencies/popular.ts';
import { npmRegistries } from '../dependencies/registries/npm.ts';
import { arePublicIndexes, pythonRegistries } from '../dependencies/registries/python.ts';
import type { IsPrivate, Setup } from '../dependencies/registries/setup.ts';
import { followRequirements } from '../dependencies/requirements.ts';
import { npmSpec, pythonSpec } from '../dependencies/specs.ts';
import type { Effect, EffectOf } from '../effects/effect.ts';
import { hasUnknown, isLiteral, withoutWildcards } from '../effects/value.ts';
import { absolute } from '../paths/locate.ts';
import { documentAt, type World } from '../world/world.ts';
import { isInSight } from './downloads.ts';
import { npmProject, pythonProject } from './project.ts';

/** A name that an install would take from the public registry for the first time. */
export interface Candidate {
  name: string;
  install: EffectOf<'install'>;
  /** The settings that apply cannot all be seen, so the name may be private and stays on this machine. */
  withheld: boolean;
}

export interface Scene {
  world: World;
  effects: readonly Effect[];
  /** The user's registry variables. Absent where they are not known. */
  variables: Setup['variables'] | undefined;
}

const MAX_REQUESTED = 5000;
const CONFIG_FILE =
  /(?:^|\/)(?:\.?npmrc|\.yarnrc(?:\.yml)?|\.?bunfig\.toml|pip\.conf|uv\.toml|pyproject\.toml|Pipfile|pnpm-workspace\.yaml)$/;
const CONFIGURES =
  /^(?:p?npm|yarn|pip[\d.]*|poetry|pdm) (?:.* )?(?:config|set|login|adduser|source) |codeartifact login|^(?:source|\.) \S*\.env[^/\s]* |^(?:dotenvx?|direnv|env-cmd|doppler|op|mise) /;

/** Whether the call may itself change where packages come from, in a way that analysis cannot follow. */
function changesSettings(effect: Effect): boolean {
  if (effect.kind === 'run') return CONFIGURES.test(`${effect.program} ${effect.args.slice(0, 6).join(' ')} `);
  if (effect.kind === 'read') return effect.target.role === 'env-file';
  if (effect.kind === 'delete') return CONFIG_FILE.test(effect.movedTo?.path ?? '');
  if (effect.kind === 'write') return CONFIG_FILE.test(effect.target.path) && hasUnknown(effect.content);
  return effect.kind === 'execute';
}

/** Files as the call leaves them. What it writes that cannot be known is left out. */
function readerOf({ world, effects }: Scene): Setup['read'] {
  const written = new Map<string, string>();
  const read = (path: string) => written.get(path) ?? documentAt(world, path);
  for (const effect of effects) {
    if (effect.kind !== 'write' || effect.target.elsewhere) continue;
    const { target, mode, content } = effect;
    if (mode === 'append') written.set(target.path, `${read(target.path) ?? ''}\n${content}`);
    else if (mode === 'replace' && isLiteral(content)) written.set(target.path, content);
  }
  return read;
}

async function privacyOf({ ecosystem }: EffectOf<'install'>, setup: Setup): Promise<[IsPrivate, mayBe: IsPrivate]> {
  try {
    if (ecosystem === 'PyPI') return [pythonRegistries(setup), () => false];
    const { isPrivate, mayBeRestricted } = await npmRegistries(setup);
    return [isPrivate, (name) => mayBeRestricted && !hasPublicScope(name)];
  } catch {
    // A config that does not parse may name any registry.
    return [() => false, () => true];
  }
}

/** The package manager refuses a file that is missing, unless the call makes it. */
const mayExist = (path: string, { world, effects }: Scene) =>
  !path.startsWith('/') ||
  hasUnknown(path) ||
  world.kind(path) !== 'missing' ||
  effects.some((effect) => effect.kind === 'write' && effect.target.path === path);

interface Findings {
  /** The names that are not well known, local, locked, installed or private. */
  candidates: Candidate[];
  /** The files whose packages are left out, as they could not be read. */
  unread: string[];
}

export async function candidatesOf(install: EffectOf<'install'>, scene: Scene): Promise<Findings> {
  const { ecosystem, cwd } = install;
  const { world } = scene;
  const isHere = isInSight(install);

  const setup: Setup = {
    home: world.home,
    folder: isHere ? cwd : '/',
    variables: { ...(isHere && scene.variables), ...install.variables },
    read: isHere ? readerOf(scene) : () => undefined,
    configs: install.configs.map((path) => absolute(cwd, path)),
    isGlobal: install.isGlobal,
  };
  const includes = install.lists.filter((list) => !list.endsWith('.toml'));
  const lists = followRequirements({ includes, constraints: install.constraints ?? [] }, cwd, setup.read);
  if (![...install.sources, ...lists.flatMap(({ indexes }) => indexes)].every(arePublicIndexes))
    return { candidates: [], unread: [] };

  const project = (ecosystem === 'npm' ? npmProject : pythonProject)(setup, world);
  const parse = (spec: string) => (ecosystem === 'npm' ? npmSpec : pythonSpec)(withoutWildcards(spec)) ?? [];
  const declared = install.ofProject ? project.declared() : [];
  const requested = [...[...install.specs, ...declared].flatMap(parse), ...lists.flatMap(({ packages }) => packages)];
  const isFolder = (name: string) =>
    ecosystem === 'npm' && isHere && world.kind(`${cwd}/${name}/package.json`) === 'file';
  const names = [...new Set(requested.map(({ name }) => name))]
    .slice(0, MAX_REQUESTED)
    .filter((name) => !isWellKnown(ecosystem, name) && !isFolder(name) && !(isHere && project.has(name)));
  const unread = [
    ...lists.filter(({ path, isUnseen }) => isHere && isUnseen && mayExist(path, scene)).map(({ path }) => path),
    ...(isHere && install.ofProject ? project.unread() : []),
  ];
  if (names.length === 0) return { candidates: [], unread };

  const [isPrivate, mayBePrivate] = await privacyOf(install, setup);
  const isUnseen =
    !isHere ||
    !scene.variables ||
    lists.some((list) => list.isUnseen) ||
    [
      ...install.configs,
      ...install.specs.filter((spec) => hasUnknown(spec[0] ?? '')),
      ...Object.values(install.variables),
    ].some(hasUnknown) ||
    scene.effects.some(changesSettings);
  const candidates = names
    .filter((name) => !isPrivate(name))
    .map((name) => ({ name, install, withheld: isUnseen || mayBePrivate(name) }));
  return { candidates, unread };
}
