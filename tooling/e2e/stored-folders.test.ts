import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { STORAGE_VERSION } from '@checkrein/sdk/local';
import { expect, it } from 'vitest';
import { contentsOf, savedFile } from '../stored/contents.ts';
import { callDaemon } from './harness/team.ts';
import { testMachine } from './harness/test-machine.ts';

const VERSIONS = Array.from({ length: STORAGE_VERSION }, (_, at) => at + 1);

it.each(VERSIONS)('opens a data folder of storage version %i whole, and goes on with it', async (version) => {
  const machine = testMachine();
  const folder = machine.path('~/.checkrein');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  execFileSync('tar', ['-xzf', savedFile(version, 'tar.gz'), '--no-same-owner', '-C', folder]);
  await machine.cli('daemon', 'start');

  const { log, ...rest } = JSON.parse(readFileSync(savedFile(version, 'json'), 'utf8'));
  const contents = await contentsOf(machine);
  expect(contents).toMatchObject(rest);
  expect(contents.log.slice(-log.length)).toMatchObject(log);
  expect((await callDaemon(machine, 'shred more')).answer).toBe('deny');
  expect(machine.read('~/.checkrein/halts.json')).toContain('codex');
  for (const command of ['vault rotate', 'ledger verify'])
    expect(await machine.cli(...command.split(' ')), command).toMatchObject({ status: 0 });
});
