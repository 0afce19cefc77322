import { join } from 'node:path';
import type { StateLayout } from './layout.ts';
import type { HookMode } from './protocol.ts';

export interface HookTarget {
  /** A host id such as `claude-code`. */
  host: string;
  mode: HookMode;
}

/** Stands for the home of whoever runs a managed hook. */
export const ACCOUNT_HOME = '-';

/** The command that runs the pinned Node client. A host and a mode follow it. */
export const hookClientCommand = (layout: StateLayout, node: string): string[] => [
  node,
  join(layout.runtime, 'hook-client.js'),
  layout.home,
];
