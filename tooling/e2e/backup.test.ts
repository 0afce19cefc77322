import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { callHook, shellPayload } from './harness/claude-hook.ts';
import { CLI } from './harness/machine.ts';
import { testMachine } from './harness/test-machine.ts';

it('backs up a machine while hooks run, and restores it on another', async () => {
  const [old, fresh] = [testMachine(), testMachine()];
  await old.activate();
  await old.run([process.execPath, CLI, 'vault', 'set', 'TOKEN'], { input: crypto.randomUUID() });
  await callHook(old, shellPayload(old, 'echo before the backup'));
  const backup = old.path('~/saved');
  let isBusy = true;
  const load = (async () => {
    for (let n = 0; isBusy; n++) await callHook(old, shellPayload(old, `echo ${n}`));
  })();
  const made = await old.cli('backup', backup);
  isBusy = false;
  await load;
  expect(made).toMatchObject({ status: 0, stderr: '' });
  for (const verb of ['backup', 'restore']) expect((await old.cli('check', `checkrein ${verb} x`)).status).toBe(77);
  expect(existsSync(`${backup}/runtimes`)).toBe(false);
  expect((await old.cli('restore', backup)).stderr).toContain('is not an empty folder');
  expect((await fresh.cli('serve', 'restore', backup)).stderr).toContain('Use "checkrein restore"');

  expect(await fresh.cli('restore', backup)).toMatchObject({ status: 0 });
  await fresh.activate();
  await callHook(fresh, shellPayload(fresh, 'echo after'));
  expect(await fresh.cli('ledger', 'verify')).toMatchObject({ status: 0 });
  expect(JSON.stringify(await fresh.ledger())).toContain('echo after');
  expect((await fresh.cli('ledger', 'export')).stdout).toContain('echo before the backup');
  expect((await fresh.cli('vault', 'list')).stdout).toContain('TOKEN');
  expect(await fresh.cli('vault', 'rotate')).toMatchObject({ status: 0 });
});
