import { isWithin } from '../paths/posix-path.ts';
import { roleOf } from '../paths/roles.ts';

/** Whether a link in a skill would hand an agent the user's keys as one of the skill's files. */
export function leadsToSecrets(target: string, home: string): boolean {
  const role = roleOf(target, home, `${home}/.checkrein`);
  return role === 'credentials' || role === 'guard-state' || isWithin(home, target);
}
