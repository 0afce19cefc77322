import { isOutputIfIgnored, isOutputName } from '../paths/outputs.ts';
import { baseName, isWithin, parentFolder, withoutTrailingSlash } from '../paths/posix-path.ts';
import type { World } from '../world/world.ts';

const TOOL_OWNED = /^(?:node_modules|__pycache__|\.(?:venv|tox|next|nuxt|turbo|gradle|(?:pytest|mypy|ruff)_cache))$/;

/** A folder that only a tool writes to. Names such as `build` and `logs` are also given to source folders. */
export const isToolOwned = (name: string): boolean => TOOL_OWNED.test(name);

/** Whether something of this name is output, given that git ignores it. */
export const isIgnoredOutput = (name: string): boolean => isOutputName(name) || isOutputIfIgnored(name);

/** Whether `path` is named as output, yet may hold work, as a new `build` folder that git does not ignore may. */
export function isDoubtfulOutput(path: string, world: World): boolean {
  const root = world.projectRoots.find((folder) => isWithin(path, folder));
  if (root === undefined || world.kind(path) === 'missing') return false;
  const named: string[] = [];
  for (let part = path; part.length > root.length; part = parentFolder(part))
    if (isOutputName(baseName(part))) named.unshift(part);
  return named.length > 0 && !named.some((part) => isDisposable(part, world));
}

/** Whether a snapshot of a folder may leave out this part of it. In doubt it may not. */
export function isDisposable(path: string, world: World): boolean {
  const name = baseName(path);
  if (!isIgnoredOutput(name) || path.includes('/.git/')) return false;
  const repository = world.repository(parentFolder(path));
  if (isToolOwned(name)) return !repository || repository.tracks(path) === false;
  return repository?.unsaved(path)?.ignored.some((entry) => withoutTrailingSlash(entry) === path) ?? false;
}
