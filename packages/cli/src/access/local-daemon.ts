import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type RunningDaemon, startDaemon, stateLayout } from '@checkrein/sdk/local';
import type { Context } from '../context.ts';

/** The user's daemon, started if none runs. */
export function localDaemon({ home, runtime, env }: Context): Promise<RunningDaemon> {
  const layout = stateLayout(home);
  // Hooks must be answered by the pinned runtime, whichever copy of the command is running.
  const pinned = join(layout.runtime, 'daemon.js');
  return startDaemon(layout, { script: existsSync(pinned) ? pinned : join(runtime, 'daemon.js'), env });
}
