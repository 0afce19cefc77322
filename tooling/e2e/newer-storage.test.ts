import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { STORAGE_VERSION } from '@checkrein/sdk/local';
import { afterAll, expect, it } from 'vitest';
import { callHook, shellPayload } from './harness/claude-hook.ts';
import { Machine } from './harness/machine.ts';

const machine = new Machine();
afterAll(() => machine.close());

const stampsIn = (folder: string) =>
  readdirSync(folder, { recursive: true }).map((name) => {
    const { size, mtimeMs } = statSync(join(folder, name));
    return [name, size, mtimeMs];
  });

it("refuses a newer release's state folder, and leaves it untouched", async () => {
  await machine.activate();
  await machine.cli('daemon', 'stop');
  expect(machine.read('~/.checkrein/storage-version')).toBe(`${STORAGE_VERSION}\n`);
  machine.write('~/.checkrein/storage-version', `${STORAGE_VERSION + 1}\r\n`);
  const before = stampsIn(machine.path('~/.checkrein'));

  const hook = await callHook(machine, shellPayload(machine, 'ls'));
  expect([hook.answer, hook.stderr]).toEqual(['deny', expect.stringContaining('Upgrade Checkrein')]);
  for (const command of ['log', 'daemon start', 'halt', 'undo --list', 'serve', 'activate --yes', 'uninstall --yes']) {
    const { status, stderr } = await machine.cli(...command.split(' '));
    expect([command, status, stderr]).toEqual([command, 1, expect.stringContaining('written by a newer Checkrein')]);
  }
  expect((await machine.cli('--version')).status).toBe(0);
  expect(stampsIn(machine.path('~/.checkrein'))).toEqual(before);
});
