import { afterAll, expect, it } from 'vitest';
import { Machine } from './harness/machine.ts';

const machine = new Machine();
afterAll(() => machine.close());

it('pushes a policy file to the workspace, shows its history and rolls it back', async () => {
  const text = '\uFEFF# Deploys go through CI.\r\nDenylist:\r\n  - make deploy*\r\n';
  machine.write('team.yaml', text);
  machine.write('typo.yaml', 'mode: enforce\ndenylst: x\n');
  const check = async () => (await machine.cli('check', 'make deploy')).status;

  expect((await machine.cli('policy', 'diff', 'team.yaml')).stdout).toContain('+  - make deploy*\n');
  expect((await machine.cli('policy', 'push', 'team.yaml')).stderr).toContain('Add --yes');
  expect((await machine.cli('policy', 'push', 'typo.yaml', '--yes')).stderr).toMatch(/typo\.yaml:2: .*denylist/);
  expect(await check()).toBe(0);

  const pushed = await machine.cli('policy', 'push', 'team.yaml', '--yes', '--note', 'freeze \x1b[2J');
  expect(pushed.stdout).toContain('Version 1 is in force.');
  expect(await check()).toBe(77);
  expect(JSON.parse((await machine.cli('policy', 'show', '--json')).stdout).policy.text).toBe(text);
  const { stdout: history } = await machine.cli('policy', 'history');
  expect(history).toContain('freeze');
  expect(history).not.toContain('\x1b');

  expect((await machine.cli('policy', 'rollback', '0', '--yes')).stdout).toContain('Version 2 is in force.');
  expect(await check()).toBe(0);
});
