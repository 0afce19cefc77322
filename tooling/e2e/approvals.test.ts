import { chmodSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { stateLayout } from '@checkrein/sdk/local';
import { describe, expect, it, vi } from 'vitest';
import { callHook, installedHook, shellPayload } from './harness/claude-hook.ts';
import { testMachine } from './harness/test-machine.ts';

const PUSH = 'git push --force origin topic';
const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 20_000, interval: 50 });

async function withInbox(holdSeconds: number, machine = testMachine()) {
  await machine.activate();
  const setPolicy = (more = '') =>
    machine.write('~/.checkrein/policy.yaml', `approvals: { via: inbox, holdSeconds: ${holdSeconds} }\n${more}`);
  setPolicy();
  const pending = async () => JSON.parse((await machine.cli('approvals', '--json')).stdout).approvals;
  return {
    machine,
    setPolicy,
    pending,
    call: (command = PUSH, fields?: object) => callHook(machine, shellPayload(machine, command, fields)),
    nextRequest: (): Promise<string> => eventually(async () => (await pending())[0].action_id),
  };
}

describe('a held hook', () => {
  it('passes when it is approved, and the ledger tells the whole story', async () => {
    const { machine, call, nextRequest } = await withInbox(30);
    const ids = { session_id: 'session', tool_use_id: 'call' };
    const held = call(PUSH, ids);
    const id = await nextRequest();
    expect((await machine.cli('approvals')).stdout).toContain(PUSH);
    expect(await machine.cli('approve', id.slice(4, 12))).toMatchObject({ status: 0 });
    expect((await held).answer).toBe('pass');
    await machine.run(installedHook(machine, 'PostToolUse'), {
      input: shellPayload(machine, PUSH, { ...ids, hook_event_name: 'PostToolUse' }),
    });

    expect(await machine.cli('deny', id)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already approved'),
    });
    expect((await machine.cli('why', id)).stdout).toMatch(/ask\n.*approved by operator\n.*claimed.*\n.*completed/);
    expect((await machine.cli('log')).stdout).toMatch(/approved .*by operator/);
    expect(await machine.cli('ledger', 'verify')).toMatchObject({ status: 0 });
  });

  it('leaves the path of a write on the ledger, and not its content', async () => {
    const { machine, call, nextRequest } = await withInbox(30);
    const file_path = machine.path('~/.bashrc');
    const held = call('', { tool_name: 'Write', tool_input: { file_path, content: 'private words' } });
    await machine.cli('approve', await nextRequest());
    expect((await held).answer).toBe('pass');
    expect(await machine.ledger()).toContainEqual(expect.objectContaining({ kind: 'answer', input: file_path }));
    expect((await machine.cli('ledger', 'export')).stdout).not.toContain('private words');
  });

  it('is given the feedback of a denial', async () => {
    const { machine, call, nextRequest } = await withInbox(30);
    const held = call();
    await machine.cli('deny', await nextRequest(), '--reason', 'Open a pull request');
    expect(await held).toMatchObject({ answer: 'deny', stderr: expect.stringContaining('Open a pull request') });
  });

  it('is stopped by a policy that was tightened while it waited', async () => {
    const { machine, call, nextRequest, setPolicy } = await withInbox(30);
    const held = call();
    const id = await nextRequest();
    setPolicy('denylist: git push*');
    await machine.cli('approve', id);
    expect(await held).toMatchObject({ answer: 'deny', stderr: expect.stringContaining('denylist') });
  });

  it('outlasts the deadline through the relay and the Node client, unless the daemon freezes', async () => {
    const [live, frozen] = await Promise.all([withInbox(40), withInbox(40)]);
    await live.machine.cli('daemon', 'stop');
    const handedOver = live.call();
    await eventually(async () =>
      expect(await live.machine.ledger()).toContainEqual(expect.objectContaining({ input: PUSH })),
    );
    const [relayed, stuck] = [live.call('git reset --hard'), frozen.call()];
    await frozen.nextRequest();
    const pid = await frozen.machine.daemonPid();
    process.kill(pid, 'SIGSTOP');
    const [outcome] = await Promise.all([stuck, sleep(11_000)]).finally(() => process.kill(pid, 'SIGCONT'));
    expect(outcome).toMatchObject({ answer: 'deny', stderr: expect.stringContaining('did not answer') });
    for (const { action_id } of await live.pending()) await live.machine.cli('approve', action_id);
    expect([await handedOver, await relayed]).toMatchObject(Array(2).fill({ answer: 'pass', stderr: '' }));
  });

  it.each(['is killed', 'sees the daemon stop', 'sees the daemon die'])(
    'leaves its request for a retry if it %s',
    async (fate) => {
      const { machine, call, nextRequest } = await withInbox(30);
      const held = machine.run(installedHook(machine), {
        input: shellPayload(machine, PUSH),
        timeoutMs: fate === 'is killed' ? 2000 : 20_000,
      });
      const id = await nextRequest();
      if (fate === 'sees the daemon stop') await machine.cli('daemon', 'stop');
      if (fate === 'sees the daemon die') process.kill(await machine.daemonPid(), 'SIGKILL');
      expect((await held).status).toBe(fate === 'is killed' ? null : 2);
      await machine.cli('approve', id);
      expect((await call()).answer).toBe('pass');
    },
  );
});

