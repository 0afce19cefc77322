import { spawn } from 'node:child_process';
import { join } from 'node:path';
import type { Context } from '../context.ts';

/**
 * Leaves a shell reading from a pipe, which the system closes however this process dies. The action then becomes
 * `unknown` at once. A heartbeat would be slower, and would take a suspended runner for a dead one.
 * Returns the function that calls the watch off.
 */
export function watchOver(actionId: string, { runtime, env }: Context): () => void {
  const report = [process.execPath, join(runtime, 'runner-lost.js'), actionId];
  const watchdog = spawn('/bin/sh', ['-c', 'read -r _ || exec "$@"', 'checkrein-watchdog', ...report], {
    env,
    stdio: ['pipe', 'ignore', 'ignore'],
    // In a session of its own it outlives a signal to the whole process group.
    detached: true,
  });
  // Without it, the action still becomes unknown when its time is up.
  for (const emitter of [watchdog, watchdog.stdin]) emitter.on('error', () => {});
  watchdog.unref();
  return () => watchdog.stdin.end('\n');
}
