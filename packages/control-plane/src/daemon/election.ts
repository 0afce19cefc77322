import { statOf } from '@checkrein/sdk/world';
import { DatabaseSync } from '@photostructure/sqlite';

const SQLITE_BUSY = 5;

export interface Lock {
  /** False once the lock file is deleted or replaced, as another daemon can then be elected. */
  isHeld(): boolean;
  release(): void;
}

/** Takes the lock that makes this process the daemon. The system frees it however the process ends. */
export function standForElection(path: string): Lock | undefined {
  const database = new DatabaseSync(path);
  try {
    database.exec('PRAGMA journal_mode = OFF; BEGIN IMMEDIATE');
  } catch (error) {
    database.close();
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return undefined;
    throw error;
  }
  const inode = statOf(path)?.ino;
  return { isHeld: () => statOf(path)?.ino === inode, release: () => database.close() };
}
