import { appendFileSync, copyFileSync, existsSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { callHook, CLAUDE_SETTINGS as SETTINGS, shellPayload } from './harness/claude-hook.ts';
import { doctor } from './harness/doctor.ts';
import { CLI } from './harness/machine.ts';
import { release } from './harness/runtime-copy.ts';
import { testMachine } from './harness/test-machine.ts';

const LOCK = '~/.checkrein/install.lock.json';
const COMMAND = '~/.checkrein/bin/checkrein';
const OTHER_HOOK = { matcher: 'Bash', hooks: [{ type: 'command', command: 'other-tool' }] };

const versionsIn = (machine) => readdirSync(machine.path('~/.checkrein/runtimes')).map((name) => name.split('-')[0]);

function editSettings(machine, edit) {
  const settings = JSON.parse(machine.read(SETTINGS));
  edit(settings);
  machine.write(SETTINGS, JSON.stringify(settings, null, 2));
}

describe('upgrading', () => {
  it('answers and records every call while it upgrades twice and rolls back', async () => {
    const machine = testMachine();
    const [first, second, third] = ['1.0.0', '2.0.0', '3.0.0'].map((version) => release(machine, version));
    await first.activate();
    let isUpgrading = true;
    const agent = async (command) => {
      const answers = [];
      while (isUpgrading) answers.push((await callHook(machine, shellPayload(machine, command))).answer);
      return answers;
    };
    const agents = Promise.all([agent('git status'), agent('git push --force')]);
    const outcomes = [await second.activate(), await third.activate()];
    outcomes.push(await machine.run([machine.path(COMMAND), 'activate', '--rollback', '--yes']));
    isUpgrading = false;
    const [harmless, risky] = await agents;

    expect(outcomes).toMatchObject([{ status: 0 }, { status: 0 }, { status: 0 }]);
    expect([new Set(harmless), new Set(risky)]).toEqual([new Set(['pass']), new Set(['ask'])]);
    const recorded = (await machine.ledger()).filter((entry) => !String(entry.session).includes('self-test'));
    expect(recorded).toHaveLength(harmless.length + risky.length);
    expect(versionsIn(machine)).toEqual(['2.0.0', '3.0.0']);
    expect(await doctor(machine)).toMatchObject({ status: 0, version: '2.0.0', previous: '3.0.0' });
    const { script } = JSON.parse((await machine.cli('daemon', 'status', '--json')).stdout);
    expect(script).toContain('runtimes/2.0.0-');
  });

  it('never puts a runtime in use whose daemon cannot start', async () => {
    const machine = testMachine();
    await machine.activate();
    const before = [machine.read(LOCK), await machine.daemonPid()];
    const broken = release(machine, '2.0.0');
    rmSync(join(broken.folder, 'daemon/entry.js'));
    expect(await broken.activate()).toMatchObject({ status: 1, stderr: expect.stringContaining('does not start') });
    expect([machine.read(LOCK), await machine.daemonPid()]).toEqual(before);
    expect(versionsIn(machine)).toHaveLength(1);
  });

  it('takes the runtime, the daemon and the configs back when the self-test fails', async () => {
    const machine = testMachine();
    await machine.activate();
    const state = () => [
      machine.read(LOCK),
      machine.read(SETTINGS),
      realpathSync(machine.path('~/.checkrein/runtime')),
    ];
    const before = state();
    const broken = release(machine, '2.0.0');
    writeFileSync(join(broken.folder, 'hook-client.js'), '');
    machine.env.PATH = ''; // no Perl, so the emptied client becomes the hook
    expect((await broken.activate()).stderr).toMatch(/self-test.*\nEvery change was taken back/);
    expect(state()).toEqual(before);
    expect(await doctor(machine, '--self-test')).toMatchObject({ status: 0, hook: 'relay', daemon: 'running' });
  });

  it('refuses to roll back to nothing, or to a runtime that was changed', async () => {
    const machine = testMachine();
    await machine.activate();
    expect((await machine.cli('activate', '--rollback', '--yes')).stderr).toContain('no previous runtime');
    const old = realpathSync(machine.path('~/.checkrein/runtime'));
    await release(machine, '2.0.0').activate();
    appendFileSync(join(old, 'daemon.js'), '\n');
    expect((await machine.cli('activate', '--rollback', '--yes')).stderr).toContain('has been changed');
  });
});

describe('doctor --fix', () => {
  it("mends removed and reordered hooks, and leaves other tools' hooks and settings alone", async () => {
    const machine = testMachine();
    await machine.activate();
    editSettings(machine, ({ hooks }) => hooks.PreToolUse.unshift(OTHER_HOOK));
    const reordered = [expect.stringContaining('reordered')];
    expect(await doctor(machine)).toMatchObject({ status: 1, hosts: [{ problems: reordered }] });
    expect(await doctor(machine, '--fix')).toMatchObject({ status: 0 });

    editSettings(machine, ({ hooks }) => hooks.PreToolUse.pop());
    machine.write('~/.checkrein/relay.pl', '');
    machine.write('.claude/settings.json', '{ "disableAllHooks": true }');
    expect(await doctor(machine, '--fix', '--self-test')).toMatchObject({
      status: 1,
      problems: [],
      hosts: [{ configured: true, working: true, problems: [expect.stringContaining('disableAllHooks')] }],
    });
    expect(JSON.parse(machine.read(SETTINGS)).hooks.PreToolUse[0]).toEqual(OTHER_HOOK);
  });

  it('restores a changed runtime only from a copy with the recorded hashes', async () => {
    const machine = testMachine();
    await machine.activate();
    const lock = machine.read(LOCK);
    appendFileSync(machine.path('~/.checkrein/runtime/daemon.js'), '\n');
    const pinned = (...args) => machine.run([machine.path(COMMAND), ...args]);
    for (const cli of [pinned, release(machine, '2.0.0').cli]) {
      expect(await cli('doctor', '--fix')).toMatchObject({ status: 1, stdout: expect.stringContaining('fresh copy') });
    }
    rmSync(machine.path(LOCK));
    expect((await pinned('activate', '--yes')).stderr).toContain('fresh copy');

    machine.write(LOCK, lock);
    expect(await doctor(machine, '--fix')).toMatchObject({ status: 0, previous: null });
    expect(machine.read('~/.checkrein/runtime/daemon.js')).toBe(machine.read(CLI.replace('main.js', 'daemon.js')));
  });

  it('follows a Node that has moved', async () => {
    const machine = testMachine();
    const node = machine.path('~/old-node');
    copyFileSync(process.execPath, node);
    await machine.run([node, CLI, 'activate', '--host', 'claude-code', '--yes']);
    await machine.cli('daemon', 'stop');
    rmSync(node);
    expect((await callHook(machine, shellPayload(machine, 'ls'))).answer).toBe('deny');
    expect(await doctor(machine)).toMatchObject({ status: 1, problems: [expect.stringContaining('old-node is gone')] });
    expect(await machine.run([machine.path(COMMAND), 'doctor', '--fix'])).toMatchObject({ status: 0 });
    await machine.cli('daemon', 'stop');
    expect((await callHook(machine, shellPayload(machine, 'ls'))).answer).toBe('pass');
  });

  it('activates nothing by itself', async () => {
    const machine = testMachine();
    machine.write(SETTINGS, '{}');
    expect(await doctor(machine, '--fix')).toMatchObject({ status: 1 });
    expect([machine.read(SETTINGS), existsSync(machine.path('~/.checkrein'))]).toEqual(['{}', false]);
  });
});
