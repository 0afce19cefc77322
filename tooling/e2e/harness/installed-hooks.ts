import { HOSTS } from '@checkrein/install';
import type { Machine } from './machine.ts';
import type { Argv } from './process.ts';

/** For each of the hosts, the command with which it starts our hook, its payload and its reading of a reply. */
export function installedHooks({ home, project, env }: Machine, ids: string[]) {
  return HOSTS.filter(({ id }) => ids.includes(id)).map((host) => {
    const folder = host.configFolder({ home, cwd: project, env, runtime: '' });
    const argv = host.installedCommand({ scope: 'user', folder, userFolder: folder });
    if (!argv) throw new Error(`No hook is installed for ${host.name}`);
    const payload = (command: string, session: string) =>
      JSON.stringify(host.shellPayload({ command, session, cwd: project }));
    return { id: host.id, name: host.name, argv: argv as Argv, payload, outcome: host.outcome };
  });
}
