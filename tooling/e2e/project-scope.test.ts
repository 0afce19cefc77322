import { existsSync, rmSync } from 'node:fs';
import { HOSTS } from '@checkrein/install';
import { describe, expect, it } from 'vitest';
import { CLAUDE_CODE } from './harness/claude-code.ts';
import { doctor } from './harness/doctor.ts';
import { CLI, UNSAVED } from './harness/machine.ts';
import { optionalSuite } from './harness/optional-suite.ts';
import { requirementOf, runHost } from './harness/real-host.ts';
import { testMachine } from './harness/test-machine.ts';

const SETTINGS = '.claude/settings.json';
const WITH_PROJECT_SCOPE = HOSTS.filter((host) => !('lacking' in host.project));

async function activateProject(machine, hosts = ['claude-code']) {
  const flags = hosts.flatMap((id) => ['--host', id]);
  const outcome = await machine.cli('activate', '--scope', 'project', ...flags, '--yes', '--json');
  expect(outcome.stderr).not.toContain('checkrein:');
  return JSON.parse(outcome.stdout);
}

/** Runs the hook that `author` committed, as `user`. */
async function call(host, author, user, command) {
  const place = { scope: 'project', folder: host.project.folder(author.project), userFolder: user.home };
  const input = JSON.stringify(host.shellPayload({ command, session: 'one', cwd: user.project }));
  const { status, ...output } = await user.run(host.installedCommand(place), { input });
  return { ...output, outcome: host.outcome({ exitCode: status, ...output }) };
}

describe('project scope', () => {
  it('names no path of the machine, lets a teammate who never activated work, and denies once broken', async () => {
    const [author, teammate] = [testMachine(), testMachine('mate')];
    const { hosts, changes } = await activateProject(
      author,
      WITH_PROJECT_SCOPE.map(({ id }) => id),
    );
    expect(hosts).toMatchObject(WITH_PROJECT_SCOPE.map(({ id }) => ({ id, scope: 'project', working: true })));
    for (const { path } of changes.filter(({ path }) => path.startsWith(author.project))) {
      for (const local of [author.home, process.execPath, 'perl']) expect(author.read(path)).not.toContain(local);
    }

    // A state folder alone is no activation.
    for (const verb of ['start', 'stop']) await teammate.cli('daemon', verb);
    for (const host of WITH_PROJECT_SCOPE) {
      const { outcome, stdout, stderr } = await call(host, author, teammate, 'sudo ls');
      expect([host.id, outcome, stdout + stderr]).toEqual([host.id, 'runs', expect.stringContaining('activate')]);
    }

    await teammate.activate();
    const [claude] = WITH_PROJECT_SCOPE;
    expect(await call(claude, author, teammate, 'ls')).toEqual({ outcome: 'runs', stdout: '', stderr: '' });
    expect(await call(claude, author, teammate, 'sudo ls')).toMatchObject({ outcome: 'stopped' });

    await teammate.cli('daemon', 'stop'); // a plugin would still reach a running daemon
    for (const spoil of [
      () => teammate.write('~/.checkrein/relay.pl', ''),
      () => teammate.write('~/.checkrein/hook.sh', ''),
      () => rmSync(teammate.path('~/.checkrein/hook.sh')),
    ]) {
      spoil();
      for (const host of WITH_PROJECT_SCOPE) {
        expect([host.id, (await call(host, author, teammate, 'ls')).outcome]).toEqual([host.id, 'stopped']);
      }
    }
    await teammate.cli('uninstall', '--yes');
    expect(await call(claude, author, teammate, 'ls')).toMatchObject({ outcome: 'runs' });
  });

  it('leaves a project alone from outside it, and is removed apart from the user scope', async () => {
    const machine = testMachine();
    await activateProject(machine);
    const committed = machine.read(SETTINGS);
    rmSync(machine.path(SETTINGS));
    const argv = [process.execPath, CLI, 'activate', '--host', 'claude-code', '--yes'];
    expect(await machine.run(argv, { cwd: machine.home })).toMatchObject({ status: 0 });
    expect(existsSync(machine.path(SETTINGS))).toBe(false);

    expect(await doctor(machine, '--fix')).toMatchObject({ status: 0 });
    expect(machine.read(SETTINGS)).toBe(committed);
    await machine.cli('uninstall', '--scope', 'project', '--yes');
    expect(existsSync(machine.path('.claude'))).toBe(false);
    expect(await doctor(machine, '--self-test')).toMatchObject({ status: 0, hosts: [{ scope: 'user' }] });
  });

  it('refuses the home as a project, and a scope that does not exist', async () => {
    const machine = testMachine();
    const argv = [process.execPath, CLI, 'activate', '--scope', 'project', '--host', 'claude-code', '--yes'];
    expect((await machine.run(argv, { cwd: machine.home })).stderr).toContain('is not a project');
    expect((await machine.cli('activate', '--scope', 'team')).stderr).toContain('user, project, managed');
  });
});

optionalSuite('project scope under the real Claude Code', requirementOf(CLAUDE_CODE), () => {
  it('runs the calls of a teammate until they activate, and then records each once', async () => {
    const [author, teammate] = [testMachine(), testMachine('mate')];
    await activateProject(author);
    teammate.write(SETTINGS, author.read(SETTINGS));
    await runHost(CLAUDE_CODE, teammate, [CLAUDE_CODE.shell('echo ran > ran.txt')]);
    expect(teammate.read('ran.txt')).toBe('ran\n');

    await teammate.activate();
    await runHost(CLAUDE_CODE, teammate, [CLAUDE_CODE.shell('git reset --hard')]);
    expect(teammate.read(UNSAVED.path)).toBe(UNSAVED.text);
    expect((await teammate.ledger()).filter((entry) => JSON.stringify(entry).includes('reset --hard'))).toHaveLength(1);
  });
});
