import { readFileSync } from 'node:fs';
import { allProcesses } from '@checkrein/sdk/world';

/** The variable by which a process that has left its parent is still known, on Linux. */
export const TREE_MARK = 'CHECKREIN_RUN';

function isMarked(pid: number, mark: string): boolean {
  try {
    return readFileSync(`/proc/${pid}/environ`, 'latin1').includes(`${TREE_MARK}=${mark}\0`);
  } catch {
    return false;
  }
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended, or is another user's.
  }
}

/** Each process is stopped before its children are looked for, so that none can start more meanwhile. */
export function killTree(root: number, mark: string): void {
  const tree = new Set<number>();
  for (let found = [root]; found.length > 0; ) {
    for (const pid of found) {
      tree.add(pid);
      signal(pid, 'SIGSTOP');
    }
    found = allProcesses().flatMap(({ pid, parent }) =>
      !tree.has(pid) && (tree.has(parent) || isMarked(pid, mark)) ? [pid] : [],
    );
  }
  for (const pid of tree) signal(pid, 'SIGKILL');
}
