import { existsSync, mkdirSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { describe, expect, it } from 'vitest';
import { clientOf } from '../../packages/control-plane/test/api.ts';
import { browserAt } from '../../packages/control-plane/test/browser.ts';
import { startService } from '../../packages/control-plane/test/service.ts';
import { connect, overHttp, overOAuth } from '../../packages/mcp/test/client.ts';
import { shell, tour } from '../../packages/mcp/test/tour.ts';
import { ROOT } from '../packages/workspace.ts';
import { CLAUDE_CODE } from './harness/claude-code.ts';
import { CLI, type Machine } from './harness/machine.ts';
import { optionalSuite } from './harness/optional-suite.ts';
import { hostFile, requirementOf, runHost } from './harness/real-host.ts';
import { testMachine } from './harness/test-machine.ts';

const BIN = join(dirname(CLI), 'mcp.js');
const QUIET = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };
const LOG = '.dashclaw-local/audit.log';
const STATE = '.dashclaw-local/state.json';

function start(machine: Machine, env = {}, args = [BIN]) {
  const options = { args, cwd: machine.project, env: { ...machine.env, ...env }, stderr: 'ignore' } as const;
  return connect(new StdioClientTransport({ command: process.execPath, ...options }));
}

async function daemonOf(machine: Machine) {
  await machine.cli('daemon', 'start');
  const { url, key } = JSON.parse(machine.read('~/.checkrein/daemon.json'));
  return { url, key, admin: clientOf(url, machine.read('~/.checkrein/admin.key').trim()) };
}

const logOf = (machine: Machine) => machine.read(LOG).trim().split('\n');
const serverAt = (url: string) => ({ DASHCLAW_URL: url, DASHCLAW_API_KEY: 'an odd key' });

describe('the official client', () => {
  it('uses all 19 tools and the resources over stdio', async () => {
    const machine = testMachine();
    const { url, key, admin } = await daemonOf(machine);
    const mcp = await start(machine, { DASHCLAW_AGENT_ID: 'outranked' }, [
      BIN,
      '--url',
      url,
      '--key',
      key,
      '--agent-id=bot',
    ]);
    await tour(mcp, admin, 'bot');
    expect((await mcp.call('dashclaw_status')).dashclaw).toMatchObject({ reachable: true, baseUrl: url });
    const { entries } = (await mcp.call('export_dashclaw_evidence')).evidence;
    expect(entries.slice(-3)).toMatchObject([
      { policyDecision: 'approval_required', result: 'not_executed' },
      { policyDecision: 'block', result: 'not_executed' },
      { policyDecision: 'allow', result: 'success', agent: 'bot', tool: 'dashclaw_guard' },
    ]);
    expect([mcp.called.size, mcp.tools.length]).toEqual([19, 19]);
    expect((await machine.run(['git', 'status', '--porcelain'])).stdout).not.toContain('dashclaw');
  });

  it('is shut out once the user revokes its connector', async () => {
    const machine = testMachine();
    const { url, admin } = await daemonOf(machine);
    const transport = await overOAuth(url, async (page) => {
      const consent = await (await browserAt(url).open(page)).submit({ key: admin.key });
      return new URL((await consent.submit({ decision: 'allow' })).location);
    });
    const { call } = await connect(transport);
    expect(await call('dashclaw_policies_list')).toEqual({ policies: [] });
    const [id] = (await machine.cli('connectors')).stdout.split(' ');
    expect((await machine.cli('check', `checkrein connectors revoke ${id}`)).status).toBe(77);
    expect((await machine.cli('connectors', 'revoke', id)).stdout).toBe(`Revoked ${id}.\n`);
    expect(JSON.parse((await machine.cli('connectors', '--json')).stdout)).toEqual({ connectors: [] });
    await expect(call('dashclaw_policies_list')).rejects.toThrow();
  });

  it('uses the 17 governance tools and the resources over HTTP', async () => {
    const { url, key, admin } = await daemonOf(testMachine());
    const mcp = await connect(overHttp(url, { 'x-api-key': key }));
    await tour(mcp, admin, 'bot');
    expect([mcp.called.size, mcp.tools.length]).toEqual([17, 17]);
  });
});

