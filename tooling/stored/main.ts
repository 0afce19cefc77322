// Saves a small data folder of the present storage version, and what it holds. Its keys are made for it and guard nothing.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { STORAGE_VERSION } from '@checkrein/sdk/local';
import { CLI, Machine } from '../e2e/harness/machine.ts';
import { callDaemon } from '../e2e/harness/team.ts';
import { contentsOf, SESSION, savedFile } from './contents.ts';

const machine = new Machine();

async function run(args: string[], input?: string): Promise<void> {
  const { status, stderr } = await machine.run([process.execPath, CLI, ...args], { input });
  assert.equal(status, 0, stderr);
}

try {
  machine.write(
    '~/.checkrein/policy.yaml',
    'ledger: { keepDays: 36500 }\nundo: { keepDays: 3650 }\ndenylist: [shred]\n',
  );
  await run(['daemon', 'start']);
  for (const command of ['ls', 'shred notes', 'git stash clear']) await callDaemon(machine, command);
  await callDaemon(machine, 'rm -rf src', { session_id: SESSION });
  machine.write('team.yaml', '# 部署\ndenylist: make deploy*\n');
  await run(['policy', 'push', 'team.yaml', '--yes']);
  const asked = (await machine.ledger()).find(({ decision }) => decision === 'ask');
  await run(['approve', String(asked?.id), '--always', 'exact']);
  await run(['vault', 'set', 'TOKEN'], crypto.randomUUID());
  await run(['people', 'add', 'approver', '--groups', 'on-call']);
  await run(['halt', '--agent', 'codex']);
  writeFileSync(savedFile(STORAGE_VERSION, 'json'), `${JSON.stringify(await contentsOf(machine), null, 2)}\n`);
  await run(['daemon', 'stop']);
  // A backup is the folder without what belongs to running processes.
  const backup = machine.path('~/saved');
  await run(['backup', backup]);
  execFileSync('tar', ['-czf', savedFile(STORAGE_VERSION, 'tar.gz'), '--exclude=backup.json', '-C', backup, '.']);
} finally {
  await machine.close();
}
