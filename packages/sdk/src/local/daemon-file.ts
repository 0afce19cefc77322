import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { StateLayout } from './layout.ts';

/** How to reach the daemon, and how the last one was started. The file outlives the process. */
export interface DaemonFile {
  protocol: number;
  pid: number;
  socket: string;
  /** The HTTP address, when the daemon serves one. */
  url: string | null;
  /** The member key of this machine's agents. It cannot approve. */
  key: string;
  start: { argv: string[]; env: Record<string, string | undefined> };
}

export function readDaemonFile(layout: StateLayout): DaemonFile | undefined {
  try {
    return JSON.parse(readFileSync(layout.daemonFile, 'utf8'));
  } catch {
    return undefined;
  }
}

export function writeDaemonFile(layout: StateLayout, file: DaemonFile): void {
  const draft = `${layout.daemonFile}.new`;
  writeFileSync(draft, `${JSON.stringify(file, null, 2)}\n`, { mode: 0o600 });
  renameSync(draft, layout.daemonFile);
}
