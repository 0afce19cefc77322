import { isWithin } from '@checkrein/hooks-core';
import { realPath } from '../world/disk.ts';
import { findWorkTree } from '../world/work-tree.ts';

/** What is fixed at a session's first event, because the agent chooses every later folder. */
export interface Session {
  /** A hash of the host's own id. */
  id: string;
  startFolder: string;
  /** Absent when the session started in home or above it, or on another machine. */
  projectRoot?: string;
}

/** The git top level, or else the folder itself, but never home or a folder above it. `home` is a real path. */
export function projectRootOf(folder: string, home: string): string | undefined {
  const real = realPath(folder);
  return [findWorkTree(real)?.root, real].find((root) => root !== undefined && !isWithin(home, root));
}
