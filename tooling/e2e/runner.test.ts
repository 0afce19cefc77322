import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { startApi } from '../../packages/control-plane/test/api.ts';
import { ACTION_ID, approverOn, effectOn, effectsOn, HOLDING_POLICY, startRunner } from './harness/governed.ts';
import { CLI, Machine, UNSAVED } from './harness/machine.ts';

// Nothing is activated here: the first run starts the daemon.
const machine = new Machine();
beforeAll(() => machine.write('.checkrein.yaml', HOLDING_POLICY));
afterAll(() => machine.close());

const run = (argv: string[], options = {}) =>
  machine.run([process.execPath, CLI, 'run', '--no-wait', '--', ...argv], options);
const latest = async () => (await approverOn(machine).actions.list({ limit: 1 })).actions[0];

async function ask(argv: string[]) {
  const { status, stderr } = await run(argv);
  expect(status, stderr).toBe(75);
  return ACTION_ID.exec(stderr)[0];
}

it('passes arguments as they are, with no shell, and adds nothing to the output', async () => {
  const words = ['$(touch x)', '*', '', "it's; é\n", '--help', '--no-wait', '--'];
  const outcome = await run(['printf', '[%s]', ...words]);
  expect(outcome).toEqual({ status: 0, stdout: words.map((word) => `[${word}]`).join(''), stderr: '' });
  expect(await latest()).toMatchObject({ agent_id: 'runner', status: 'completed', cwd: machine.project });
});

it('passes standard input through', async () => {
  expect((await run(['wc', '-c'], { input: Buffer.alloc(1e6) })).stdout.trim()).toBe('1000000');
});

it.each([
  [['sh', '-c', 'exit 3'], 3, 'Exited with 3'],
  [['node', '-e', 'process.abort()'], 134, 'Ended by SIGABRT'],
  [['./README.md'], 126, './README.md: cannot be executed (EACCES)'],
  [['no-such-program'], 127, 'no-such-program: command not found'],
])('ends %j with %i', async (argv, status, error_message) => {
  expect(await run(argv)).toMatchObject({ status });
  expect(await latest()).toMatchObject({ status: 'failed', error_message });
});

it.each([[[]], [['--']], [['--no-such-option', '--', 'ls']]])('refuses the command line %j', async (words) => {
  expect(await machine.cli('run', ...words)).toMatchObject({ status: 2, stdout: '' });
});

it.each(['SIGTERM', 'SIGINT', 'SIGHUP'] as const)('hands %s to the child, which decides how to end', async (signal) => {
  const script = `process.on('${signal}', () => process.exit(9)); console.log('ready'); setTimeout(() => {}, 30000)`;
  const runner = startRunner(machine, ['node', '-e', script]);
  await runner.printed(/ready/);
  runner.child.kill(signal);
  expect(await runner.status).toBe(9);
});

it('exits 77 on a denial, and holds what would lose unsaved work', async () => {
  expect(await run(['sudo', '-n', 'true'])).toMatchObject({ status: 77, stdout: '' });
  await ask(['git', 'reset', '--hard']);
  expect(machine.read(UNSAVED.path)).toBe(UNSAVED.text);
});

it('passes one rerun after approval, and only for that command, folder and agent', async () => {
  const argv = effectOn(machine.path('held-once'));
  const id = await ask(argv);
  expect(await ask(argv)).toBe(id);
  await approverOn(machine).approvals.answer(id, { decision: 'allow' });
  await ask([...argv, 'more']);
  expect((await run(argv, { cwd: machine.path('src') })).status).toBe(75);
  expect((await run(argv, { env: { CHECKREIN_AGENT_ID: 'other' } })).status).toBe(75);
  const reruns = await Promise.all([run(argv), run(argv), run(argv)]);
  expect(reruns.filter(({ status }) => status === 0)).toHaveLength(1);
  expect(await ask(argv)).not.toBe(id);
  expect(effectsOn(machine, 'held-once')).toBe(1);
});

it('waits, and shows the feedback of a denial', async () => {
  const runner = startRunner(machine, effectOn('held-denied'));
  await approverOn(machine).approvals.answer(await runner.printed(ACTION_ID), {
    decision: 'deny',
    reasoning: 'Not today',
  });
  expect(await runner.status).toBe(77);
  await runner.printed(/Not today/);
  expect(effectsOn(machine, 'held-denied')).toBe(0);
});

it('gives a rerun the denial and its feedback', async () => {
  const argv = effectOn('held-rerun-denied');
  await approverOn(machine).approvals.answer(await ask(argv), { decision: 'deny', reasoning: 'Ask on Monday' });
  expect(await run(argv)).toMatchObject({ status: 77, stderr: expect.stringContaining('Ask on Monday') });
});

it.each(['waiting', 'rerun'])('runs the edited command in place of the original when %s', async (mode) => {
  const [asked, edited] = [`held-${mode}`, `edited-${mode}`];
  const runner = mode === 'waiting' ? startRunner(machine, effectOn(asked)) : undefined;
  const id = await (runner?.printed(ACTION_ID) ?? ask(effectOn(asked)));
  await approverOn(machine).approvals.answer(id, { decision: 'allow', act: { kind: 'argv', argv: effectOn(edited) } });
  expect(await (runner?.status ?? run(effectOn(asked)).then(({ status }) => status))).toBe(0);
  expect([effectsOn(machine, asked), effectsOn(machine, edited)]).toEqual([0, 1]);
});

it('leaves unknown when it is killed mid-command', async () => {
  const runner = startRunner(machine, ['sh', '-c', 'echo started; read line']);
  await runner.printed(/started/);
  runner.child.kill('SIGKILL');
  const unknown = { status: 'unknown', outcome_status: 'lost_confirmation' };
  await vi.waitFor(async () => expect(await latest()).toMatchObject(unknown), { timeout: 20_000, interval: 200 });
});

it('uses a server by URL and key, and keeps every credential from the child', async () => {
  const api = await startApi();
  onTestFinished(api.close);
  const { key } = api.member;
  const env = {
    CHECKREIN_URL: api.url,
    CHECKREIN_API_KEY: key,
    CHECKREIN_ADMIN_KEY: 'bin',
    COPY: `x ${key}`,
    MINE: 'kept',
  };
  const { stdout } = await run(['node', '-p', 'Object.keys(process.env).sort().join()'], { env });
  expect(stdout.trim()).toBe('CHECKREIN_RUN,CHECKREIN_URL,HOME,LANG,MINE,PATH');
  expect((await api.member.get('/api/actions')).body.actions).toMatchObject([{ status: 'completed' }]);

  const refused = await run(effectOn('unguarded'), { env: { ...env, CHECKREIN_API_KEY: 'wrong' } });
  expect([refused.status, effectsOn(machine, 'unguarded')]).toEqual([125, 0]);
});
