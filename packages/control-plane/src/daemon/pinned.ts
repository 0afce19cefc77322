import { basename, dirname, join } from 'node:path';
import { statOf } from '@checkrein/sdk/world';

/** Whether a script belongs to a pinned runtime that was replaced or removed. The next hook starts the right daemon. */
export function isSuperseded(script: string): boolean {
  const runtimes = dirname(dirname(script));
  if (basename(runtimes) !== 'runtimes') return false;
  const inUse = statOf(join(dirname(runtimes), 'runtime', basename(script)));
  return !inUse || inUse.ino !== statOf(script)?.ino;
}
