// What `activate` installs for these hosts, run as each host would run it.

import { existsSync, rmSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { installedHook } from './harness/claude-hook.ts';
import { approve, holdFor } from './harness/guarded-run.ts';
import { installedHooks } from './harness/installed-hooks.ts';
import type { Machine } from './harness/machine.ts';
import { testMachine } from './harness/test-machine.ts';

const IDS = ['copilot', 'opencode', 'cursor', 'cline', 'openclaw'];
const PLUGIN = '~/.config/opencode/plugins/checkrein.js';

async function activated(ids: string[], machine = testMachine()) {
  const hosts = ids.flatMap((id) => ['--host', id]);
  expect(await machine.cli('activate', ...hosts, '--offline', '--yes')).toMatchObject({ status: 0 });
  return machine;
}

function hookOf(machine: Machine, id: string) {
  const [{ argv, outcome, ...hook }] = installedHooks(machine, [id]);
  const payload = (command) => hook.payload(command, 'one');
  async function send(input: string, program = argv) {
    const { status, stdout, stderr } = await machine.run(program, { input });
    return outcome({ exitCode: status, stdout, stderr });
  }
  return { payload, send, shell: (command) => send(payload(command)) };
}

const onEach = (machine: Machine, command: unknown) => Promise.all(IDS.map((id) => hookOf(machine, id).shell(command)));

describe('every hook and plugin', () => {
  it('starts the daemon, and stops a call that it cannot read or cannot get judged', async () => {
    const machine = await activated(IDS);
    await machine.cli('daemon', 'stop');
    expect(await onEach(machine, 'ls')).toEqual(IDS.map(() => 'runs'));
    expect(await onEach(machine, 7)).toEqual(IDS.map(() => 'stopped'));

    const pid = await machine.daemonPid();
    process.kill(pid, 'SIGSTOP');
    const whileFrozen = await onEach(machine, 'ls').finally(() => process.kill(pid, 'SIGCONT'));
    expect(whileFrozen).toEqual(IDS.map(() => 'stopped'));

    await machine.cli('daemon', 'stop');
    for (const path of ['runtime', 'relay.pl']) {
      rmSync(machine.path(`~/.checkrein/${path}`), { recursive: true });
      expect(await onEach(machine, 'ls'), `without ${path}`).toEqual(IDS.map(() => 'stopped'));
    }
  });
});

it("holds a Cursor call once when Claude Code's hook runs beside its own", async () => {
  const machine = await activated(['cursor', 'claude-code']);
  const { payload, send } = hookOf(machine, 'cursor');
  const bothHooks = (input) => Promise.all([send(input), send(input, installedHook(machine))]);
  holdFor(machine, 60);
  const [held] = await Promise.all([bothHooks(payload('git stash clear')), approve(machine, 'stash')]);
  holdFor(machine, 0);
  expect([held, await bothHooks(payload('git stash clear'))]).toEqual([
    ['runs', 'runs'],
    ['stopped', 'stopped'],
  ]);
  const calls = (await machine.ledger()).filter(({ kind, input }) => kind === 'call' && input === 'git stash clear');
  expect(calls).toMatchObject([{ agent: 'cursor' }, { agent: 'cursor' }]);
});

it("leaves a user's own Cline hook alone, and says what that costs", async () => {
  const machine = testMachine();
  const own = '~/Documents/Cline/Hooks/PreToolUse';
  machine.write(own, '#!/bin/sh\necho {}\n');
  await machine.cli('activate', '--host', 'cline', '--offline', '--yes');
  expect(statSync(machine.path(`${own}.sh`)).mode & 0o100).not.toBe(0);
  expect(await hookOf(machine, 'cline').shell('sudo ls')).toBe('stopped');
  expect(await machine.cli('doctor')).toMatchObject({ status: 1, stdout: expect.stringContaining('your own hook') });
  await machine.cli('uninstall', '--yes');
  expect([machine.read(own), existsSync(machine.path(`${own}.sh`))]).toEqual(['#!/bin/sh\necho {}\n', false]);
});

it('finds and repairs a damaged plugin', async () => {
  const machine = await activated(['opencode']);
  machine.write(PLUGIN, machine.read(PLUGIN).slice(0, -20));
  expect(await hookOf(machine, 'opencode').shell('ls')).toBe('failed');
  expect(await machine.cli('doctor')).toMatchObject({ status: 1, stdout: expect.stringContaining('checkrein.js') });
  await machine.cli('doctor', '--fix');
  expect(await machine.cli('doctor', '--self-test')).toMatchObject({ status: 0 });
});

it('reports the settings that switch a guard off', async () => {
  const machine = await activated(['copilot', 'opencode', 'openclaw']);
  const switches = {
    '.github/copilot/settings.json': '\uFEFF// ours\r\n{ "disableAllHooks": true }',
    '~/.openclaw/openclaw.json': "{ plugins: { deny: ['checkrein',] } } // JSON5",
    'opencode.jsonc': '{ "plugins": ["-check*",] }',
  };
  for (const [path, text] of Object.entries(switches)) machine.write(path, text);
  const { status, stdout } = await machine.cli('doctor');
  expect(status).toBe(1);
  for (const path of Object.keys(switches)) expect(stdout).toContain(machine.path(path));
});
