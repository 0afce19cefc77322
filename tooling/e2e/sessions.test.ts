// The session guards behind the installed hook, through a killed daemon, and from the command.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { callHook, shellPayload } from './harness/claude-hook.ts';
import { testMachine } from './harness/test-machine.ts';

it('keeps a spent budget through a kill, reports it, and goes on once it is extended', async () => {
  const machine = testMachine();
  await machine.activate();
  machine.write('~/.checkrein/policy.yaml', 'budget:\n  session: { tokens: 100 }\n');
  const response = { message: { id: 'one', usage: { input_tokens: 100, output_tokens: 20 } } };
  machine.write('~/transcript.jsonl', `${JSON.stringify(response)}\n`);
  const call = async (command = 'ls') =>
    (await callHook(machine, shellPayload(machine, command, { session_id: 'night' }))).answer;
  expect(await call()).toBe('deny');

  const line = 'session night: 120 of 100 tokens';
  for (let tries = 0; tries < 50 && !(await machine.cli('report')).stdout.includes(line); tries++) await sleep(100);
  expect((await machine.cli('report')).stdout).toContain(line);
  process.kill(await machine.daemonPid(), 'SIGKILL');
  machine.write('~/transcript.jsonl', '');
  expect(await call()).toBe('deny');
  expect((await machine.cli('budget')).stdout).toContain('(spent)');

  expect((await machine.cli('budget', 'extend', '--cost', 'five')).status).not.toBe(0);
  expect((await machine.cli('budget', 'extend')).stdout).toContain('120 of 220 tokens');
  expect([await call(), await call('checkrein budget'), await call('checkrein budget extend')]).toEqual([
    'pass',
    'pass',
    'deny',
  ]);
});
