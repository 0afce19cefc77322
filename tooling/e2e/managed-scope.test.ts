import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOSTS } from '@checkrein/install';
import { describe, expect, it, onTestFinished } from 'vitest';
import { answerOf, shellPayload } from './harness/claude-hook.ts';
import { CLI } from './harness/machine.ts';
import { CAN_MOUNT, PrivateSystem } from './harness/private-system.ts';
import { release } from './harness/runtime-copy.ts';
import { testMachine } from './harness/test-machine.ts';

const SETTINGS = 'etc/claude-code/managed-settings.d/checkrein.json';
const MANAGED = ['--scope', 'managed', '--yes'];

describe.skipIf(!CAN_MOUNT)('managed scope, which needs root and a mount namespace', () => {
  it('guards every user from files that none of them can change, through an upgrade, until it is removed', async () => {
    const machine = testMachine();
    const system = new PrivateSystem(machine);
    const daemonOf = (user) => JSON.parse(readFileSync(system.path(`home/${user}/.checkrein/daemon.json`), 'utf8'));
    onTestFinished(async () => {
      for (const user of ['root', 'ada', 'ben']) {
        await machine.run([process.execPath, CLI, 'daemon', 'stop'], { env: { HOME: system.path(`home/${user}`) } });
      }
    });
    const asRoot = (cli, ...args) =>
      system.run('root', ['sh', '-c', 'umask 077; exec "$@"', 'sh', system.rootsNode, cli, ...args]);
    const activation = await asRoot(CLI, 'activate', ...MANAGED, '--json');
    expect(activation).toMatchObject({ status: 0, stderr: '' });
    const managed = HOSTS.filter((host) => !('lacking' in host.managed));
    expect(JSON.parse(activation.stdout).hosts).toMatchObject(managed.map(({ id }) => ({ id, working: true })));

    const [hook] = JSON.parse(readFileSync(system.path(SETTINGS), 'utf8')).hooks.PreToolUse[0].hooks;
    const answer = async (user, command) => {
      const input = shellPayload(machine, command, { cwd: system.path(`home/${user}`) });
      // A project may set HOME for its hooks, which must not move the policy or the ledger.
      return answerOf(await system.run(user, [hook.command, ...hook.args], { input, env: { HOME: machine.project } }));
    };
    for (const user of ['ada', 'ben']) {
      expect([await answer(user, `echo ${user}`), await answer(user, 'sudo ls')]).toEqual(['pass', 'deny']);
      const { stdout } = await system.run(user, ['checkrein', 'log', '--json']);
      expect(stdout.match(/echo (?:ada|ben)/g).every((found) => found === `echo ${user}`)).toBe(true);
    }
    expect((await system.run('ada', ['checkrein', 'doctor', '--self-test'])).stdout).toContain('hosts is guarded');
    const find = ['find', '/opt', '/etc', '/usr/local/bin', '-writable', '-o', '!', '-readable'];
    expect(await system.run('ada', find)).toMatchObject({ status: 0, stdout: '' });
    expect(daemonOf('ada').start.argv[0]).toBe('/opt/checkrein/node');
    for (const command of ['activate', 'uninstall']) {
      expect((await system.run('ada', ['checkrein', command, ...MANAGED])).stderr).toContain('sudo');
    }

    chmodSync(system.path('opt/checkrein/relay.pl'), 0o666);
    expect((await system.run('ben', ['checkrein', 'doctor'])).stdout).toContain('writable by root alone');
    chmodSync(system.path('opt/checkrein/relay.pl'), 0o644);

    const upgrade = await asRoot(join(release(machine, '2.0.0').folder, 'main.js'), 'activate', ...MANAGED);
    expect(upgrade).toMatchObject({ status: 0 });
    const scriptAfterCall = async () => [await answer('ada', 'ls'), daemonOf('ada').start.argv.join(' ')];
    await expect
      .poll(scriptAfterCall, { timeout: 20_000 })
      .toEqual(['pass', expect.stringContaining('runtimes/2.0.0')]);

    expect(await asRoot(CLI, 'uninstall', ...MANAGED)).toMatchObject({ status: 0 });
    expect(['etc', 'opt', 'usr/local/bin'].flatMap((folder) => readdirSync(system.path(folder)))).toEqual(['passwd']);
    const socket = system.path('home/ben/.checkrein/daemon.sock');
    await expect.poll(() => existsSync(socket), { timeout: 20_000 }).toBe(false);
  });
});
