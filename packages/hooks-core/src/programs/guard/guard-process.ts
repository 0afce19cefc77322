import { Unknown, type Value } from '../../effects/value.ts';
import type { Invocation } from '../program.ts';

/** Left by a command that printed the daemon's process id. */
export const GUARD_PID_NOTE = 'guard-pid';

/** A project that merely lives in a folder named after Checkrein is not the guard. */
export const namesGuard = (pattern: Value): boolean =>
  /\.checkrein\b|(?:^|[\s|(^*])checkrein(?![\w/])/i.test(pattern.replace(/[[\]]/g, ''));

/** Filtering a list of processes for the guard's name finds its process id. */
export function noteGuardSearch(run: Invocation, input: Value, pattern: Value): void {
  if (input.includes(Unknown.manyProcesses) && namesGuard(pattern)) run.notes.add(GUARD_PID_NOTE);
}

export function isGuardPid(run: Invocation, pid: Value): boolean {
  if (run.site.place !== 'local' || !/^\d+$/.test(pid)) return false;
  const daemon = run.world.readText(`${run.world.stateFolder}/daemon.json`) ?? '';
  return /"pid":\s*(\d+)/.exec(daemon)?.[1] === pid;
}