describe('a hook that was denied for want of an answer', () => {
  it('passes exactly one retry, of that call alone', async () => {
    const { machine, call, pending } = await withInbox(0);
    const { answer, stderr } = await call();
    await call();
    const [{ action_id, created_at, approval_expires_at }, ...others] = await pending();
    expect([answer, others]).toEqual(['deny', []]);
    expect(stderr).toMatch(new RegExp(`${action_id}.*Go on with other work`, 's'));
    expect(Date.parse(approval_expires_at) - Date.parse(created_at)).toBe(12 * 3_600_000);

    await machine.cli('approve', action_id);
    const strangers = [
      call(`${PUSH}s`),
      call(PUSH, { cwd: machine.path('src') }),
      call(PUSH, { agent_id: 'a', agent_type: 'Explore' }),
    ];
    expect((await Promise.all(strangers)).map(({ answer }) => answer)).toEqual(['deny', 'deny', 'deny']);
    const retries = await Promise.all(Array.from({ length: 20 }, () => call()));
    expect(retries.filter(({ answer }) => answer === 'pass')).toHaveLength(1);
  });

  it('is told of an edit or a denial when it retries', async () => {
    const { machine, call, nextRequest } = await withInbox(0);
    const edit = 'git push --force origin scratch';
    await call();
    expect(await machine.cli('approve', await nextRequest(), '--edit', 'sudo git push')).toMatchObject({ status: 1 });
    await machine.cli('approve', await nextRequest(), '--edit', edit);
    expect(await call()).toMatchObject({ answer: 'deny', stderr: expect.stringContaining(edit) });
    expect([(await call(edit)).answer, (await call(edit)).answer]).toEqual(['pass', 'deny']);
    await machine.cli('deny', await nextRequest(), '--reason', 'Once was enough');
    expect((await call(edit)).stderr).toContain('Once was enough');
  });

  it.runIf(process.platform === 'linux' && !existsSync('/usr/bin/notify-send'))(
    'notifies the desktop without waiting for it',
    async () => {
      const machine = testMachine();
      machine.write('~/bin/notify-send', '#!/bin/sh\nprintf "%s\\n" "$@" > "$HOME/notified"\nexec sleep 3\n');
      chmodSync(machine.path('~/bin/notify-send'), 0o755);
      machine.env.PATH += `:${machine.path('~/bin')}`;
      const { call } = await withInbox(0, machine);
      await call(`${PUSH} # <b>$(touch ~/ran)`);
      await eventually(() => expect(machine.read('~/notified')).toContain(`${PUSH} # &lt;b&gt;$(touch ~/ran)`));
      expect(existsSync(machine.path('~/ran'))).toBe(false);
    },
  );

  it('is denied with the reason when no daemon can start', async () => {
    const { machine, call } = await withInbox(30);
    await machine.cli('daemon', 'stop');
    const { database } = stateLayout(machine.home);
    rmSync(database);
    mkdirSync(database);
    expect(await call()).toMatchObject({
      answer: 'deny',
      stderr: expect.stringMatching(/git-force-push.*nobody can be asked/s),
    });
  });
});
