import { mkdirSync, statSync } from 'node:fs';
import { Checkrein } from '@checkrein/sdk';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { CHANGING_SERVER, connectTo, gatewayCommand } from './harness/gateway.ts';
import { CLI, Machine } from './harness/machine.ts';
import { startListening } from './harness/process.ts';
import { asLead, callDaemon, eventually, startFront, TEAM_KEY, TEAM_POLICY } from './harness/team.ts';
import { testMachine } from './harness/test-machine.ts';

const POLICY = `${TEAM_POLICY}rules: { git-force-push: ask }\ndenylist: [shred]\n`;

// One laptop's life with its team. Each test goes on where the last one ended.
describe('a connected laptop', () => {
  let laptop: Machine;
  let server: Awaited<ReturnType<typeof startListening>>;
  let front: Awaited<ReturnType<typeof startFront>>;
  let lead: Checkrein;
  let uploaded = '';

  const call = async (command: string, fields = {}) => (await callDaemon(laptop, command, fields)) ?? expect.fail();
  const status = async () => JSON.parse((await laptop.cli('connect', 'status', '--json')).stdout);
  const waiting = () => eventually('an ask', async () => (await lead.approvals.pending()).actions[0]);
  const until = (command: string, answer: string) => expect.poll(async () => (await call(command)).answer).toBe(answer);
  const decisions = async () => (await lead.decisions.list({ limit: 200 })).decisions;

  beforeAll(async () => {
    laptop = new Machine();
    server = await startListening(
      [CLI, 'serve', '--port', '0'],
      { ...laptop.env, CHECKREIN_ADMIN_KEY: TEAM_KEY },
      'ignore',
    );
    front = await startFront(() => [server.url]);
    front.hears = (_, body) => {
      uploaded += body;
    };
    lead = new Checkrein({ url: server.url, key: TEAM_KEY, env: {} });
    await lead.policy.push({ text: POLICY });
  });

  afterAll(async () => {
    front.close();
    server.child.kill('SIGKILL');
    await laptop.close();
  });

  it('sends nothing until the user has seen the terms and agreed, and never over plain http', async () => {
    mkdirSync(laptop.path('~/my diary'));
    await laptop.cli('daemon', 'start');
    await call('echo before-connecting');
    const { stdout } = await asLead(laptop, front.url, 'devices', 'invite', 'dev@example.com');
    const args = [...stdout.trim().split(' ').slice(1), '--exclude', '~/my diary', '--name', 'lab'];
    uploaded = '';
    expect((await laptop.cli(...args)).stderr).toMatch(/uploads to.*naming, .*my diary.*Add --yes/s);
    expect((await laptop.cli(...args, '--exclude', 'absent', '--yes')).stderr).toContain('is no folder');
    expect((await laptop.cli('connect', 'http://team.invalid', '--invite', 'x')).stderr).toContain('over https');
    expect(uploaded).toBe('');

    expect((await laptop.cli(...args, '--yes')).stdout).toMatch(/^Connected/);
    expect(statSync(laptop.path('~/.checkrein/team.json')).mode & 0o777).toBe(0o600);
    await expect
      .poll(async () => (await lead.devices.list()).devices)
      .toMatchObject([{ name: 'lab', owner: 'dev@example.com', policy_current: true, doctor: { hosts: [] } }]);
  });

  it('tells the team that it is guarded as soon as it is activated', async () => {
    await laptop.activate();
    expect(JSON.parse(laptop.read('~/.checkrein/team-doctor.json'))).toMatchObject({
      ok: true,
      hosts: [{ host: 'claude-code', status: 'guarded' }],
    });
  });

  it('cannot be disconnected by an agent, and check applies the policy', async () => {
    for (const command of [
      'checkrein disconnect --yes',
      'checkrein connect https://x.invalid',
      'checkrein devices invite a',
    ])
      expect((await call(command)).answer, command).toBe('deny');
    expect((await call('checkrein connect status')).answer).toBe('pass');
    expect(await laptop.cli('check', 'deploy web')).toMatchObject({
      status: 75,
      stdout: expect.stringContaining('team policy'),
    });
  });

  it('lets only the team approve, once, whatever is set here', async () => {
    laptop.write('~/.checkrein/policy.yaml', 'mode: observe\nrules: { git-force-push: allow }');
    await laptop.cli('preset', 'yolo');
    expect((await call('shred notes')).answer).toBe('deny');
    const held = call('git push --force');
    const { action_id: id, agent_name } = await waiting();
    expect(agent_name).toBe('claude-code on lab (dev@example.com)');
    const [here, there] = await Promise.all(
      [
        {
          url: JSON.parse(laptop.read('~/.checkrein/daemon.json')).url,
          key: laptop.read('~/.checkrein/admin.key').trim(),
        },
        { url: server.url, key: TEAM_KEY },
      ].map(async ({ url, key }) => (await fetch(`${url}/api/inbox`, { headers: { 'x-api-key': key } })).json()),
    );
    expect(here.requests).toMatchObject([{ asker: 'claude-code', awaits_team: true }]);
    expect(there.requests).toMatchObject([{ asker: agent_name, awaits_team: false, goal: null, undo: 'unknown' }]);
    expect((await laptop.cli('approvals', '--list')).stdout).toContain('you can only deny it');
    expect((await laptop.cli('approve', id)).stderr).toContain("only be approved on the team's server");
    await lead.approvals.answer(id, { decision: 'allow' });
    expect((await held).answer).toBe('pass');

    const again = call('git push --force');
    await lead.approvals.answer((await waiting()).action_id, { decision: 'deny', reasoning: 'Once is enough.' });
    expect((await again).text).toMatch(/the team denied.*Once is enough/);
  });

  it("passes on the team's edit and its lasting grant, and asks it for the SDK too", async () => {
    const held = call('deploy production');
    const act = { kind: 'shell', command: 'deploy staging' } as const;
    await lead.approvals.answer((await waiting()).action_id, { decision: 'allow', act });
    expect((await held).text).toMatch(/the team edited.*deploy staging/);
    expect((await call('deploy staging')).answer).toBe('pass');

    const docs = call('deploy docs');
    await lead.approvals.answer((await waiting()).action_id, { decision: 'allow', always: 'exact' });
    expect((await docs).answer).toBe('pass');
    await expect.poll(() => laptop.read('~/.checkrein/team.json')).toContain('grain');
    expect((await call('deploy docs')).answer).toBe('pass');

    const agent = new Checkrein({ home: laptop.home, env: {} });
    const ran = agent.runGoverned({ kind: 'shell', command: 'deploy api' }, () => 'done');
    const { action_id: id } = await waiting();
    await lead.approvals.answer(id, { decision: 'allow' });
    expect(await ran).toBe('done');
    await expect.poll(async () => (await lead.actions.get(id)).action.status).toBe('completed');
  });

  it('keeps excluded folders and incognito sessions to itself, and ships the rest under its name', async () => {
    const cwd = laptop.path('~/my diary');
    await call('echo unseen-1', { cwd });
    await call('cat ../my\\ diary/unseen-2');
    expect((await call('deploy unseen-3', { cwd })).text).toContain('excluded folder');
    const hidden = new Checkrein({ home: laptop.home, env: {}, incognito: true });
    await expect(hidden.runGoverned({ kind: 'shell', command: 'deploy unseen-4' }, () => {})).rejects.toThrow();
    await call('echo seen');
    await expect.poll(decisions).toContainEqual(expect.objectContaining({ input: 'echo seen' }));
    expect((await decisions()).filter(({ device }) => device?.name !== 'lab')).toEqual([]);
    expect(uploaded).not.toMatch(/unseen|diary|incognito_|before-connecting/);
    expect((await asLead(laptop, server.url, 'ledger', 'verify')).status).toBe(0);
  });

  it('refuses a bundle that is older or signed by another key', async () => {
    const old = JSON.parse(laptop.read('~/.checkrein/team.json')).bundle;
    await lead.policy.push({ text: POLICY.replace('[shred]', '[shred, wipe]') });
    await until('wipe notes', 'deny');
    const forged = { ...old, payload: old.payload.replace(/"version":/, '"version":9') };
    for (const [bundle, problem] of [
      [old, /older policy/],
      [forged, /not signed/],
    ] as const) {
      front.rewrite = (path, reply) => (path.endsWith('sync') ? JSON.stringify({ bundle, answers: [] }) : reply);
      front.become('up');
      await lead.controls.setPreset({ agent: String(problem), preset: 'hitl' });
      await expect.poll(async () => (await status()).problem).toMatch(problem);
      expect((await call('wipe notes')).answer).toBe('deny');
    }
    front.rewrite = (_, reply) => reply;
    await expect.poll(async () => (await status()).state).toBe('connected');
  });

  it("works on while the server hangs or is away, denies the team's asks, and catches up", async () => {
    for (const mode of ['hanging', 'down'] as const) {
      front.become(mode);
      expect((await call(`echo while-${mode}`)).answer).toBe('pass');
      expect(await call(`deploy ${mode}`)).toMatchObject({
        answer: 'deny',
        text: expect.stringContaining('cannot be reached'),
      });
    }
    front.become('up');
    await expect.poll(async () => (await decisions()).filter(({ input }) => /while-/.test(input))).toHaveLength(2);
  });

  it("holds the team's halt against resume, with the server and the daemon gone", async () => {
    await lead.controls.halt({ reason: 'an incident' });
    await until('ls', 'deny');
    front.become('down');
    expect((await laptop.cli('resume')).stdout).toContain('until the team lifts it');
    await laptop.cli('daemon', 'stop');
    expect(await laptop.cli('check', 'ls')).toMatchObject({ status: 77 });
    await lead.controls.resume({});
    front.become('up');
    await laptop.cli('daemon', 'start');
    await until('ls', 'pass');
  });

  it("applies the team's rows, and puts a runner's and a gateway's asks before the named approvers", async () => {
    // An ask from the outage may have got through as the server came back.
    for (const { action_id } of (await lead.approvals.pending()).actions)
      await lead.approvals.answer(action_id, { decision: 'deny' });
    const keyOf = async (...args: string[]) =>
      (await asLead(laptop, server.url, 'people', 'add', ...args)).stdout.trim();
    const owner = new Checkrein({ url: server.url, key: await keyOf('dev@example.com', '--groups', 'ops'), env: {} });
    const approver = new Checkrein({ url: server.url, key: await keyOf('approver', '--groups', 'ops'), env: {} });
    await lead.policy.push({ text: `${POLICY}approvers: { default: ops, ownerMayApprove: false }\n` });
    const row = await fetch(`${server.url}/api/policies`, {
      method: 'POST',
      headers: { 'x-api-key': TEAM_KEY, 'content-type': 'application/json' },
      body: JSON.stringify({ name: 'ledgers', policy_type: 'protected_path', rules: { paths: ['**/books/**'] } }),
    });
    expect(row.status).toBe(201);
    await lead.controls.setPreset({ agent: 'desktop', preset: 'hitl' });
    await expect.poll(() => laptop.read('~/.checkrein/team.json')).toContain('desktop');
    async function approve() {
      const { action_id: id } = await waiting();
      for (const refused of [owner, lead])
        await expect(refused.approvals.answer(id, { decision: 'allow' })).rejects.toThrow('Who can approve: approver');
      await approver.approvals.answer(id, { decision: 'allow' });
    }

    const ran = laptop.cli('run', 'mkdir', '-p', 'books/2024');
    await approve();
    expect((await ran).status).toBe(0);
    const client = await connectTo(
      laptop,
      gatewayCommand('--name', 'demo', '--agent', 'desktop', '--', ...CHANGING_SERVER),
    );
    const called = client.callTool({ name: 'echo', arguments: { text: 'approved' } }).finally(() => client.close());
    await approve();
    expect((await called).isError).toBeFalsy();
  });

  it('hears when a laptop removes its guard, or all of its state', async () => {
    const other = testMachine();
    await other.activate();
    const { code } = await lead.devices.invite({ owner: 'dev@example.com' });
    await other.cli('connect', front.url, '--invite', code, '--name', 'other', '--yes');
    const listed = async () => (await lead.devices.list()).devices.find(({ name }) => name === 'other');
    expect((await other.cli('uninstall', '--yes')).stdout).toContain('sees it as unguarded');
    expect(await listed()).toMatchObject({ state: 'active', doctor: { ok: false } });
    expect((await other.cli('uninstall', '--purge', '--yes')).stdout).toContain('has left its team');
    expect(await listed()).toMatchObject({ state: 'left' });
  });

  it('says everywhere that it was revoked, keeps the policy, and drops it on disconnect', async () => {
    const held = call('deploy last');
    await waiting();
    await asLead(laptop, server.url, 'devices', 'revoke', (await status()).device.id);
    expect((await held).text).toMatch(/revoked this laptop|is cancelled/);
    await expect.poll(async () => (await status()).state).toBe('revoked');
    expect((await lead.approvals.pending()).actions).toEqual([]);
    expect((await call('ls')).text).toContain('revoked this laptop');
    expect(await laptop.cli('check', 'shred a')).toMatchObject({
      status: 77,
      stderr: expect.stringContaining('revoked'),
    });

    expect((await laptop.cli('disconnect', '--yes')).stdout).toBe('Disconnected.\n');
    expect(await call('deploy web')).toEqual({ answer: 'pass', text: '' });
  });
});
