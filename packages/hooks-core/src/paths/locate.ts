import type { Site } from '../effects/effect.ts';
import { ANY_UNKNOWN, hasWildcard, isLiteral, Unknown, type Value, Wildcard } from '../effects/value.ts';
import type { World } from '../world/world.ts';
import { spelledAt } from './drive-path.ts';
import type { Location, Role, Zone } from './location.ts';
import { expandPattern, literalPrefix } from './pattern.ts';
import { baseName, isWithin, parentFolder, resolvePath } from './posix-path.ts';
import { holdsSecrets, roleOf } from './roles.ts';
import { distantZone, localZone, projectRootOf } from './zones.ts';

/** Home, and the starting folder, on a machine that we cannot see. */
export const DISTANT_HOME = `/home/${Unknown.name}`;

export interface Standpoint {
  world: World;
  site: Site;
  cwd: Value;
  /** Symlinks that do not exist yet. */
  links: ReadonlyMap<Value, Value>;
}

/** Unknown stretches that may be empty, or hold slashes. */
const LOOSE = ANY_UNKNOWN.replace(Unknown.name, '');
const STARTS_LOOSE = new RegExp(`^[${LOOSE}]`);
const LOOSE_SEGMENT = new RegExp(`/[.${Wildcard.star}]*[${LOOSE}][${Wildcard.star}${LOOSE}]*(?:/|$)`);
const EVERYTHING = new Set([Wildcard.star, Wildcard.deep, Wildcard.star + Wildcard.star]);
const FIXTURES = /\/(?:fixtures?|__fixtures__|testdata)\//i;
const TESTS_OR_TEXTS = /\/(?:tests?|__tests__|spec|locales?|i18n|translations)\//i;
const DISPOSABLE: ReadonlySet<Zone> = new Set(['void', 'temp', 'cache', 'output']);

/** Whether an unknown stretch decides which folder `path` starts in. */
export const mayStartAnywhere = (path: Value): boolean => STARTS_LOOSE.test(path);

/** `path` as an absolute path, or one that starts with an unknown stretch. */
export function absolute(cwd: Value, spelled: Value): Value {
  const path = spelledAt(cwd, spelled);
  if (mayStartAnywhere(path)) return path;
  return path.startsWith('/') || cwd.startsWith('/') ? resolvePath(cwd, path) : `${cwd}/${path}`;
}

/** The system takes `..` from where a link leads, not from where it lies. */
function climbed(path: Value, { cwd, world }: Standpoint): Value {
  const head = path.includes('..') ? /^(?:.*\/)?\.\.(?=\/|$)/s.exec(path)?.[0] : undefined;
  if (head === undefined) return path;
  const folder = head.startsWith('/') ? head : `${cwd}/${head}`;
  return folder.startsWith('/') && isLiteral(folder) ? world.realPath(folder) + path.slice(head.length) : path;
}

/** Where a path leads. With `keepLink`, a symlink at its end is the target itself, as it is for `rm`. */
export function locate(spelled: Value, from: Standpoint, keepLink = false): Location {
  if (spelled === '') return { path: '', zone: 'void' };
  const { world, site } = from;
  const path = absolute(from.cwd, site.place === 'local' ? climbed(spelledAt(world.home, spelled), from) : spelled);
  if (!path.startsWith('/')) {
    const elsewhere = site.place !== 'local';
    if (site.disposable && !site.mounts?.length) return { path, zone: 'void', elsewhere };
    // An unknown folder may well be home.
    return { path, zone: 'unknown', role: roleOf(`/${path}`, `/${path[0]}`, undefined), elsewhere };
  }
  const opensLink = !keepLink || spelled.endsWith('/') || spelled.endsWith('/.');
  if (site.place === 'local') return locateHere(throughLinks(path, from.links, opensLink), world, opensLink);
  const mount = site.mounts
    ?.filter(({ inside }) => isWithin(path, inside))
    .sort((a, b) => b.inside.length - a.inside.length)[0];
  if (mount?.local !== undefined) {
    return locate(
      mount.local + path.slice(mount.inside.length),
      { world, cwd: from.cwd, links: from.links, site: { place: 'local' } },
      keepLink,
    );
  }
  const holdsMount = site.mounts?.some(({ inside }) => isWithin(inside, literalPrefix(path)));
  if (site.disposable && !mount && !holdsMount) return { path, zone: 'void', elsewhere: true };
  const place = site.place;
  const location = placed(path, (known) => distantZone(known, place));
  return { ...location, role: roleOf(path, DISTANT_HOME, undefined), elsewhere: true };
}

function throughLinks(path: Value, links: ReadonlyMap<Value, Value>, opensLink: boolean): Value {
  let resolved = path;
  if (links.size === 0) return resolved;
  for (const [link, target] of [...links].reverse()) {
    if (isWithin(resolved, link) && (opensLink || resolved !== link)) resolved = target + resolved.slice(link.length);
  }
  return resolved;
}

function locateHere(path: Value, world: World, opensLink: boolean): Location {
  const real = path.startsWith('/dev/') || path.startsWith('/proc/') ? path : realPath(path, world, opensLink);
  const location = placed(real, (known) => localZone(known, world));
  const roleHere = (candidate: Value) => roleOf(candidate, world.home, world.stateFolder);
  // A dotfile is often a link into a repository, so the name as typed counts too.
  let role: Role | undefined = roleHere(real) ?? (real === path ? undefined : roleHere(path));
  if (!role && hasWildcard(real) && real.includes('/.')) role = expandPattern(real, world)?.map(roleHere).find(Boolean);
  if (role && !isProjectMaterial(real, role, world)) location.role = role;
  if (real !== path) location.through = path;
  return location;
}

/** A project's test data, translations and committed manifests only look like credentials by their names. */
function isProjectMaterial(path: Value, role: Role, world: World): boolean {
  const root = holdsSecrets({ role }) ? projectRootOf(path, world) : undefined;
  if (!root) return false;
  const inside = path.slice(root.length);
  if (FIXTURES.test(inside)) return true;
  if (role !== 'credentials') return false;
  return TESTS_OR_TEXTS.test(inside) || (isLiteral(path) && world.repository(path)?.tracks(path) === true);
}

function realPath(path: Value, world: World, opensLink: boolean): Value {
  const prefix = literalPrefix(path);
  if (prefix !== path) return resolvePath(world.realPath(prefix), `./${path.slice(prefix.length)}`);
  return opensLink || path === '/'
    ? world.realPath(path)
    : resolvePath(world.realPath(parentFolder(path)), baseName(path));
}

function placed(path: Value, zoneOf: (known: Value) => Zone): Location {
  if (isLiteral(path)) return { path, zone: zoneOf(path) };
  const loose = path.search(LOOSE_SEGMENT);
  if (loose >= 0) {
    // If the unknown part is empty, the folder before it is what gets hit.
    const zone = zoneOf(path.slice(0, loose) || '/');
    return { path, zone: DISPOSABLE.has(zone) ? zone : 'unknown' };
  }
  let folder = path;
  while (EVERYTHING.has(baseName(folder))) folder = parentFolder(folder);
  return folder === path ? { path, zone: zoneOf(path) } : { path, zone: zoneOf(folder), contents: true };
}
