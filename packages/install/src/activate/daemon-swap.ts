import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { daemonStatus, type StateLayout, startDaemon, stopDaemon } from '@checkrein/sdk/local';
import { linkedRuntime } from '../pin/runtime.ts';
import { scratchLayout } from '../pin/scratch.ts';
import type { Site } from '../site.ts';

const ATTEMPTS = 5;

/** Starts a runtime's daemon in an empty home, so that one that cannot start is never put in use. */
export async function tryDaemon(folder: string, { env }: Site): Promise<void> {
  const layout = scratchLayout();
  try {
    await startDaemon(layout, { script: join(folder, 'daemon.js'), env });
  } catch (cause) {
    throw new Error("The new runtime's daemon does not start on this machine.", { cause });
  } finally {
    await stopDaemon(layout);
    rmSync(layout.home, { recursive: true, force: true });
  }
}

/**
 * Leaves the daemon of the linked runtime running, or none if there is no link.
 * A hook that finds no daemon meanwhile starts one itself and waits for it.
 */
export async function swapDaemon(layout: StateLayout, { env }: Site): Promise<void> {
  const folder = linkedRuntime(layout);
  if (!folder) return void (await stopDaemon(layout));
  const script = join(folder, 'daemon.js');
  // A hook that began before the link changed can start the old daemon once more.
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const status = await daemonStatus(layout);
    if (status.state !== 'running' || status.script !== script) await stopDaemon(layout);
    if ((await startDaemon(layout, { script, env })).script === script) return;
  }
  throw new Error('Another copy of Checkrein keeps starting its own daemon.');
}
