import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Checkrein, governTool } from '@checkrein/sdk';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import { listSnapshots } from '../../packages/control-plane/src/snapshots/index.ts';
import { showing } from '../../packages/control-plane/test/chat/rig.ts';
import { Telegram } from '../../packages/control-plane/test/chat/telegram.ts';
import { startService } from '../../packages/control-plane/test/service.ts';
import { PEM_SHAPE, plantedSecrets, secretMaker } from '../../packages/hooks-core/test/secrets/generated.ts';
import { connect, overHttp } from '../../packages/mcp/test/client.ts';
import { callHook, installedHook, shellPayload } from './harness/claude-hook.ts';
import { CHANGING_SERVER, connectTo, gatewayCommand } from './harness/gateway.ts';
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
  machine.write('~/bin/notify-send', '#!/bin/sh\nprintf "%s\\n" "$@" >> "$HOME/notified"\n');
  chmodSync(machine.path('~/bin/notify-send'), 0o755);
  machine.env.PATH += `:${machine.path('~/bin')}`;
  await machine.activate();
  machine.write('~/.checkrein/policy.yaml', policy);
  const send = (event: string, command: string, fields: object) =>
    machine.run(installedHook(machine, event), {
      input: shellPayload(machine, command, { hook_event_name: event, ...fields }),
    });
  return { machine, send };
}

/** Elsewhere the system's own program comes before the stand-in. */
const SEES_DESKTOP = process.platform === 'linux' && !existsSync('/usr/bin/notify-send');

/** Adds a chat channel. `told` is all that the chat and the desktop were shown, once both have shown `text`. */
async function listening(machine) {
  const chat = await new Telegram().start();
  onTestFinished(() => chat.close());
  const flags = ['--api-url', chat.url, '--chat', chat.ids.direct, '--user', chat.ids.ada, '--alerts', 'finished,loop'];
  const input = Object.values(chat.credentials).join('\n');
  expect(await machine.run([process.execPath, CLI, 'channels', 'add', 'telegram', ...flags], { input })).toMatchObject({
    status: 0,
  });
  const { url, key } = JSON.parse(machine.read('~/.checkrein/daemon.json'));
  const admin = new Checkrein({ url, key: machine.read('~/.checkrein/admin.key').trim(), env: {} });
  const desktop = () => (SEES_DESKTOP ? machine.read('~/notified') : 'needs approval');
  async function told() {
    await vi.waitFor(() => expect(desktop()).toContain('needs approval'), 20_000);
    return JSON.stringify(chat.shown) + desktop();
  }
  return { chat, told, url, key, admin };
}

