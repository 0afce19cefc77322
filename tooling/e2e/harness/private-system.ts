// A mount namespace in which /etc, /opt and /usr/local/bin are temp folders, so that no test touches the real ones.
import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Machine } from './machine.ts';
import type { Argv, Outcome, RunOptions } from './process.ts';

export const CAN_MOUNT = process.getuid?.() === 0 && spawnSync('unshare', ['--mount', 'true']).status === 0;

const USER_IDS = { root: 0, ada: 4201, ben: 4202 };
const ENTER = `set -e; for folder in etc opt usr/local/bin; do mount --bind "$0/$folder" "/$folder"; done; exec "$@"`;

export class PrivateSystem {
  /** A Node that only root can reach, as with a version manager in root's home. */
  readonly rootsNode: string;
  readonly #root: string;

  constructor(private readonly machine: Machine) {
    this.#root = dirname(machine.home);
    chmodSync(this.#root, 0o755);
    for (const folder of ['etc', 'opt', 'usr/local/bin']) mkdirSync(this.path(folder), { recursive: true });
    const accounts = Object.entries(USER_IDS).map(([name, id]) => {
      const home = this.path(`home/${name}`);
      mkdirSync(home, { recursive: true });
      chmodSync(home, 0o700);
      chownSync(home, id, id);
      return `${name}:x:${id}:${id}::${home}:/bin/sh\n`;
    });
    writeFileSync(this.path('etc/passwd'), accounts.join(''));
    this.rootsNode = this.path('home/root/node');
    copyFileSync(process.execPath, this.rootsNode);
  }

  /** Where a path of this system lies, seen from outside. */
  path(path: string): string {
    return join(this.#root, path);
  }

  run(user: keyof typeof USER_IDS, argv: Argv, options: Partial<RunOptions> = {}): Promise<Outcome> {
    const [id, home] = [USER_IDS[user], this.path(`home/${user}`)];
    const asUser = ['setpriv', `--reuid=${id}`, `--regid=${id}`, '--clear-groups'];
    const env = { HOME: home, PATH: '/usr/local/bin:/usr/bin:/bin', ...options.env };
    const inside = ['--mount', '--propagation', 'private', 'sh', '-c', ENTER, this.#root];
    return this.machine.run(['unshare', ...inside, ...asUser, ...argv], { cwd: home, ...options, env });
  }
}
