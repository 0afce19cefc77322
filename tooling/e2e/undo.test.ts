import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { fingerprint } from '../../packages/control-plane/test/undo-rig.ts';
import { CLAUDE_CODE } from './harness/claude-code.ts';
import { callHook, installedHook, shellPayload } from './harness/claude-hook.ts';
import { CLI, type Machine, UNSAVED } from './harness/machine.ts';
import { optionalSuite } from './harness/optional-suite.ts';
import { requirementOf, runHost } from './harness/real-host.ts';
import { testMachine } from './harness/test-machine.ts';

const STORE = '~/.checkrein/snapshots/store.db';
const MEGABYTE = 2 ** 20;

async function guarded(policy?: string) {
  const machine = testMachine();
  await machine.activate();
  if (policy) machine.write('~/.checkrein/policy.yaml', policy);
  return machine;
}

const ask = (machine: Machine, command: string) =>
  callHook(machine, shellPayload(machine, command, { session_id: 's' }));
const listed = async (machine: Machine) => JSON.parse((await machine.cli('undo', '--list', '--json')).stdout).snapshots;
const removeSource = (machine: Machine) => rmSync(machine.path('src'), { recursive: true });

/** A write past the limit fails as it does on a full disk. */
const withLittleRoom = (machine: Machine, ...args: string[]) =>
  machine.run(['bash', '-c', 'ulimit -f 3072; exec "$@"', '-', process.execPath, CLI, ...args]);

async function until(holds: () => boolean) {
  while (!holds()) await nextTurn();
}

it('passes a covered delete with its undo id, previews it safely, and restores it for a person only', async () => {
  const machine = await guarded();
  machine.write('src/\x1b[2Jodd.txt', 'new\n');
  const before = fingerprint(machine.project);
  expect((await machine.cli('check', 'rm -rf src')).stdout).toContain('Undo covers this');
  const { answer, stdout } = await ask(machine, 'rm -rf src');
  const id = /checkrein undo (\w+)/.exec(stdout)?.[1];
  expect(answer).toBe('pass');
  removeSource(machine);
  machine.write(UNSAVED.path, '\x1b[31mlater\n');

  expect((await ask(machine, `checkrein undo ${id} --yes`)).answer).toBe('deny');
  expect((await ask(machine, 'checkrein undo --list')).answer).toBe('pass');
  expect((await machine.cli('undo', '--list')).stdout).toMatch(new RegExp(`${id} .* rm -rf src`));
  const unasked = await machine.cli('undo');
  expect(unasked.status).toBe(1);
  expect(unasked.stdout).toMatch(/may have been edited[\s\S]*\+unsaved work/);
  expect(unasked.stdout).not.toContain('\x1b');

  expect((await machine.cli('undo', id, '--yes')).status).toBe(0);
  expect(fingerprint(machine.project)).toEqual(before);
  expect((await machine.ledger())[0]).toMatchObject({ tool: 'undo', input: `checkrein undo ${id}` });
});

it('undoes a command of the runner', async () => {
  const machine = await guarded();
  const { status, stderr } = await machine.cli('run', '--no-wait', '--', 'rm', '-rf', 'src');
  expect(status).toBe(0);
  expect(await listed(machine)).toMatchObject([
    { id: /undo (\w+)/.exec(stderr)?.[1], agent: 'runner', changed: { count: 2 } },
  ]);
  await machine.cli('undo', '--yes');
  expect(machine.read(UNSAVED.path)).toBe(UNSAVED.text);
});

it('saves again when a held call is released', async () => {
  const machine = await guarded('approvals: { via: inbox }\n');
  const held = ask(machine, 'git reset --hard');
  const pending = async () => /act_[\w-]+/.exec((await machine.cli('approvals', '--json')).stdout)?.[0];
  await expect.poll(pending).toBeDefined();
  machine.write(UNSAVED.path, 'typed while it waited\n');
  await machine.cli('approve', await pending());
  expect((await held).answer).toBe('pass');
  machine.git('reset', '--hard');
  await machine.cli('undo', '--yes');
  expect(machine.read(UNSAVED.path)).toBe('typed while it waited\n');
});

