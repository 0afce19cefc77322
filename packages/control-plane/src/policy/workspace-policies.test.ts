import { remoteWorld } from '@checkrein/sdk/world';
import { afterEach, beforeAll, expect, it, vi } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { startService } from '../../test/service.ts';
import { policiesInDatabase } from './policy-source.ts';
import { WorkspacePolicies } from './workspace-policies.ts';

beforeAll(() => {
  vi.stubEnv('CHECKREIN_ALLOW_HOSTS', '127.0.0.1');
  return () => vi.unstubAllEnvs();
});

onBothDatabases('workspace policies', (api) => {
  const add = (policy_type, rules, more = {}) =>
    api.admin.post('/api/policies', { name: policy_type, policy_type, rules, ...more });
  const guard = async (fields = {}, client = api.member) =>
    (await client.post('/api/guard?record=false', { agent_id: 'bot', action_type: 'deploy', ...fields })).body;
  const deploys = { action_types: ['deploy'] };

  afterEach(async () => {
    const { policies } = (await api.admin.get('/api/policies')).body;
    await api.admin.delete(`/api/policies?ids=none,${policies.map(({ id }) => id)}`);
  });

  it('applies each change to the next call, and puts it on the ledger', async () => {
    const { policy_id: id, policy } = (
      await add('block_action_type', JSON.stringify(deploys), { agent_ids: '["bot"]' })
    ).body;
    expect(policy).toMatchObject({
      rules: JSON.stringify(deploys),
      active: 1,
      agent_ids: '["bot"]',
      org_id: 'org_default',
    });
    expect(await guard()).toMatchObject({ decision: 'block', matched_policies: [id] });
    expect((await guard({}, api.other.member)).decision).toBe('allow');
    expect((await api.member.get('/api/policies?agent_id=else')).body.policies).toEqual([]);
    expect((await api.other.admin.patch('/api/policies', { id, active: false })).status).toBe(404);
    await api.admin.patch('/api/policies', { id, active: false });
    expect((await guard()).decision).toBe('allow');
    expect((await api.admin.delete(`/api/policies?id=${id}`)).body).toEqual({ deleted: true, id });
    const changes = api.workspace.store.db
      .selectFrom('ledger_entries')
      .select('body')
      .where('agent', '=', api.admin.id)
      .orderBy('seq');
    expect((await changes.execute()).map(({ body }) => JSON.parse(body).tool)).toEqual([
      'policy.create',
      'policy.update',
      'policy.delete',
    ]);
  });

  it('refuses a bad policy, a taken name and a member', async () => {
    const tests = [{ name: 'builds', input: { action_type: 'build' }, expect: { decision: 'block' } }];
    expect((await add('block_action_type', { ...deploys, tests })).body.details[0]).toContain('"builds" expects block');
    expect((await add('risk_threshold', '{"threshold":')).body.details[0]).toMatch(/^rules: /);
    expect((await add('protected_path', '{"paths":["\\u0000"]}')).body.details[0]).toMatch(/^rules.paths.0: /);
    expect((await add('webhook_check', { url: 'https://erp.internal/' })).body.details[0]).toMatch(/^rules.url: /);
    const { policy_id: id } = (await add('block_action_type', { action_types: ['build'], tests })).body;
    expect((await api.admin.patch('/api/policies', { id, rules: {} })).status).toBe(400);
    expect((await add('block_action_type', deploys)).status).toBe(409);
    expect((await api.member.delete(`/api/policies?id=${id}`)).status).toBe(403);
  });

  it("shows a change at once to another process's claim", async () => {
    const second = new WorkspacePolicies(policiesInDatabase(api.workspace.store), api.workspace.guard.machine);
    const call = { agent: 'bot', session: '', cwd: '/p', tool: 'Bash', action: { kind: 'shell', command: 'ls' } };
    const decide = async (occasion) => {
      const { policy } = await second.withFile({ policy: [] }, occasion);
      return (await second.judge(call, { world: remoteWorld('/p'), policy }, occasion)).verdict.decision;
    };
    expect(await decide('call')).toBe('allow');
    await add('block_action_type', { action_types: ['review'] });
    expect(await decide('claim')).toBe('deny');
  });

  it('holds a rate limit in a burst, counting earlier calls', async () => {
    await guard({ agent_id: 'busy' });
    await add('rate_limit', { max_actions: 5, window_minutes: 1, action: 'block' });
    const burst = await Promise.all(Array.from({ length: 20 }, () => guard({ agent_id: 'busy' })));
    expect(burst.filter(({ decision }) => decision === 'allow')).toHaveLength(4);
    expect((await guard({ agent_id: 'calm' })).decision).toBe('allow');
  });

  it('lets a webhook tighten but not loosen, and asks when it fails', async () => {
    const answers = {
      deploy: { decision: 'block', reasons: ['Freeze'] },
      build: { decision: 'allow' },
      fix: 'nonsense',
    };
    const { url, requests } = await startService(({ body }) => answers[JSON.parse(body).context.action_type]);
    await add('webhook_check', { url: `${url}/hidden` });
    await add('warn_action_type', { action_types: ['build'] });
    const token = `ghp_${'aB3x'.repeat(9)}`;
    expect(await guard({ content: token })).toMatchObject({
      decision: 'block',
      reason: expect.stringContaining('Freeze'),
    });
    expect((await guard({ action_type: 'build' })).decision).toBe('warn');
    expect((await guard({ action_type: 'fix' })).decision).toBe('require_approval');
    expect(requests[0].body).not.toContain(token);
    expect(JSON.stringify((await api.member.get('/api/policies')).body)).not.toContain('hidden');
  });

  it('simulates a policy on past calls without changing anything', async () => {
    const simulate = async (policy_type, rules) =>
      (await api.member.post('/api/policies/simulate', { policy_type, rules, agent_ids: ['past'] })).body;
    for (const command of ['ls', 'npm publish', 'touch src/a'])
      await guard({ agent_id: 'past', action_type: 'auto', act: { kind: 'shell', command }, cwd: '/p' });
    await guard({ agent_id: 'past', action_type: 'migrate' });
    expect((await simulate('risk_threshold', { threshold: 70 })).summary).toMatchObject({ matches: 2, block: 2 });
    expect((await simulate('protected_path', { paths: ['src/**'] })).matches).toMatchObject([
      { input: 'touch src/a', simulated_action: 'require_approval' },
    ]);
    expect((await simulate('rate_limit', { max_actions: 3, window_minutes: 5 })).summary.warn).toBe(1);
    expect((await simulate('allow_grant', { action_type: 'deploy' })).matches).toMatchObject([
      { input: 'npm publish', simulated_action: 'allow' },
    ]);
    expect((await api.member.get('/api/policies')).body.policies).toEqual([]);
  });
});
