import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ManagedScope } from './host.ts';

function repositoryRoot(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder));
}

/** The top of the repository that holds a folder, or else the folder itself. */
export const projectRoot = (cwd: string): string => repositoryRoot(cwd) ?? cwd;

export const systemFolder = (folders: ManagedScope): string =>
  process.platform === 'darwin' ? folders.darwin : folders.linux;
