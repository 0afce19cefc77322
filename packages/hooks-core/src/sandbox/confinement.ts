import type { Policy, SandboxLists } from '../decision/policy.ts';
import { isOutputName } from '../paths/outputs.ts';
import { baseName, isWithin, resolvePath } from '../paths/posix-path.ts';
import { roleOf } from '../paths/roles.ts';
import { localZone } from '../paths/zones.ts';
import { pathPattern } from '../policy/patterns/path-pattern.ts';
import type { World } from '../world/world.ts';
import { needsOf } from './agents.ts';

export interface Surroundings {
  world: World;
  /** The only project to write in: the first of the world's, or a copy of it. */
  project: string;
  /** The folder that holds its git history, which for a worktree lies outside it. */
  gitFolder?: string;
  program: string;
  env: Record<string, string | undefined>;
  /** The addresses of the project's git remotes. */
  remotes: readonly string[];
  /** What is in a folder. A link is no folder. */
  entries(folder: string): readonly { name: string; isFolder: boolean; isLink: boolean }[];
}

/** Paths are absolute and hold no wildcard. Whatever is not listed can be read, and not written. */
export interface Confinement {
  writable: string[];
  readOnly: string[];
  unreadable: string[];
  domains: string[];
  deniedDomains: string[];
}

const REGISTRIES = `registry.npmjs.org registry.yarnpkg.com pypi.org files.pythonhosted.org crates.io index.crates.io
  static.crates.io proxy.golang.org sum.golang.org rubygems.org index.rubygems.org repo.maven.apache.org repo1.maven.org
  api.nuget.org`.split(/\s+/);

/** As deep as the table of roles goes below home, and below the system's folders. */
const DEPTH = { home: 4, system: 3 };

const hostIn = (url = '') =>
  /^\w+:\/\/(?:[^/]*@)?([^/?#]+)|^(?:[^/:]*@)?([^/:]+\.[^/:]+):/.exec(url)?.slice(1).join('');

const isIn = (folders: readonly string[], path: string) => folders.some((folder) => isWithin(path, folder));

/** Every layer tightens. Only a trusted one loosens. */
function listsOf(policy: Policy): SandboxLists {
  const all = (key: keyof SandboxLists, loosens = false) =>
    policy.flatMap(({ sandbox, trusted }) => (trusted || !loosens ? (sandbox?.[key] ?? []) : []));
  return {
    writable: all('writable', true),
    readable: all('readable', true),
    domains: all('domains', true),
    readOnly: all('readOnly'),
    unreadable: all('unreadable'),
    deniedDomains: all('deniedDomains'),
  };
}

/** Sorts what is on the disk by the same roles and zones that calls are judged by. */
export function confine(policy: Policy, surroundings: Surroundings): Confinement {
  const { world, project, gitFolder, program, env, remotes, entries } = surroundings;
  const { home, stateFolder } = world;
  const lists = listsOf(policy);
  const agent = needsOf(program);
  const absolute = (path: string) =>
    world.realPath(
      resolvePath(
        project,
        path.replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/|$)/, () => home),
      ),
    );
  const moved = env[agent.folderVariable ?? ''];
  const ownFolders = agent.folders.map((folder, at) => absolute((at === 0 && moved) || `~/${folder}`));
  const named = (patterns: readonly string[]) => {
    const compiled = patterns.map(pathPattern);
    return (path: string) => compiled.some((pattern) => pattern.covers(path, world));
  };
  const [isReadable, isUnreadable, isReadOnly] = [
    named(lists.readable),
    named(lists.unreadable),
    named(lists.readOnly),
  ];
  const holdsReadable = (folder: string) => lists.readable.some((path) => isWithin(absolute(path), folder));
  const writable = [project, ...(gitFolder ? [gitFolder] : []), ...ownFolders, ...lists.writable.map(absolute)];
  const readOnly: string[] = [];
  const unreadable = new Set([stateFolder]);

  function isSecret(path: string, role: ReturnType<typeof roleOf>): boolean {
    if (role !== 'credentials' && role !== 'env-file') return false;
    if (isReadable(path) || isIn(ownFolders, path)) return false;
    // Loading the project's own `.env` is everyday work, and what git tracks can be read from git.
    return !isWithin(path, project) || (role === 'credentials' && !world.repository(path)?.tracks(path));
  }

  function visit(path: string, isFolder: boolean, depth: number): void {
    const own = ownFolders.findIndex((folder) => isWithin(path, folder));
    // An agent's folder has its roles wherever it was moved to.
    const usual = own < 0 ? path : `${home}/${agent.folders[own]}${path.slice(ownFolders[own]?.length)}`;
    const role = roleOf(usual, home, stateFolder);
    const leadsOn = isFolder && (holdsReadable(path) || writable.some((folder) => isWithin(folder, path)));
    if (role === 'guard-state') return;
    if (isUnreadable(path) || (isSecret(path, role) && !leadsOn)) return void unreadable.add(path);
    const isSetting = role === 'host-config' || role === 'start-up' || role === 'guard-policy';
    const isGuarded = isReadOnly(path) || (isSetting && !leadsOn && isIn(writable, path) && !writable.includes(path));
    if (isGuarded && !isIn(readOnly, path)) readOnly.push(path);
    if (!isFolder) return;
    const isCache = localZone(path, world) === 'cache' && !isGuarded && !isIn(writable, path);
    if (isCache && world.realPath(path) === path) writable.push(path);
    const isBulk = path.endsWith('/.git/objects') || (isOutputName(baseName(path)) && path !== `${home}/.cache`);
    if (depth === 0 || (isBulk && !leadsOn && !isIn(starts, path))) return;
    for (const entry of entries(path)) {
      const inner = `${path}/${entry.name}`;
      // People link folders such as `~/.config` to their dotfiles. Only a bounded search can follow links.
      const isLinkedFolder = entry.isLink && depth < Infinity && world.kind(inner) === 'directory';
      visit(inner, entry.isFolder || isLinkedFolder, depth - 1);
    }
  }

  // A pattern is searched for below its part without wildcards, however deep.
  const starts = [...lists.unreadable, ...lists.readOnly]
    .filter((pattern) => pattern.includes('/') && !/^\/?[^/]*[*?[{]/.test(pattern))
    .map((pattern) => absolute(pattern.replace(/\/[^/]*[*?[{].*/, '')));
  const search = (path: string, depth: number) => {
    const kind = world.kind(path);
    if (kind !== 'missing') visit(path, kind === 'directory', depth);
  };
  for (const folder of [...new Set([...world.projectRoots, project, ...starts])]) search(folder, Infinity);
  for (const folder of [home, ...ownFolders]) search(folder, DEPTH.home);
  for (const folder of ['/etc', '/run/secrets']) search(world.realPath(folder), DEPTH.system);

  const gitSettings = gitFolder ? [`${gitFolder}/hooks`, `${gitFolder}/config`] : [];
  const pointer = world.kind(`${project}/.git`) === 'file' ? [`${project}/.git`] : [];
  const hosts = [env[agent.urlVariable ?? ''], ...remotes].flatMap((url) => hostIn(url) ?? []);
  return {
    writable,
    readOnly: [...new Set([...readOnly, ...gitSettings, ...pointer])],
    unreadable: [...unreadable],
    domains: [...new Set([...REGISTRIES, ...agent.domains, ...hosts, ...lists.domains])],
    deniedDomains: [...lists.deniedDomains],
  };
}
