import { controlsFor } from '@checkrein/hooks-core';
import { askerOf } from '@checkrein/sdk/acts';
import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { ALL_ROUTES } from '../../test/every-route.ts';
import { addPolicy } from '../../test/governed.ts';
import { newSecret } from '../access/secret.ts';
import { listAlerts } from '../alerts/alerts.ts';
import { draftEntry } from '../ledger/draft.ts';
import { decisionTallyOf } from '../metrics/decisions.ts';
import { HOUR_MS } from '../storage/times.ts';
import { openBundle } from '../team-link/bundle.ts';
import { resealSigningKey, storedBundle } from './signing-key.ts';
import { alertOnSilence } from './silence.ts';

const REPORT = { version: '1.0.0', bundle_version: 0, policy_hash: '', excluded_folders: 0, waiting: [], wait_ms: 0 };
const CALL = { kind: 'call', agent: 'codex', session: 's', cwd: '/p', tool: 'Bash', findings: [] } as const;

const entry = (input: string, fields = {}) =>
  JSON.stringify({ ...draftEntry({ ...CALL, input, decision: 'allow', actionType: 'other' }), ...fields });

onBothDatabases('devices', (api) => {
  const invite = async (fields = {}, admin = api.admin) =>
    (await admin.post('/api/invites', { owner: 'dev', ...fields })).body;

  function laptop(credential = newSecret('device')) {
    const send = (verb: string, body: object) =>
      api.as(undefined).send('POST', `/api/device/${verb}`, body, { authorization: `Bearer ${credential}` });
    return {
      credential,
      send,
      pair: (code: string) => send('pair', { invite: code, name: 'lab', version: '1.0.0' }),
      sync: (fields = {}) => send('sync', { ...REPORT, ...fields }),
      answers: async (id: string) =>
        (await send('sync', { ...REPORT, bundle_version: Number.MAX_SAFE_INTEGER, waiting: [id] })).body.answers,
      ask: (id: string, fields = {}) => {
        const request = JSON.stringify({ declared_goal: 'deploy', act: { kind: 'shell', command: 'deploy' } });
        return send('ask', { id, entry: entry('deploy', { decision: 'ask', ...fields }), request });
      },
    };
  }

  async function paired(fields = {}, admin = api.admin) {
    const device = laptop();
    const { body } = await device.pair((await invite(fields, admin)).code);
    return { ...device, ...body, id: body.device.id };
  }

  const listed = async (id: string) =>
    (await api.readonly.get('/api/devices')).body.devices.find((row) => row.id === id);

  it('spend an invite once, in time, and may ask again after a lost reply', async () => {
    const { code } = await invite();
    const rivals = [laptop(), laptop(), laptop()];
    const replies = await Promise.all(rivals.map(({ pair }) => pair(code)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 403, 403]);
    const won = replies.findIndex(({ status }) => status === 200);
    expect((await rivals[won].pair(code)).body.device).toEqual(replies[won].body.device);

    const [brief, withdrawn] = [await invite({ expires_in_hours: 1 }), await invite()];
    await api.admin.delete(`/api/invites/${withdrawn.id}`);
    api.advance(HOUR_MS);
    for (const { code } of [brief, withdrawn]) expect((await laptop().pair(code)).body.code).toBe('INVITE_INVALID');
  });

  it("hold a credential that no other route takes, and no key opens a device's route", async () => {
    const { credential } = await paired();
    const headers = { authorization: `Bearer ${credential}` };
    for (const { method, path, name } of ALL_ROUTES)
      expect((await api.as(credential).send(method, path, undefined, headers)).status, name).toBe(401);
    expect((await laptop(api.admin.key).sync()).status).toBe(401);
  });

  it("get their own workspace's bundle, with a version that only rises", async () => {
    const [device, stranger] = [await paired(), await paired({}, api.other.admin)];
    const first = openBundle(device.bundle, device.key);
    expect(() => openBundle(stranger.bundle, device.key)).toThrow(/not signed/);
    const held = device.sync({ bundle_version: first.version, wait_ms: 20_000 });
    await api.admin.post('/api/controls/halt', { agent: 'codex' });
    const halted = openBundle((await held).body.bundle, device.key);
    expect(halted.controls.halts).toMatchObject([{ agent: 'codex' }]);

    // As after a restore from a backup.
    await api.workspace.store.db.updateTable('device_bundles').set({ version: 1 }).execute();
    await api.admin.post('/api/controls/resume', {});
    const resumed = openBundle((await device.sync({ bundle_version: halted.version })).body.bundle, device.key);
    expect([resumed.version > halted.version, resumed.hash]).toEqual([true, first.hash]);
  });

  it('have a stretch kept once however often it arrives, redacted and under their name', async () => {
    const device = await paired();
    const secret = `ghp_${newSecret().slice(-36)}`;
    const forged = { input: `echo ${secret}`, device: { id: 'another', name: 'another' } };
    const entries = [entry('ls', forged), entry('ls', { session: 'incognito_1' }), '{'];
    const shipment = { chain: 'key', after: 7, through: 10, entries, lost: 0 };
    const replies = await Promise.all([1, 2, 3, 4].map(() => device.send('entries', shipment)));
    expect(replies.map(({ body }) => body)).toEqual(Array(4).fill({ through: 10, mark: null }));
    expect(await listed(device.id)).toMatchObject({ shipped_entries: 1, lost_entries: 2 });
    expect((await api.admin.get('/api/guard/decisions?agent_id=codex')).body.decisions).toMatchObject([
      { input: expect.stringContaining('[REDACTED'), device: { id: device.id, name: 'lab' } },
    ]);
    expect((await api.workspace.ledger.verify()).ok).toBe(true);
  });

  it("hear the answer to their own ask, and cannot take or close another's", async () => {
    const [device, other] = [await paired(), await paired()];
    const id = 'act_asked-once';
    expect([(await device.ask(id)).status, (await device.ask(id)).status, (await other.ask(id)).status]).toEqual([
      200, 200, 409,
    ]);
    const closing = entry('deploy', { kind: 'outcome', event: 'cancelled', about: id, actionType: undefined });
    await other.send('entries', { chain: 'key', after: 0, through: 1, entries: [closing], lost: 0 });
    expect((await api.admin.post(`/api/approvals/${id}`, { decision: 'allow' })).status).toBe(200);
    expect(await other.answers(id)).toMatchObject([{ state: 'closed' }]);
    expect(await device.answers(id)).toEqual([{ id, state: 'approved', by: 'a admin' }]);
    const { action } = (await api.admin.get(`/api/actions/${id}`)).body;
    expect([action.execution_attempt_id, askerOf(action)]).toEqual([id, 'codex on lab (dev)']);
  });

  it('leave one request, answer and claim on the ledger, though both ends record them', async () => {
    const device = await paired();
    const id = 'act_told-once';
    const asksCounted = async () =>
      (await decisionTallyOf(api.workspace).metric()).samples
        .filter(({ labels }) => labels.decision === 'ask')
        .reduce((sum, { value }) => sum + value, 0);
    const before = await asksCounted();
    await device.ask(id);
    await api.admin.post(`/api/approvals/${id}`, { decision: 'allow' });
    await device.answers(id);
    const about = (kind: string, event: string) => entry('deploy', { kind, event, about: id, actionType: undefined });
    const entries = [
      entry('deploy', { decision: 'ask', about: id }),
      about('answer', 'approved'),
      about('claim', 'claimed'),
      about('outcome', 'completed'),
    ];
    await device.send('entries', { chain: 'key', after: 0, through: 4, entries, lost: 0 });
    const rows = api.workspace.store.db.selectFrom('ledger_entries').select('decision_kind').where('ask_key', '=', id);
    const kinds = (await rows.orderBy('seq').execute()).map(({ decision_kind }) => decision_kind);
    expect(kinds).toEqual(['team-requested', 'approved', 'claimed', 'policy-asked', 'completed']);
    expect((await listed(device.id)).lost_entries).toBe(0);
    const asks = (await api.admin.get(`/api/ledger/entries?decision=ask&device=${device.id}`)).body.entries;
    expect(asks).toMatchObject([{ decision_kind: 'policy-asked', approved: true }]);
    expect((await asksCounted()) - before).toBe(1);
  });

  it("win no grant for others, and use up no server's agent's rate limit", async () => {
    const [device, other] = [await paired(), await paired()];
    const offers = [{ grain: 'tool', tool: 'Bash' }];
    const profile = { rules: ['git-force-push'], shape: 'shape', hosts: ['example.com'], offers };
    await device.ask('act_always', { agent: 'release-bot', profile });
    await api.admin.post('/api/approvals/act_always', { decision: 'allow', always: 'tool' });
    const state = await api.workspace.guard.records.controls.read();
    const call = { agent: 'release-bot', session: 's' };
    const lent = (at?: string) => {
      const { grants, domains } = controlsFor(state, call, { now: 0, digest: String, device: at });
      return [grants.length, domains];
    };
    expect([device.id, other.id, undefined].map(lent)).toEqual([
      [1, ['example.com']],
      [0, undefined],
      [0, undefined],
    ]);

    await addPolicy(api, 'rate_limit', { max_actions: 2, window_minutes: 60, action: 'block' });
    const entries = [1, 2, 3].map(() => entry('ls', { agent: 'release-bot' }));
    await device.send('entries', { chain: 'key', after: 0, through: 3, entries, lost: 0 });
    const own = { agent_id: 'release-bot', action_type: 'other', act: { kind: 'shell', command: 'ls' } };
    expect((await api.member.post('/api/guard', own)).body.decision).toBe('allow');
  });

  it('get bundles under a key that the database holds encrypted, and that outlasts a new master key', async () => {
    const device = await paired();
    const before = await storedBundle(api.workspace);
    expect(before.signing_key).not.toContain('PRIVATE KEY');
    const { key_id } = (await api.operator.post('/api/vault/rotate')).body;
    await resealSigningKey(api.workspace);
    expect([before.key_id === key_id, (await storedBundle(api.workspace)).key_id]).toEqual([false, key_id]);
    await api.admin.post('/api/controls/halt', { agent: 'after-rotation' });
    const { controls } = openBundle((await device.sync()).body.bundle, device.key);
    expect(controls.halts).toMatchObject([{ agent: 'after-rotation' }]);
  });

  it('are refused at once when revoked, also while they wait', async () => {
    const device = await paired();
    await device.ask('act_withdrawn');
    const { version } = openBundle(device.bundle, device.key);
    const held = device.sync({ bundle_version: version, wait_ms: 20_000, policy_hash: 'held' });
    await expect.poll(async () => (await listed(device.id)).policy_hash).toBe('held');
    expect((await api.admin.delete(`/api/devices/${device.id}`)).body.state).toBe('revoked');
    for (const reply of [await held, await device.ask('act_late')]) expect(reply.body.code).toBe('DEVICE_REVOKED');
    expect((await api.admin.get('/api/actions/act_withdrawn')).body.action.status).toBe('cancelled');
  });

  it('raise one alert when they fall silent, until they are back', async () => {
    const device = await paired({ silent_after_hours: 2 });
    const alerts: unknown[] = [];
    api.workspace.events.subscribe(({ name, data }) => name === 'device.silent' && alerts.push(data));
    for (const hours of [1, 1, 1]) {
      api.advance(hours * HOUR_MS);
      await Promise.all([alertOnSilence(api.workspace), alertOnSilence(api.workspace)]);
    }
    expect([alerts, (await listed(device.id)).state]).toMatchObject([
      [{ device_id: device.id, owner: 'dev' }],
      'silent',
    ]);
    const shown = async () =>
      (await listAlerts(api.workspace.store, 'open')).flatMap(({ kind, subject }) =>
        kind === 'silent-device' ? subject : [],
      );
    expect(await shown()).toEqual([device.id]);
    const doctor = { at: new Date().toISOString(), ok: false, hosts: [{ host: 'codex', status: 'unguarded' }] };
    await device.sync({ version: '2.0.0', doctor });
    expect(await listed(device.id)).toMatchObject({ state: 'active', version: '2.0.0', doctor });
    expect(await shown()).toEqual([]);
  });
});
