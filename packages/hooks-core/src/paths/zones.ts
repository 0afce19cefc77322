import { display, isLiteral, Unknown, type Value, Wildcard } from '../effects/value.ts';
import type { World } from '../world/world.ts';
import type { Zone } from './location.ts';
import { outputPrefix } from './outputs.ts';
import { literalPrefix, matchesText, relate } from './pattern.ts';
import { baseName, isWithin } from './posix-path.ts';

const VOID = /^\/dev\/(?:null|zero|full|u?random|std(?:in|out|err)|tty|fd\/.*|pts\/.*)$|^\/proc\/[^/]+\/fd\//;
const DEVICE = /^\/dev\/(?:(?:[shv]|xv)d[^/]|nvme|mmcblk|r?disk|mapper\/|md|dm-|loop|nbd|root$|k?mem$|[…*?[])/;
const TEMP = /^(?:\/private)?\/(?:tmp|var\/tmp|var\/folders\/[^/]+\/[^/]+\/[TC]|dev\/shm)\/./;
const SYSTEM =
  /^(?:\/private)?\/(?:etc|usr|bin|sbin|lib\w*|boot|var|opt|sys|proc|dev|run|snap|nix|System|Library|Applications)(?:\/|$)/i;
const HOME_CACHE =
  /^\/(?:(?:\.cache|Library\/Caches)\/.|(?:Library\/Developer\/Xcode\/DerivedData|\.npm|\.pnpm-store|\.yarn\/(?:berry\/)?cache|\.local\/share\/pnpm\/store|\.bun\/install\/cache|\.cargo\/(?:registry|git)|\.gradle\/(?:caches|daemon)|\.m2\/repository|\.ivy2\/cache|\.nuget\/packages|\.pub-cache|\.node-gyp|\.ccache|go\/pkg\/mod|\.(?:claude|cursor)\/(?:plans|todos|tasks|agent-memory)|\.claude\/projects\/[^/]+\/memory|\.codex\/memories|\.gemini\/tmp|\.copilot\/session-state)(?:\/|$))/;

/** Whether `path` is `folder`, lies above it, or is a glob that takes it in. */
function reaches(path: Value, folder: string): boolean {
  if (isLiteral(path)) return isWithin(folder, path);
  // A search by name or a random name is not aimed at the folder, even if it could match.
  return !path.includes(Wildcard.deep) && !path.includes(Unknown.name) && relate(path, folder) === 'covers';
}

function projectZone(path: Value, root: string): Zone {
  if (path === root) return 'project-root';
  if (outputPrefix(path, root)?.includes('/.git/') === false) return 'output';
  const inside = `${path.slice(root.length)}/`;
  if (inside.includes('/.git/')) return 'git';
  if (isLiteral(path)) return 'project';
  const searchesGit = literalPrefix(path) === root && inside.startsWith(`/${Wildcard.deep}/`);
  const hitsGit = searchesGit ? matchesText(baseName(path), '.git') : reaches(path, `${root}/.git`);
  return hitsGit ? 'git' : 'project';
}

function machineZone(path: Value): Zone {
  if (TEMP.test(path)) return 'temp';
  if (VOID.test(path)) return 'void';
  if (path.startsWith('/dev/') && DEVICE.test(display(path))) return 'device';
  return SYSTEM.test(path) ? 'system' : 'other';
}

/** The project that holds `path`. A worktree inside the project is a project of its own. */
export function projectRootOf(path: Value, { projectRoots, ignoresCase }: World): string | undefined {
  let innermost: string | undefined;
  for (const root of projectRoots) {
    const holds = ignoresCase ? isWithin(path.toLowerCase(), root.toLowerCase()) : isWithin(path, root);
    if (holds && root.length > (innermost?.length ?? 0)) innermost = root;
  }
  return innermost;
}

/** Home and the project keep their zones even when they lie under a temp folder. */
export function localZone(spelled: Value, world: World): Zone {
  const root = projectRootOf(spelled, world);
  if (root) {
    const inside = spelled.slice(root.length);
    return projectZone(root + (world.ignoresCase ? inside.replace(/\/\.git(?=\/|$)/gi, '/.git') : inside), root);
  }
  const fold = (text: string) => (world.ignoresCase ? text.toLowerCase() : text);
  const [path, home] = [fold(spelled), fold(world.home)];
  if (reaches(path, home)) return 'home-root';
  if (world.projectRoots.some((project) => reaches(path, fold(project)))) return 'project-root';
  const inTemp = (temp: string) => path !== fold(temp) && isWithin(path, fold(temp));
  if (isWithin(path, home)) {
    if (world.tempRoots.some((temp) => temp.length > home.length && inTemp(temp))) return 'temp';
    return HOME_CACHE.test(spelled.slice(home.length)) ? 'cache' : 'home';
  }
  return world.tempRoots.some(inTemp) ? 'temp' : machineZone(spelled);
}

const PACKAGE_CACHE = /^\/var\/(?:cache|lib\/apt\/lists)(?:\/|$)|\/\.cache\//;
const SAFE_ANYWHERE = /\/(?:node_modules|__pycache__|\.pytest_cache|coverage)(?:\/|$)|\.py[co]$/;

/** On another machine only the name speaks. A server's `dist` or `logs` may be its only copy. */
export function distantZone(path: Value, place: 'remote' | 'container'): Zone {
  if (PACKAGE_CACHE.test(path) || SAFE_ANYWHERE.test(path)) return 'cache';
  const zone = machineZone(path);
  return zone === 'other' && place === 'container' && outputPrefix(path, '') ? 'cache' : zone;
}
