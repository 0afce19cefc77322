import { existsSync, readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StateLayout } from '@checkrein/sdk/local';
import { isRootOnly } from './root-only.ts';
import { isManaged } from './store.ts';

/** Package managers keep these links working when they replace Node, whose real path holds its version. */
const LASTING_LINKS = [
  '/opt/homebrew/bin/node',
  '/usr/local/bin/node',
  '/home/linuxbrew/.linuxbrew/bin/node',
  '/run/current-system/sw/bin/node',
];

export const nodeCopyPath = (store: StateLayout): string => join(store.folder, 'node');

/** The Node that hooks start. Managed hooks get a copy of one that a user could change or could not reach. */
export function nodeFor(store: StateLayout): string {
  const links = LASTING_LINKS.filter((link) => existsSync(link) && realpathSync(link) === process.execPath);
  const usable = [...links, process.execPath].find((path) => !isManaged(store) || isRootOnly(path));
  return usable ?? nodeCopyPath(store);
}

export function copyNode(to: string): void {
  if (to === process.execPath) return;
  const draft = `${to}.new`;
  writeFileSync(draft, readFileSync(process.execPath), { mode: 0o755 });
  renameSync(draft, to);
}