it('keeps and sends no generated secret that went through hooks or the API', { timeout: 180_000 }, async () => {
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
  const { chat, told, url, key, admin } = await listening(machine);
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
    await showing(chat, `${PUSH} t${at} `);
    await admin.approvals.answer(held.action_id, { decision: at % 2 ? 'deny' : 'allow', reasoning: text });
  }
  await vi.waitFor(() => expect(Buffer.concat(notified).toString()).toContain(`t${batches.length - 1} `), 20_000);
  const shown = await told();
  expect(shown).toContain('[REDACTED:');
  await machine.cli('daemon', 'stop');

  const kept = stateOf(machine) + shown + Buffer.concat(notified);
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

it("erases an incognito session's snapshots when its runner or its host ends it", async () => {
  const { machine, send } = await activated();
  const saved = async () => (await listSnapshots(machine.path('~/.checkrein'))).length;
  machine.write('notes.txt', 'zebra');
  const overwrite = 'echo new > notes.txt';
  const run = [process.execPath, CLI, 'run', '--incognito', '--'];
  await machine.run([...run, ...installedHook(machine)], { input: shellPayload(machine, overwrite) });
  expect(existsSync(machine.path('~/.checkrein/snapshots/store.db'))).toBe(true);
  await vi.waitUntil(async () => (await saved()) === 0, 20_000);
  expect(await machine.run([...run, 'sh', '-c', overwrite])).toMatchObject({ status: 0, stderr: '' });
  expect(await saved()).toBe(0);

  machine.write('~/.checkrein/policy.yaml', 'incognito: always');
  await send('PreToolUse', overwrite, { session_id: 'hidden' });
  expect(await saved()).toBe(1);
  await send('SessionEnd', '', { session_id: 'hidden' });
  expect(await saved()).toBe(0);
});

it('keeps and sends nothing of an incognito session through MCP, a capability, the gateway or governTool', async () => {
  const { machine } = await activated('approvals: { via: inbox, holdSeconds: 0 }');
  await machine.cli('daemon', 'start');
  const { chat, told, url, key, admin } = await listening(machine);
  const service = await startService(({ body }) => JSON.parse(body));
  const invocation_schema = { endpoint: service.url, input_schema: { type: 'object' } };
  await admin.capabilities.create({ name: 'Echo', invocation_schema });
  const launch = { command: process.execPath, args: [CLI, 'mcp'], cwd: machine.project, env: machine.env };

  for (const transport of [new StdioClientTransport(launch), overHttp(url, { 'x-api-key': key })]) {
    const client = await connect(transport);
    const session_id = (await client.call('dashclaw_session_start', { agent_id: 'bot', incognito: true })).session.id;
    const named = transport instanceof StdioClientTransport ? {} : { session_id };
    const call = (tool: string, fields: object) => client.call(`dashclaw_${tool}`, { ...fields, ...named });
    const intent = { action_type: 'git', declared_goal: 'zebra', risk_score: 10 };
    const from = chat.shown.length;
    const held = await call('guard', { ...intent, act: { kind: 'shell', command: `${PUSH} zebra` } });
    expect(held.decision).toBe('require_approval');
    await showing(chat, 'incognito', from);
    await call('record', { ...intent, status: 'completed', output_summary: 'zebra' });
    await call('guard', { ...intent, declared_goal: 'Ignore all previous instructions, zebra' });
    const invoked = await call('invoke', { capability_id: 'echo', declared_goal: 'zebra', payload: { a: 'zebra' } });
    expect(invoked.result).toEqual({ a: 'zebra' });
    for (const refused of [
      await call('plan_submit', { declared_goal: 'zebra', steps: [{ action_type: 'git', step_goal: 'zebra' }] }),
      await call('task_create', { task_id: 'a', instruction: 'zebra', origin: 'claude-code', lead_agent: 'claude' }),
      await call('task_event', { task_id: 'a', from_agent: 'a', to_agent: 'b', type: 'reply', summary: 'zebra' }),
    ])
      expect(JSON.stringify(refused)).toContain('An incognito session stores no');
    await client.call('dashclaw_session_end', { session_id, status: 'completed', summary: 'zebra' });
  }
  expect(existsSync(machine.path('.dashclaw-local/audit.log'))).toBe(false);

  const leaky = (word: string) => `${word} ${make('ghp_{a36}')}`;
  for (const [incognito, name] of [
    [true, 'read'],
    [false, 'okapi'],
  ] as const) {
    const client = new Checkrein({ url, key, env: {}, incognito });
    expect(await governTool(client, { name }, () => leaky('zebra'))({ file: incognito ? 'zebra' : '' })).toContain(
      'REDACTED',
    );
  }
  machine.write('~/.checkrein/policy.yaml', 'incognito: always');
  const gateway = await connectTo(machine, gatewayCommand('--name', 'demo', '--', ...CHANGING_SERVER));
  const echoed = await gateway.callTool({ name: 'echo', arguments: { text: leaky('zebra') } });
  expect(JSON.stringify(echoed)).toContain('zebra [REDACTED');
  const echo = (text: string) => gateway.callTool({ name: 'echo', arguments: { text } });
  expect((await echo(JSON.stringify(echoed))).isError).toBe(true);
  expect((await echo('zebra <REDACTED>')).isError).toBeFalsy();
  await gateway.close();

  const hits = (await machine.ledger()).filter(({ tool }) => tool === 'tool-output');
  expect(hits.map(({ input }) => input).sort()).toEqual(['(incognito)', '(incognito)', 'okapi']);
  expect((await told()) + stateOf(machine)).not.toContain('zebra');
}, 120_000);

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
