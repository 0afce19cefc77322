import { isOutputName } from '@checkrein/hooks-core';
import { findWorkTree } from '../world/work-tree.ts';
import { git } from './git.ts';

/** Dependencies and caches hold the path of the folder in which they were made, so they would break in another. */
export const isBoundToItsPlace = (name: string): boolean =>
  /^(?:node_modules|\.?venv|\.tox|\.nox|__pycache__|\.[\w.-]*cache|\.next|\.turbo|\.gradle|CMakeFiles|CMakeCache\.txt)$/.test(
    name,
  );

/** The files and folders of a tree that builds make again: those that have such a name and that git ignores. */
export function outputTest(root: string): (path: string, name: string) => boolean {
  const listing = findWorkTree(root) && git(root, ['ls-files', '-zoi', '--exclude-standard', '--directory']);
  if (!listing?.ok) return (_, name) => isBoundToItsPlace(name);
  const ignored = new Set(listing.output.split('\0').map((path) => path.replace(/\/$/, '')));
  return (path, name) => isOutputName(name) && ignored.has(path);
}
