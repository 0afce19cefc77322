import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Checkrein } from '@checkrein/sdk';
import { expect, it, vi } from 'vitest';
import { PEM_SHAPE, plantedSecrets, secretMaker } from '../../packages/hooks-core/test/secrets/generated.ts';
import { callHook, installedHook, shellPayload } from './harness/claude-hook.ts';
import { CLI } from './harness/machine.ts';
import { testMachine } from './harness/test-machine.ts';

const PUSH = 'git push --force origin';
const make = secretMaker(3);

/** The bytes of every file in the state folder, the runtime aside. */
function stateOf(machine): string {
  return readdirSync(machine.path('~/.checkrein'), { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile() && !file.parentPath.includes('/runtime'))
    .map((file) => `${file.name} ${readFileSync(join(file.parentPath, file.name), 'latin1')}`)
    .join('\n');
}

async function activated(policy = '') {
  const machine = testMachine();
  await machine.activate();
  machine.write('~/.checkrein/policy.yaml', policy);
  const send = (event: string, command: string, fields: object) =>
    machine.run(installedHook(machine, event), {
      input: shellPayload(machine, command, { hook_event_name: event, ...fields }),
    });
  return { machine, send };
}

it('keeps no generated secret that went through hooks or the API', { timeout: 180_000 }, async () => {
  const { machine, send } = await activated('approvals: { via: inbox, holdSeconds: 0 }');
  const client = new Checkrein({ home: machine.home, env: {} });
  const planted = [...plantedSecrets(1)];
  const ids: string[] = [];
  const id = () => ids[ids.push(make('ghp_{a36}')) - 1];
  const batches = [];
  for (const { text } of planted) {
    if (batches.length === 0 || batches.at(-1).length + text.length > 1900) batches.push('');
    batches.push(`${batches.pop()}${text}\n`);
  }
  await callHook(machine, shellPayload(machine, 'true'));
  const { url, key } = JSON.parse(machine.read('~/.checkrein/daemon.json'));
  const admin = new Checkrein({ url, key: machine.read('~/.checkrein/admin.key').trim(), env: {} });
  const notices = await fetch(`${url}/api/stream`, { headers: { 'x-api-key': key } });
  const notified: Uint8Array[] = [];
  notices.body.pipeTo(new WritableStream({ write: (bytes) => void notified.push(bytes) })).catch(() => {});

  for (const [at, text] of batches.entries()) {
    const command = `${PUSH} t${at} <<'END'\n${text}END`;
    const call = { session_id: id(), tool_use_id: id() };
    expect((await callHook(machine, shellPayload(machine, command, call))).answer).toBe('deny');
    await send('PostToolUse', command, { ...call, tool_response: { stdout: text, stderr: '' } });
    const { action_id } = await client.guard(
      {
        ...{ agent_id: id(), session_id: id(), idempotency_key: id(), action_type: 'api', declared_goal: text },
        act: { kind: 'http', request: { method: 'POST', url: 'http://127.0.0.1:9/', body_excerpt: text } },
        metadata: { headers: { authorization: `Bearer ${id()}` } },
      },
      { record: true },
    );
    await client.actions.reportOutcome(action_id, { status: 'completed', summary: text });
    const [held] = (await admin.actions.list({ status: 'pending_approval' })).actions;
    await admin.approvals.answer(held.action_id, { decision: at % 2 ? 'deny' : 'allow', reasoning: text });
  }
  await vi.waitFor(() => expect(Buffer.concat(notified).toString()).toContain(`t${batches.length - 1} `), 20_000);
  await machine.cli('daemon', 'stop');

  const kept = stateOf(machine) + Buffer.concat(notified);
  expect(kept).toContain('[REDACTED:anthropic-key]');
  const secrets = [...planted.map(({ secret }) => secret), ...ids];
  expect(secrets.filter((secret) => kept.includes(secret))).toEqual([]);
});

it('filters a stream or a file, and changes no other byte', () => {
  const machine = testMachine();
  const bytes = (...secrets: string[]) =>
    Buffer.concat([
      Buffer.from(`\uFEFFé ${secrets[0]}\r\n${secrets[1]}\npassword: ${secrets[2]}\n`),
      Buffer.of(0xff, 0, 0xa0),
    ]);
  const input = bytes(make('ghp_{a36}'), make(PEM_SHAPE), 'voilà2000');
  const expected = bytes('[REDACTED:github-token]', '[REDACTED:private-key]', '[REDACTED:secret]');
  const redact = (args: string[], input?: Buffer) =>
    execFileSync(process.execPath, [CLI, 'redact', ...args], { input, env: machine.env, stdio: 'pipe' });
  machine.write('log', input);
  expect(redact([], input)).toEqual(expected);
  expect(redact([machine.path('log')])).toEqual(expected);
  expect(() => redact([], Buffer.from('\uFEFFtext', 'utf16le'))).toThrow(/UTF-16/);
  expect(() => redact(['absent'])).toThrow(/absent cannot be read/);
});

it("keeps a host's incognito session without content, and lets only the user start one", async () => {
  const { machine, send } = await activated('approvals: { via: inbox, holdSeconds: 0 }');
  const call = async (command: string, session_id: string) =>
    (await callHook(machine, shellPayload(machine, command, { session_id }))).answer;
  expect(await call('checkrein run --incognito -- claude', 'early')).toBe('deny');
  await call('echo okapi1', 'incognito_mine');
  machine.write('.checkrein.yaml', 'incognito: always');
  await call('echo okapi2', 'untrusted');

  const input = shellPayload(machine, 'echo zebra1');
  await machine.run([process.execPath, CLI, 'run', '--incognito', '--', 'env', 'A=zebra', ...installedHook(machine)], {
    input,
  });
  expect((await machine.cli('trust')).status).toBe(0);
  await call('echo okapi3', 'early');
  expect(await call(`${PUSH} zebra2`, 'hidden')).toBe('deny');
  const [{ action_id, act }] = JSON.parse((await machine.cli('approvals', '--json')).stdout).approvals;
  expect(act.command).toContain('zebra2');
  await machine.cli('approve', action_id);
  expect(await call(`${PUSH} zebra2`, 'hidden')).toBe('pass');
  await call(`${PUSH} zebra3`, 'hidden');
  await send('SessionEnd', '', { session_id: 'hidden' });
  expect(stateOf(machine)).not.toContain('zebra');

  machine.write('.checkrein.yaml', '');
  await machine.cli('daemon', 'stop');
  await call('echo zebra4', 'hidden');
  const inputs = (await machine.ledger()).map(({ input }) => input);
  expect(inputs).toEqual(expect.arrayContaining(['echo okapi1', 'echo okapi2', 'echo okapi3', '(incognito)']));
  expect((await machine.cli('ledger', 'verify')).status).toBe(0);
  expect(stateOf(machine)).not.toContain('zebra');
});

it("carries one user's policy to another", async () => {
  const [ann, bob] = [testMachine('ann'), testMachine('bob')];
  ann.write('~/.checkrein/policy.yaml', `paths: { deny: ${ann.home}/notes }\nundo: { keepDays: 3 }`);
  const { stdout } = await ann.cli('export');
  expect(JSON.parse(stdout).policy).toEqual({ paths: { deny: '~/notes' } });
  bob.write('shared.json', `\uFEFF${stdout.replaceAll('\n', '\r\n')}`);
  expect((await bob.cli('import', 'shared.json')).stderr).toContain('Nothing was changed');
  expect((await bob.cli('import', 'shared.json', '--yes')).stdout).toContain('Imported');
  expect((await bob.cli('check', 'cat ~/notes/plan')).status).toBe(77);
});
