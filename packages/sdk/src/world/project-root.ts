import { isWithin } from '@checkrein/hooks-core';
import { realPath } from './disk.ts';
import { findWorkTree } from './work-tree.ts';

/** The git top level, or else the folder itself, but never home or a folder above it. `home` is a real path. */
export function projectRootOf(folder: string, home: string): string | undefined {
  const real = realPath(folder);
  return [findWorkTree(real)?.root, real].find((root) => root !== undefined && !isWithin(home, root));
}
