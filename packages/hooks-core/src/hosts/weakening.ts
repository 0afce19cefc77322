import type { GuardSettings } from './host.ts';

/** How a change to a settings file would weaken the guard, as a clause, or nothing if it is harmless. */
export function weakening(before: GuardSettings | undefined, after: GuardSettings): string | undefined {
  const added = after.switches.find((clause) => !before?.switches.includes(clause));
  if (added) return added;
  const lost = before?.entries.find(
    ({ event, form }) => !after.entries.some((entry) => entry.event === event && entry.form === form),
  );
  return lost && (after.fault ?? `Checkrein's ${lost.event} hook is removed or altered`);
}
