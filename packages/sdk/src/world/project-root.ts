import { isWithin } from '@checkrein/hooks-core';
import { realPath } from './disk.ts';
import { findWorkTree } from './work-tree.ts';

/** The git top level, or else the folder itself, but never home or a folder above it. `home` is a real path. */
export function projectRootOf(folder: string, home: string): string | undefined {
  const real = realPath(folder);
  return [findWorkTree(real)?.root, real].find((root) => root !== undefined && !isWithin(home, root));
}

/** Agents may not write in the state folder, and a temp folder does not outlast a restart. */
export const COPIES_FOLDER = '.local/share/checkrein/copies';

/** The isolated copy that holds `folder`. It is the project of the sub-agent that works there. */
export function copyAround(folder: string, home: string): string | undefined {
  const store = `${home}/${COPIES_FOLDER}/`;
  const inside = folder.startsWith(store) && /^[\da-f]+\/work\/(?!\.\.?(?:\/|$))[^/]+/.exec(folder.slice(store.length));
  return inside ? store + inside[0] : undefined;
}
