import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLI } from './harness/machine.ts';
import { testMachine } from './harness/test-machine.ts';

it('gives a program a secret, masks it, and outlasts a rotation and the loss of the key', async () => {
  const machine = testMachine();
  const secret = randomBytes(40).toString('base64');
  const set = (...words) => machine.run([process.execPath, CLI, 'vault', 'set', ...words], { input: secret });
  const run = (label, script) => machine.cli('run', '--secret', `V=${label}`, '--', 'sh', '-c', script);
  await set('npm', '--use', 'env');
  await set('kept');
  const binary = await machine.run([process.execPath, CLI, 'vault', 'set', 'raw'], { input: Buffer.of(0xc3, 0x28) });
  expect(binary).toMatchObject({ status: 1, stderr: expect.stringContaining('not UTF-8') });

  const shown = await run(
    'npm',
    'printf %.9s "$V"; sleep 0.1; echo "${V#?????????}"; printf %s "$V" | base64 >/dev/stderr; exit 3',
  );
  expect(shown).toMatchObject({ status: 3, stdout: '[REDACTED:vault]\n', stderr: '[REDACTED:vault]\n' });
  expect(await run('kept', 'echo ran')).toMatchObject({
    status: 125,
    stdout: '',
    stderr: expect.stringContaining('--use env'),
  });

  expect((await machine.cli('vault', 'rotate')).stdout).toContain('The new master key');
  expect((await machine.cli('vault', 'backup', 'keys.txt')).stdout).toContain('Saved 2 master keys');
  expect((await machine.cli('vault', 'backup', 'keys.txt')).status).toBe(1);
  rmSync(machine.path('~/.checkrein/vault.key'));
  expect((await run('npm', 'true')).stderr).toContain('lacks the master key');
  await machine.cli('vault', 'restore', 'keys.txt');
  expect((await run('npm', 'echo ${#V}')).stdout).toBe(`${secret.length}\n`);

  const folder = machine.path('~/.checkrein');
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.filter(({ name }) => readFileSync(join(folder, name)).includes(secret))).toEqual([]);
}, 60_000);
