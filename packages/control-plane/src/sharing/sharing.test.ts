import { beforeAll, expect, it, vi } from 'vitest';
import { secretMaker } from '../../../hooks-core/test/secrets/generated.ts';
import { onBothDatabases } from '../../test/api.ts';

const [TOKEN, HOOK] = ['ghp_{a36}', '{a24}'].map(secretMaker(1));
const POLICY = `# Ask Ann first.
denylist: terraform destroy*
paths: { readOnly: /home/ann/notes }
agents:
  lead: { denylist: npm publish* }
  "lead:tester": { preset: read-only }
  other: { preset: hitl }
`;

vi.stubEnv('CHECKREIN_ALLOW_HOSTS', '127.0.0.1');

onBothDatabases('export and import', (api) => {
  const exported = async (client, query = '') => (await client.get(`/api/config/export${query}`)).body.bundle;
  const limit = (name, threshold) => ({ name, policy_type: 'risk_threshold', rules: { threshold } });
  let workspaces = 0;
  const fresh = () => api.newClient('admin', `fresh${workspaces++}`);

  beforeAll(async () => {
    const request_mapping = { api_key: 'hunter2', username: 'ann', q: '$.query', note: TOKEN };
    const auth = { type: 'bearer', token_setting: 'CRM_TOKEN' };
    const endpoint = 'http://127.0.0.1:9';
    for (const [path, body] of [
      ['policy', { text: POLICY }],
      ['policies', { ...limit('cap', 90), agent_ids: ['lead', 'other'] }],
      ['policies', { name: 'hook', policy_type: 'webhook_check', rules: { url: `${endpoint}/${HOOK}` } }],
      ['capabilities', { name: 'CRM', invocation_schema: { endpoint, auth, request_mapping } }],
    ])
      expect((await api.admin.post(`/api/${path}`, body)).body).not.toHaveProperty('error');
    const origin = { agent: 'lead', at: '2027-01-01', rules: ['git-force-push'], example: 'cd /Users/ann/app' };
    await api.workspace.guard.records.controls.change(() => ({
      learned: [{ ...origin, id: 'rule_1', shape: 'abc', refusals: 3 }],
      grants: [
        { ...origin, id: 'grant_1', reach: { grain: 'tool', tool: 'Bash' } },
        { ...origin, id: 'grant_2', reach: { grain: 'exact', hash: 'abc' } },
      ],
    }));
  });

  it('leaves out credentials, homes and metadata, and keeps the auth type', async () => {
    const bundle = await exported(api.admin);
    expect(JSON.stringify(bundle)).not.toMatch(
      new RegExp(`${TOKEN}|${HOOK}|hunter2|\\bann\\b|_at"|"id"|org_|2027`, 'i'),
    );
    expect(bundle.policy.paths).toEqual({ readOnly: '~/notes' });
    expect(bundle.capabilities[0].invocation_schema).toMatchObject({
      auth: { type: 'bearer' },
      request_mapping: { api_key: '$settings.API_KEY', q: '$.query' },
    });
    expect(bundle.policies.find(({ name }) => name === 'hook').active).toBe(0);
    expect(bundle.grants).toHaveLength(1);
  });

  it('exports an agent with its team', async () => {
    const { policy, policies } = await exported(api.admin, '?agents=lead');
    expect(policy).toEqual({ agents: { lead: { denylist: 'npm publish*' }, 'lead:tester': { preset: 'read-only' } } });
    expect(policies).toMatchObject([{ name: 'cap', agent_ids: ['lead'] }]);
  });

  it('adds to what is there, takes effect, and changes nothing a second time', async () => {
    const [admin, bundle] = [await fresh(), await exported(api.admin)];
    await admin.post('/api/policy', { text: '# Ours.\ndenylist: helm uninstall*\nagents: { lead: { preset: hitl } }' });
    const preview = (await admin.post('/api/config/import', { bundle, dry_run: true })).body;
    expect((await exported(admin)).capabilities).toEqual([]);
    expect((await admin.post('/api/config/import', { bundle })).body).toEqual({ ...preview, applied: true });
    expect(preview.to_do.join()).toMatch(/CRM_TOKEN.*rules\.url/);

    for (const command of ['helm uninstall a', 'terraform destroy']) {
      const { body } = await admin.post('/api/guard', { action_type: 'run', act: { kind: 'shell', command } });
      expect(body.decision).toBe('block');
    }
    const { policy } = (await admin.get('/api/policy')).body;
    expect(policy.text).toContain('# Ours.');
    expect(policy.document.agents.lead).toEqual({ preset: 'hitl', denylist: 'npm publish*' });
    expect(await exported(admin)).toMatchObject({ learned: bundle.learned, capabilities: bundle.capabilities });
    expect((await admin.post('/api/config/import', { bundle })).body).toMatchObject({ changes: [], applied: false });
  });

  it('is all or nothing', async () => {
    const [admin, bundle] = [await fresh(), await exported(api.admin)];
    await admin.post('/api/policies', limit('cap', 50));
    const before = await exported(admin);
    const many = Array.from({ length: 500 }, (_, at) => limit(`p${at}`, 99));
    for (const [faulty, message] of [
      [{}, /different policy "cap"/],
      [{ policies: [limit('new', 'high')] }, /policy "new"/],
      [{ policies: [], policy: { presett: 'hitl' } }, /presett/],
      [{ policies: [], vault: [] }, /vault/],
      // This one fails after rows were written.
      [{ policies: many }, /limit is 500/],
    ]) {
      const { body } = await admin.post('/api/config/import', { bundle: { ...bundle, ...faulty } });
      expect([body.error, body.details].join()).toMatch(message);
      expect(await exported(admin)).toEqual(before);
    }
    expect((await admin.post('/api/config/import', { bundle, replace: true })).body.applied).toBe(true);
    expect((await exported(admin)).policies.find(({ name }) => name === 'cap').rules.threshold).toBe(90);
  });
});