describe('the stdio server', () => {
  it('starts the local daemon, and remembers the client, its session and its confidence', async () => {
    const { call } = await start(testMachine(), {}, [CLI, 'mcp']);
    const record = async (fields = {}) =>
      (await call('dashclaw_record', { ...shell('ls'), status: 'completed', ...fields })).action;
    const { session } = await call('dashclaw_session_start', { agent_id: 'other' });
    await call('dashclaw_guard', { ...shell('ls'), confidence: 81 });
    expect(await record({ agent_id: 'other' })).toMatchObject({
      agent_id: 'test-client',
      session_id: session.id,
      confidence: 81,
    });
    expect(await record()).toMatchObject({ confidence: null });
    await call('dashclaw_session_end', { session_id: session.id, status: 'completed' });
    expect(await record({ agent_id: 'test-client/aide' })).toMatchObject({
      agent_id: 'test-client/aide',
      session_id: null,
    });
    const blocked = await call('dashclaw_record', { ...shell('sudo id'), status: 'running' });
    expect(blocked).toMatchObject({ recorded: false, guidance: expect.stringContaining('blocks') });
    expect(await call('dashclaw_guard')).toMatchObject({
      isError: true,
      error: expect.stringContaining('action_type'),
    });
    expect((await call('dashclaw_guard', shell('git reset --hard'))).decision).toBe('require_approval');
  });

  it.each([
    [{ DASHCLAW_URL: 'http://127.0.0.1:1' }, 'DASHCLAW_API_KEY is not'],
    [{ DASHCLAW_API_KEY: 'key' }, 'DASHCLAW_URL is not'],
    [{ DASHCLAW_API_KEY: 'key', DASHCLAW_BASE_URL: 'http://127.0.0.1:1' }, 'DASHCLAW_BASE_URL is set'],
    [serverAt('localhost'), 'URL must look like'],
    [{ DASHCLAW_MODE: 'advisory' }, 'DASHCLAW_MODE must be'],
    [{ DASHCLAW_TIMEOUT_MS: '3s' }, 'DASHCLAW_TIMEOUT_MS must be'],
  ])('registers no tools with %o, says why, and prints only protocol', async (env, reason) => {
    const input = 'not JSON\n{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n';
    const { stdout, stderr } = await testMachine().run([process.execPath, BIN], { env, input });
    expect(JSON.parse(stdout).result).toEqual({ tools: [] });
    expect(stderr).toContain(reason);
  });

  it('blocks while the control plane is down, unless told to allow', async () => {
    const machine = testMachine();
    const gone = await startService();
    gone.close();
    const refusing = await startService((_, response) => void response.writeHead(400).end('{}'));
    const foreign = await startService();
    const decide = async (url, DASHCLAW_GUARD_UNAVAILABLE_POLICY = '') => {
      const { call } = await start(machine, { ...serverAt(url), DASHCLAW_GUARD_UNAVAILABLE_POLICY });
      return call('dashclaw_guard', shell('ls'));
    };
    expect(await decide(gone.url)).toMatchObject({ decision: 'block', degraded: true });
    expect(await decide(foreign.url)).toMatchObject({ decision: 'block', degraded: true });
    expect(await decide(gone.url, 'allow')).toMatchObject({ decision: 'allow', degraded: true });
    expect(await decide(refusing.url, 'allow')).toMatchObject({ decision: 'block' });
  });

  it('tells the model what became of a failed invoke', async () => {
    const machine = testMachine();
    const { admin } = await daemonOf(machine);
    const cutOff = await startService((_, response) => void response.destroy());
    await admin.post('/api/capabilities', { name: 'Pay', invocation_schema: { endpoint: cutOff.url } });
    const invoke = async (capability_id, env = {}) =>
      (await start(machine, env)).call('dashclaw_invoke', { capability_id, declared_goal: 'Pay' });
    const unknown = { isError: true, execution_state: 'unknown', retry_safe: false };
    expect(await invoke('pay')).toMatchObject({ ...unknown, action_id: expect.stringMatching(/^act_/) });
    expect(await invoke('none')).toMatchObject({ isError: true, execution_state: 'not_started', retry_safe: true });
    expect(await invoke('pay', serverAt(cutOff.url))).toMatchObject(unknown);
    expect(cutOff.requests).toHaveLength(2);
  });
});