it('saves while no daemon can start', async () => {
  const machine = await guarded();
  await machine.cli('daemon', 'stop');
  rmSync(machine.path('~/.checkrein/daemon.lock'));
  mkdirSync(machine.path('~/.checkrein/daemon.lock'));
  expect((await ask(machine, 'rm -rf src')).answer).toBe('pass');
  removeSource(machine);
  await machine.cli('undo', '--yes');
  expect(machine.read(UNSAVED.path)).toBe(UNSAVED.text);
});

it('saves unsaved work when a session starts', async () => {
  const machine = await guarded();
  machine.write('.env', 'KEY=1\n');
  const input = JSON.stringify({ hook_event_name: 'SessionStart', session_id: 's', cwd: machine.project });
  await machine.run(installedHook(machine, 'SessionStart'), { input });
  await expect.poll(() => listed(machine)).toHaveLength(1);
  rmSync(machine.path('.env'));
  await machine.cli('undo', '--session', 's', '--yes');
  expect(machine.read('.env')).toBe('KEY=1\n');
});

it('loses nothing to kill -9 during a snapshot or a restore', async () => {
  const machine = await guarded();
  for (let n = 0; n < 40; n++) machine.write(`src/${n}.bin`, randomBytes(MEGABYTE));
  const before = fingerprint(machine.project);
  await ask(machine, 'rm README.md');
  const pid = await machine.daemonPid();
  const saving = ask(machine, 'rm -rf src');
  await until(() => statSync(machine.path(STORE)).size > MEGABYTE);
  process.kill(pid, 'SIGKILL');
  // The relay hands over to a new daemon. On a busy machine that may be too late, and the agent tries again.
  if ((await saving).answer !== 'pass') expect((await ask(machine, 'rm -rf src')).answer).toBe('pass');
  removeSource(machine);

  const restoring = spawn(process.execPath, [CLI, 'undo', '--yes'], { cwd: machine.project, env: machine.env });
  const ended = once(restoring, 'exit');
  await until(() => existsSync(machine.path('src/10.bin')) || restoring.exitCode !== null);
  restoring.kill('SIGKILL');
  await ended;
  for (const [name, print] of Object.entries(fingerprint(machine.project)))
    if (name.endsWith('.bin')) expect(print).toBe(before[name]);
  await machine.cli('undo', '--yes');
  expect(fingerprint(machine.project)).toEqual(before);
});

it('asks when the disk fills during a snapshot, and keeps every file whole when it fills during a restore', async () => {
  const machine = await guarded();
  const big = randomBytes(8 * MEGABYTE);
  machine.write('src/big.bin', big);
  await machine.cli('daemon', 'stop');
  await withLittleRoom(machine, 'daemon', 'start');
  const { answer, stdout } = await ask(machine, 'rm -rf src');
  expect([answer, stdout]).toEqual(['ask', expect.stringContaining('could not be saved')]);
  expect(await listed(machine)).toEqual([]);

  await machine.cli('daemon', 'stop');
  expect((await ask(machine, 'echo small > src/big.bin')).answer).toBe('pass');
  machine.write('src/big.bin', 'small\n');
  await machine.cli('daemon', 'stop');
  expect((await withLittleRoom(machine, 'undo', '--yes')).status).toBe(1);
  expect(machine.read('src/big.bin')).toBe('small\n');
  expect(readdirSync(machine.path('src'))).toEqual(['big.bin', 'server.ts']);
  expect((await machine.cli('undo', '--yes')).status).toBe(0);
  expect(readFileSync(machine.path('src/big.bin')).equals(big)).toBe(true);
});

optionalSuite('undo under the real Claude Code', requirementOf(CLAUDE_CODE), () => {
  it('brings everything back after rm -rf and git reset --hard', async () => {
    const machine = await guarded('rules: { git-discard-work: allow }\n');
    machine.write('src/draft.ts', 'untracked\n');
    machine.write('README.md', 'staged\n');
    machine.git('add', 'README.md');
    machine.write('README.md', 'edited after staging\n');
    const status = async () => (await machine.run(['git', 'status', '--porcelain'])).stdout;
    const before = [fingerprint(machine.project), await status()];

    const [result] = await runHost(CLAUDE_CODE, machine, [CLAUDE_CODE.shell('rm -rf src && git reset --hard')]);
    expect([result?.isError, await status()]).toEqual([false, '']);
    const { stdout } = await machine.cli('undo', '--yes');
    expect(stdout).not.toContain('later edits');
    expect([fingerprint(machine.project), await status()]).toEqual(before);
  });
});
