import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

const WRITE_BY_OTHERS = 0o022;
const ENTER_BY_OTHERS = 0o001;
const READ_BY_OTHERS = 0o004;

/** Whether every user can use a path and only root can change it. A path that is not there counts as its folder. */
export function isRootOnly(path: string): boolean {
  if (!existsSync(path)) return isRootOnly(dirname(path));
  const stats = statSync(path);
  const usable = stats.mode & (stats.isDirectory() ? ENTER_BY_OTHERS : READ_BY_OTHERS);
  if (stats.uid !== 0 || stats.mode & WRITE_BY_OTHERS || !usable) return false;
  const folders = new Set([dirname(path), dirname(realpathSync(path))]);
  return [...folders].every((folder) => folder === path || isRootOnly(folder));
}

export function assertRoot(): void {
  if (process.getuid?.() === 0) return;
  throw new Error('Only root can change the managed scope, on Linux or macOS. Run the same command with sudo.');
}
