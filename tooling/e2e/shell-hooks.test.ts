// The hosts that hand their hook to a shell, and that block on exit code 2 with a reason on standard error.
import { rmSync, symlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import { installedHooks } from './harness/installed-hooks.ts';
import type { Machine } from './harness/machine.ts';
import { testMachine } from './harness/test-machine.ts';

const IDS = ['codex', 'gemini', 'qwen', 'windsurf'];

async function guardedMachine({ perl }: { perl: boolean }) {
  const machine = testMachine('Zoë  O Hara');
  const { PATH = '' } = machine.env;
  if (!perl) {
    machine.write('~/bin/.keep', '');
    symlinkSync('/bin/bash', machine.path('~/bin/bash'));
    machine.env.PATH = machine.path('~/bin');
  }
  const activation = await machine.cli('activate', ...IDS.flatMap((id) => ['--host', id]), '--offline', '--yes');
  expect(activation).toMatchObject({ status: 0 });
  machine.env.PATH = PATH;
  return machine;
}

async function expectBlocked(machine: Machine, ids = IDS, input?: string) {
  const calls = installedHooks(machine, ids).map(async ({ id, argv, payload }) => {
    const { status, stderr } = await machine.run(argv, { input: input ?? payload('ls', 'one') });
    expect({ id, status, stderr }).toEqual({ id, status: 2, stderr: expect.stringMatching(/\S/) });
  });
  await Promise.all(calls);
}

it('blocks a bad payload, a frozen daemon and a missing relay', async () => {
  const machine = await guardedMachine({ perl: true });
  for (const input of ['', '{"tool_name":', '{}']) await expectBlocked(machine, IDS, input);
  const pid = await machine.daemonPid();
  process.kill(pid, 'SIGSTOP');
  await expectBlocked(machine).finally(() => process.kill(pid, 'SIGCONT'));
  rmSync(machine.path('~/.checkrein/relay.pl'));
  await expectBlocked(machine);
});

it('blocks when the Node client is gone, which Node itself reports with exit code 1', async () => {
  const machine = await guardedMachine({ perl: false });
  rmSync(machine.path('~/.checkrein/runtime/hook-client.js'));
  // Codex blocks on every failure, by its `onFailure` setting.
  await expectBlocked(machine, IDS.slice(1));
});

it("takes the folder of Windsurf's hook for the project, with and without a running daemon", async () => {
  const machine = await guardedMachine({ perl: true });
  machine.write('~/.checkrein/policy.yaml', 'approvals: { holdSeconds: 0 }\n');
  machine.write('~/other/notes.md', 'text');
  const [{ argv }] = installedHooks(machine, ['windsurf']);
  const edit = async (trajectory_id: string, path: string) => {
    const tool_info = { file_path: machine.path(path), edits: [{ old_string: 'a', new_string: 'b' }] };
    const input = JSON.stringify({ agent_action_name: 'pre_write_code', trajectory_id, tool_info });
    return (await machine.run(argv, { input })).status;
  };
  expect([await edit('one', '~/other/notes.md'), await edit('one', 'README.md')]).toEqual([2, 0]);
  await machine.cli('daemon', 'stop');
  expect(await edit('two', 'README.md')).toBe(0);
});
