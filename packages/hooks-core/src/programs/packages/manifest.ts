import { isLiteral, type Value } from '../../effects/value.ts';
import { parentFolder } from '../../paths/posix-path.ts';
import type { Invocation } from '../program.ts';

/** What analysis needs of a `package.json`. */
export interface Manifest {
  folder: string;
  name: string | undefined;
  scripts: ReadonlyMap<string, Value>;
  /** Folder patterns, such as `packages/*`. */
  workspaces: readonly string[];
  registry: string | undefined;
}

export const field = (value: unknown, key: string): unknown =>
  value instanceof Object ? Reflect.get(value, key) : undefined;
export const isText = (value: unknown) => typeof value === 'string';

export function parseManifest(text: string): unknown {
  try {
    return JSON.parse(text.trimStart());
  } catch {
    // The package manager refuses such a file too, so none of its scripts runs.
    return undefined;
  }
}

function manifestIn(run: Invocation, folder: string): Manifest | undefined {
  const text = run.peek(`${folder}/package.json`);
  if (text === undefined) return undefined;
  const json = parseManifest(text);
  const scripts = Object.entries(field(json, 'scripts') ?? {}).filter((entry): entry is [string, string] =>
    isText(entry[1]),
  );
  const workspaces = field(field(json, 'workspaces'), 'packages') ?? field(json, 'workspaces');
  return {
    folder,
    name: [field(json, 'name')].find(isText),
    scripts: new Map(scripts),
    workspaces: Array.isArray(workspaces) ? workspaces.filter(isText) : [],
    registry: [field(field(json, 'publishConfig'), 'registry')].find(isText),
  };
}

export function nearestManifest(run: Invocation, start: Value = run.cwd): Manifest | undefined {
  if (!start.startsWith('/') || !isLiteral(start)) return undefined;
  for (let folder = start; folder !== '/'; folder = parentFolder(folder)) {
    const manifest = manifestIn(run, folder);
    if (manifest) return manifest;
  }
  return undefined;
}

/** The packages of the workspace whose root is `root`. */
export function workspaceMembers(run: Invocation, root: Manifest): Manifest[] {
  const listed = run.peek(`${root.folder}/pnpm-workspace.yaml`)?.matchAll(/^ *- *["']?([\w./*@-]+)/gm) ?? [];
  const patterns = [...root.workspaces, ...Array.from(listed, (match) => match[1] ?? '')];
  return patterns
    .flatMap((pattern) => {
      const base = run.from(root.folder).locate(pattern.replace(/\/?\*.*/, '') || '.').path;
      return pattern.includes('*') ? (run.world.list(base) ?? []).map((name) => `${base}/${name}`) : [base];
    })
    .flatMap((folder) => {
      run.spend(1);
      return manifestIn(run, folder) ?? [];
    });
}