describe('local evidence', () => {
  async function guardingServer(machine: Machine, env = {}) {
    const { url } = await startService(() => ({ decision: 'allow', decision_id: 'act_gd_1' }));
    const { call } = await start(machine, { ...serverAt(url), ...env });
    const guard = (declared_goal: string, more = {}) =>
      call('dashclaw_guard', { ...shell('ls'), declared_goal, ...more });
    return { call, guard, exported: async (query = {}) => (await call('export_dashclaw_evidence', query)).evidence };
  }

  it('keeps every line of several servers in one folder, up to the cap', async () => {
    const machine = testMachine();
    const servers = await Promise.all(
      [1, 2, 3].map(() => guardingServer(machine, { DASHCLAW_AUDIT_MAX_ENTRIES: '40' })),
    );
    const round = (name) =>
      Promise.all(servers.flatMap(({ guard }, at) => [...'0123456789'].map((n) => guard(name + at + n))));
    await round('old');
    await round('new');
    const goals = logOf(machine).map((line) => JSON.parse(line).actionSummary);
    expect([new Set(goals).size, goals.filter((goal) => goal.startsWith('new')).length]).toEqual([40, 30]);
  });

  it('holds no secret, and filters the export', async () => {
    const machine = testMachine();
    const { guard, exported } = await guardingServer(machine);
    const token = `ghp_${'a1B2c3'.repeat(6)}`;
    await guard(`Use ${token} and an odd key`, { systems_touched: ['Stripe', 'production'] });
    await guard('Second');
    expect(machine.read(LOG)).not.toMatch(new RegExp(`${token}|an odd key`));
    expect(
      (await exported({ provider: 'stripe', environment: 'production', project: 'project' })).entries,
    ).toHaveLength(1);
    expect((await exported({ limit: 1 })).entries).toMatchObject([{ actionSummary: 'Second' }]);
  });

  it('loses no line to a corrupt state file, a torn line or a dead lock', async () => {
    const machine = testMachine();
    machine.write(STATE, '{"version":');
    machine.write(LOG, '\uFEFF{"dashclawActionId":"act_1"}\r\n{"timest');
    mkdirSync(machine.path(`${LOG}.lock`));
    const { call, guard, exported } = await guardingServer(machine);
    await guard('Past a fresh lock');
    utimesSync(machine.path(`${LOG}.lock`), 1, 1);
    await guard('Past a stale lock');
    expect(existsSync(machine.path(`${LOG}.lock`))).toBe(false);
    expect(await call('export_dashclaw_evidence')).toMatchObject({
      isError: true,
      error: expect.stringContaining('state.json is corrupt'),
    });
    expect(machine.read(STATE)).toBe('{"version":');
    machine.write(STATE, '\uFEFF{"version": 1}\r\n');
    expect(await exported()).toMatchObject({ entries: { length: 3 }, unreadableLines: 1 });
  });

  it('still answers, and says so, when the log cannot be written', async () => {
    const { guard } = await guardingServer(testMachine(), { DASHCLAW_LOCAL_HOME: 'README.md' });
    expect(await guard('Any')).toMatchObject({
      decision: 'allow',
      evidence_error: expect.stringContaining('README.md'),
    });
  });
});

const INSPECTOR = hostFile('.bin/mcp-inspector');
const inspector = { program: 'The MCP Inspector', present: existsSync(INSPECTOR), install: 'npm run hosts' };

optionalSuite('the MCP Inspector', inspector, () => {
  it('lists the tools over both transports', async () => {
    const machine = testMachine();
    const { url, key } = await daemonOf(machine);
    const list = async (...target) =>
      JSON.parse(
        (await machine.run([process.execPath, INSPECTOR, '--cli', ...target, '--method', 'tools/list'])).stdout,
      ).tools;
    expect(await list(process.execPath, BIN)).toHaveLength(19);
    expect(await list(`${url}/api/mcp`, '--transport', 'http', '--header', `x-api-key: ${key}`)).toHaveLength(17);
  });
});

optionalSuite('MCP in the real Claude Code', requirementOf(CLAUDE_CODE), () => {
  it('calls a tool, under its own name', async () => {
    const machine = testMachine();
    const name = 'mcp__checkrein__dashclaw_guard';
    await machine.run(
      [CLAUDE_CODE.program, 'mcp', 'add', '--scope', 'user', 'checkrein', '--', process.execPath, BIN],
      { env: QUIET },
    );
    machine.write('~/.claude/settings.json', JSON.stringify({ permissions: { allow: [name] } }));
    const [result] = await runHost(CLAUDE_CODE, machine, [{ name, input: shell('sudo id') }]);
    expect(result?.text).toContain('"decision":"block"');
    expect(await machine.ledger()).toMatchObject([{ agent: 'claude-code', decision: 'deny' }]);
  });

  it.each(['.', 'plugin'])('finds the manifest in %s valid', async (folder) => {
    const argv = [CLAUDE_CODE.program, 'plugin', 'validate', join(ROOT, folder)] as const;
    const { status, stdout } = await testMachine().run(argv, { env: QUIET });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/Validation passed$/m)]);
  });
});
