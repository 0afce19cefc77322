import { existsSync, readFileSync, rmSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { answerOf, CLAUDE_SETTINGS, callHook, installedHook, shellPayload } from './harness/claude-hook.ts';
import { testMachine } from './harness/test-machine.ts';

const STATE = '~/.checkrein';
const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 50 });

async function guarded(homeName?: string) {
  const machine = testMachine(homeName);
  await machine.activate();
  const call = (command, fields?) => callHook(machine, shellPayload(machine, command, fields));
  return {
    machine,
    call,
    answer: async (command, fields?) => (await call(command, fields)).answer,
    event: (name, fields) =>
      machine.run(installedHook(machine, name), {
        input: shellPayload(machine, '', { hook_event_name: name, ...fields }),
      }),
    inputs: async () => (await machine.ledger()).map((entry) => entry.input),
    verifies: async () => expect(await machine.cli('ledger', 'verify')).toMatchObject({ status: 0 }),
  };
}

function isAlive(pid: number): boolean {
  try {
    // In a container, nothing may reap a process that has ended.
    if (process.platform === 'linux') return !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

describe('bad input', () => {
  it('is never passed in silence, and leaves the same small daemon running', async () => {
    const { machine, call, answer, verifies } = await guarded();
    const pid = await machine.daemonPid();
    const whole = shellPayload(machine, 'ls');
    const deep = '['.repeat(10_000) + ']'.repeat(10_000);
    const nested = shellPayload(machine, '', { tool_name: 'mcp__a__b', tool_input: { a: 'DEEP' } });
    for (const [input, cause] of [
      ['', 'empty'],
      [whole.slice(0, -20), 'cut short'],
      [deep, 'not a JSON object'],
      [whole.replace('"ls"', deep), 'not a string'],
      [nested.replace('"DEEP"', deep), 'cannot be checked: it is nested more than 200 levels'],
      [Buffer.from([0xff, 0xfe, 0]), 'not JSON'],
      [shellPayload(machine, 'x'.repeat(50e6)), 'larger than 8 MB'],
    ]) {
      expect(await callHook(machine, input)).toMatchObject({ answer: 'deny', stderr: expect.stringContaining(cause) });
    }
    for (const command of [
      `${'$('.repeat(10_000)}ls${')'.repeat(10_000)}`,
      `rm -rf ~/${'{a,b}'.repeat(60)}`,
      'ls; '.repeat(1e6),
    ]) {
      expect(await answer(command)).toMatch(/ask|deny/);
    }
    expect((await call('', { tool_name: 'Unknown', tool_input: { a: 1 } })).answer).toBe('pass');
    expect((await callHook(machine, `\uFEFF${whole}\r\n`)).answer).toBe('pass');

    const status = JSON.parse((await machine.cli('daemon', 'status', '--json')).stdout);
    expect(status.pid).toBe(pid);
    expect(status.residentBytes).toBeLessThan(120e6);
    await verifies();
  });

  it('never blocks an event that is no tool call', async () => {
    const { machine } = await guarded();
    const passive = installedHook(machine, 'SessionStart');
    const silence = { status: 0, stdout: '', stderr: '' };
    expect(await machine.run(passive, { input: '{' })).toEqual(silence);
    process.kill(await machine.daemonPid(), 'SIGSTOP');
    expect(await machine.run(passive, { input: '{}' })).toEqual(silence);
  });
});

describe('the daemon', () => {
  it('is started once by 16 hooks at a time, and loses no acknowledged entry to kill -9', async () => {
    const { machine, answer, inputs, verifies } = await guarded();
    await machine.cli('daemon', 'stop');
    const acknowledged = [];
    let running = true;
    const hooks = Array.from({ length: 16 }, async (_, hook) => {
      for (let n = 0; running; n++) {
        if ((await answer(`echo ${hook}-${n}`)) === 'pass') acknowledged.push(`echo ${hook}-${n}`);
      }
    });
    const progress = () => {
      const before = acknowledged.length;
      return eventually(() => expect(acknowledged.length).toBeGreaterThan(before + 60));
    };
    try {
      await progress();
      expect(machine.read(`${STATE}/daemon.log`).match(/started/g)).toHaveLength(2);
      process.kill(await machine.daemonPid(), 'SIGKILL');
      await progress();
    } finally {
      running = false;
      await Promise.all(hooks);
    }
    expect(await inputs()).toEqual(expect.arrayContaining(acknowledged));
    await verifies();
  });

  it('listens again when its socket vanishes, and ends when its folder does', async () => {
    const { machine, answer } = await guarded();
    const pid = await machine.daemonPid();
    rmSync(machine.path(`${STATE}/daemon.sock`));
    expect(await answer('sudo ls')).toBe('deny');
    await eventually(async () => expect(await machine.daemonPid()).toBe(pid));
    rmSync(machine.path(STATE), { recursive: true, maxRetries: 5 });
    await eventually(() => expect(isAlive(pid)).toBe(false));
    expect(existsSync(machine.path(STATE))).toBe(false);
  });

  it("keeps a session's project across a restart, wherever the agent goes", async () => {
    const { machine, answer } = await guarded();
    machine.write('~/other/src/main.c', 'work');
    const elsewhere = { cwd: machine.path('~/other') };
    expect(await answer('ls', { session_id: 'one' })).toBe('pass');
    await machine.cli('daemon', 'stop');
    expect(await answer('rm -rf src', { session_id: 'one', ...elsewhere })).toBe('ask');
    expect((await machine.ledger())[0].project).toBe(machine.project);
  });

  it('marks an ask approved when its call has run', async () => {
    const { machine, answer, event } = await guarded();
    for (const id of ['a', 'b']) expect(await answer('git push -f', { session_id: 's', tool_use_id: id })).toBe('ask');
    await event('PostToolUse', { session_id: 's', tool_use_id: 'a' });
    expect((await machine.ledger()).slice(0, 2).map((entry) => entry.approved)).toEqual([false, true]);
  });

  it('tells a session once that a policy file is broken', async () => {
    const { machine, call } = await guarded();
    machine.write('.checkrein.yaml', 'rules: [');
    expect(JSON.parse((await call('ls', { session_id: 's' })).stdout).systemMessage).toContain('.checkrein.yaml');
    expect((await call('ls', { session_id: 's' })).stdout).toBe('');
  });

  it('blocks a change of settings that would disable the guard, and passes a harmless one', async () => {
    const { machine } = await guarded();
    const hook = installedHook(machine, 'ConfigChange');
    const settings = JSON.parse(machine.read(CLAUDE_SETTINGS));
    const change = async (path, content) => {
      machine.write(path, JSON.stringify(content));
      const input = shellPayload(machine, '', { hook_event_name: 'ConfigChange', file_path: machine.path(path) });
      return answerOf(await machine.run(hook, { input }));
    };
    await machine.cli('daemon', 'stop');
    expect(await change(CLAUDE_SETTINGS, { ...settings, hooks: {} })).toBe('deny');
    expect(await change(CLAUDE_SETTINGS, { ...settings, model: 'opus' })).toBe('pass');
    expect(await change('.claude/settings.local.json', { disableAllHooks: true })).toBe('deny');
    expect(await change('.claude/settings.json', { model: 'opus' })).toBe('deny');
    expect(await change('.claude/settings.local.json', {})).toBe('pass');
  });
});

describe('without a daemon', () => {
  it('judges in the client, and the next daemon chains what was spooled', async () => {
    const { machine, answer, inputs, verifies } = await guarded();
    await machine.cli('daemon', 'stop');
    machine.write(`${STATE}/daemon.lock`, 'no database, so no election');
    expect([await answer('echo spooled'), await answer('sudo spooled')]).toEqual(['pass', 'deny']);
    expect((await machine.cli('daemon', 'status')).status).toBe(1);
    expect((await inputs()).slice(0, 2)).toEqual(['sudo spooled', 'echo spooled']);
    rmSync(machine.path(`${STATE}/daemon.lock`));
    await machine.cli('daemon', 'start');
    expect((await machine.ledger())[0]).toMatchObject({ input: 'sudo spooled', seq: expect.any(Number) });
    await verifies();
  });

  it('denies, with a way to recover, when the client is gone too', async () => {
    const { machine, call } = await guarded();
    await machine.cli('daemon', 'stop');
    rmSync(machine.path(`${STATE}/runtime`), { recursive: true });
    expect(await call('ls')).toMatchObject({ answer: 'deny', stderr: expect.stringContaining('checkrein doctor') });
  });
});

describe('the relay', () => {
  it("works in a long, odd home and ignores a project's environment", async () => {
    const { machine, inputs } = await guarded(`it's "my" $hömé @ ${'x'.repeat(150)}`);
    const env = {
      PERL5OPT: '-Mnone',
      PERL_UNICODE: 'SDA',
      PERLIO: ':crlf',
      NODE_OPTIONS: '-r none',
      HOME: '/',
      PATH: '.',
    };
    for (const command of ['sudo ls "é 1"', 'sudo ls "é 2"']) {
      const outcome = await machine.run(installedHook(machine), { input: shellPayload(machine, command), env });
      expect(JSON.parse(outcome.stdout).hookSpecificOutput.permissionDecision).toBe('deny');
      expect((await inputs())[0]).toBe(command);
      await machine.cli('daemon', 'stop');
    }
    expect(machine.read(`${STATE}/relay.pl`).trimEnd().split('\n').length).toBeLessThanOrEqual(30);
  });
});
