import { expect, it } from 'vitest';
import { startModel } from '../../packages/control-plane/test/model.ts';
import { callHook, shellPayload } from './harness/claude-hook.ts';
import { CLI } from './harness/machine.ts';
import { testMachine } from './harness/test-machine.ts';

const ASKED = 'git stash clear';
const ANTHROPIC_API_KEY = 'reviewer-key-for-tests';

it('is set up by one command, answers an installed hook, and is turned off', async () => {
  const machine = testMachine();
  const model = await startModel('anthropic', 'allow', 'allow', 'hang');
  await machine.activate();
  const set = [
    'reviewer',
    'set',
    'anthropic',
    '--url',
    model.url,
    '--model',
    'small',
    '--key-env',
    'ANTHROPIC_API_KEY',
    '--timeout',
    '25',
  ];
  const done = await machine.run([process.execPath, CLI, ...set], { env: { ANTHROPIC_API_KEY } });
  expect(done).toMatchObject({ status: 0, stdout: expect.stringContaining('It answered') });

  machine.write('~/transcript.jsonl', JSON.stringify({ type: 'user', message: { content: 'Clear the stash.' } }));
  const call = async (command = ASKED) =>
    (await callHook(machine, shellPayload(machine, command, { transcript_path: machine.path('~/transcript.jsonl') })))
      .answer;
  expect(await call()).toBe('pass');
  const [{ id }] = await machine.ledger();
  expect((await machine.cli('why', id)).stdout).toContain('The reviewer allowed this: Because.');
  expect(await call('checkrein reviewer off')).toBe('deny');

  await machine.cli(...set.slice(0, 7), '--secret', 'CHECKREIN_REVIEWER_KEY', '--timeout', '0.2');
  expect(await call()).toBe('ask');
  const why = await machine.run([process.execPath, CLI, 'why'], { env: { LANG: 'zh_CN.UTF-8' } });
  expect(why.stdout).toMatch(/丢弃贮藏的改动.*took too long/s);

  expect((await machine.cli('reviewer', 'off')).stdout).toContain('No reviewer is set');
  expect((await machine.cli('vault', 'list')).stdout).toContain('empty');
});

it.each([
  [[], 'y', true],
  [[], 'n', false],
  [['--yes'], 'y', false],
  [['--offline'], 'y', false],
])('activate %j, answered with %s, sets up the provider: %s', async (flags, answer, isSet) => {
  const machine = testMachine();
  const model = await startModel('anthropic', 'allow');
  await machine.cli('activate', '--host', 'claude-code', '--yes', ...flags.filter((flag) => flag === '--offline'));
  // It passes the pipe off as a terminal.
  const terminal = ['--import', 'data:text/javascript,process.stdin.isTTY=true'];
  await machine.run([process.execPath, ...terminal, CLI, 'activate', '--host', 'claude-code', ...flags], {
    env: { ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL: model.url },
    input: `${answer}\n`,
  });
  expect(JSON.parse((await machine.cli('reviewer', '--json')).stdout).reviewer !== null).toBe(isSet);
  expect(model.requests).toHaveLength(Number(isSet));
});

it('explains a command in the language of the policy', async () => {
  const machine = testMachine();
  machine.write('~/.checkrein/policy.yaml', 'language: zh\n');
  expect((await machine.cli('check', 'npm i zod && git push -f')).stdout).toContain('npm：安装软件包：zod。');
});
