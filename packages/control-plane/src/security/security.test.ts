import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { type Api, onBothDatabases } from '../../test/api.ts';
import { chatOn, showing } from '../../test/chat/rig.ts';
import { Telegram } from '../../test/chat/telegram.ts';
import { addPolicy, requestFor, setUserPolicy } from '../../test/governed.ts';
import { clearAlert, raiseAlert } from '../alerts/alerts.ts';
import { lookAtHealth } from '../health/monitor.ts';
import { draftEntry } from '../ledger/draft.ts';
import { after, DAY_MS, HOUR_MS, MINUTE_MS } from '../storage/times.ts';

const PROXIED = { publicUrl: 'https://guard.example.com' };

const read = async (client: Api['admin'], path: string) => (await client.get(`/api/security/${path}`)).body;

async function alertsOn(api: Api, subject: string, status = 'open') {
  // Reading the statistics saves what has been counted.
  await read(api.admin, 'statistics');
  return (await api.admin.get(`/api/alerts?status=${status}`)).body.alerts.filter((one) => one.subject === subject);
}

function fail(
  api: Api,
  address: string,
  times: number,
  headers: object = { 'x-api-key': 'an-old-key' },
  path = '/api/agents',
) {
  const once = () => api.as(undefined).send('GET', path, undefined, { 'x-forwarded-for': address, ...headers });
  return Promise.all(Array.from({ length: times }, once));
}

async function changesIn({ workspace }: Api, subject: string) {
  const rows = await workspace.store.db.selectFrom('ledger_entries').select('body').orderBy('seq').execute();
  const entries = rows.map(({ body }) => JSON.parse(body));
  return entries
    .filter(({ tool, input }) => tool?.startsWith('alert.') && input.includes(subject))
    .map(({ tool }) => tool);
}

onBothDatabases(
  'the security routes',
  (api) => {
    it('raise one alert for ten failures from an address in an hour, and another only an hour later', async () => {
      const address = '192.0.2.7';
      const { service } = await chatOn(api, new Telegram());
      await fail(api, `${address}:5001`, 6);
      await fail(api, '192.0.2.8', 9);
      await alertsOn(api, address);
      api.advance(40 * MINUTE_MS);
      const signIn = () =>
        api.as(undefined).send('POST', '/api/console/session', { key: 'wrong' }, { 'x-forwarded-for': address });
      for (let count = 0; count < 3; count++) await signIn();
      expect(await alertsOn(api, address)).toEqual([]);

      await fail(api, address, 1, { authorization: 'Bearer an-old-key' }, '/api/mcp');
      const [alert, ...others] = await alertsOn(api, address);
      expect([alert, others]).toMatchObject([{ text: { en: expect.stringMatching(/^10 failed/) } }, []]);
      await showing(service, address);
      expect((await api.other.admin.post(`/api/alerts/${alert.id}/dismiss`)).status).toBe(404);
      await api.admin.post(`/api/alerts/${alert.id}/dismiss`);
      await fail(api, address, 20);
      expect(await alertsOn(api, address)).toEqual([]);
      expect((await read(api.admin, 'statistics')).addresses[0]).toEqual({
        ...{ address, accepted: 0, wrong_keys: 27, failed_sign_ins: 3 },
      });

      api.advance(61 * MINUTE_MS);
      await fail(api, '192.0.2.8', 9);
      await fail(api, address, 10);
      expect([await alertsOn(api, address, 'all'), await alertsOn(api, '192.0.2.8')]).toMatchObject([
        [{ dismissed_at: null }],
        [],
      ]);
      expect(await changesIn(api, address)).toEqual(['alert.raise', 'alert.dismiss', 'alert.raise']);
    });

    it('count neither a missing key, nor a session or token that has run out', async () => {
      const address = '192.0.2.9';
      await fail(api, address, 10, {});
      await fail(api, address, 10, { 'x-checkrein-proof': 'ended' });
      await fail(api, address, 10, { authorization: 'Bearer oat_ended' }, '/api/mcp');
      expect(await alertsOn(api, address)).toEqual([]);
    });

    it('raise an alert once, however many try at the same time, until it is cleared', async () => {
      const alert = {
        kind: 'test',
        subject: 'laptop-1',
        severity: 'warning',
        text: { en: 'Silent', zh: '无响应' },
      } as const;
      const raised = await Promise.all([1, 2, 3].map(() => raiseAlert(api.workspace, alert)));
      api.advance(2 * HOUR_MS);
      expect([...raised, await raiseAlert(api.workspace, alert)].filter(Boolean)).toHaveLength(1);
      await clearAlert(api.workspace, alert);
      await raiseAlert(api.workspace, alert);
      expect(await changesIn(api, alert.subject)).toEqual(['alert.raise', 'alert.clear', 'alert.raise']);
    });

    it('count each entry of the last 24 hours once, across pages and readings', async () => {
      const { admin, workspace } = api.other;
      const add = (count: number, hoursAgo: number, agent: string, decision: 'allow' | 'deny') => {
        const call = { kind: 'call', agent, session: '', cwd: '', tool: 'Bash', input: 'ls', decision, findings: [] };
        const at = after(workspace.now(), -hoursAgo * HOUR_MS);
        return Promise.all(Array.from({ length: count }, () => workspace.ledger.append({ ...draftEntry(call), at })));
      };
      const counted = async () => {
        await expect.poll(async () => (await read(admin, 'statistics')).complete, { timeout: 20_000 }).toBe(true);
        return read(admin, 'statistics');
      };
      api.advance(HOUR_MS - (workspace.now().getTime() % HOUR_MS));
      await add(5, 25, 'old', 'allow');
      await add(2100, 3, 'busy', 'allow');
      await add(2, 0, 'rash', 'deny');
      await counted();
      await add(1, 0, 'busy', 'deny');
      const { hours, agents, kinds } = await counted();
      expect(hours.flatMap(({ allow, deny }) => allow + deny || [])).toEqual([2100, 3]);
      expect(agents).toMatchObject([
        { agent: 'busy', allow: 2100, deny: 1 },
        { agent: 'rash', deny: 2 },
      ]);
      expect(kinds[0]).toEqual({ kind: 'allowed', count: 2100 });
      api.advance(22 * HOUR_MS);
      expect((await counted()).agents).toMatchObject([{ agent: 'rash' }, { agent: 'busy', allow: 0 }]);
    });

    it('sample health every three minutes and at each change, and keep seven days', async () => {
      const { admin, workspace } = api.other;
      const look = async (laterMs: number) => {
        await workspace.ledger.checkpoint();
        api.advance(laterMs);
        await lookAtHealth(workspace);
        return (await read(admin, 'health')).samples;
      };
      const [first, ...none] = await look(8 * DAY_MS);
      expect([none, await look(MINUTE_MS)]).toEqual([[], [first]]);
      expect(await look(2 * MINUTE_MS)).toHaveLength(2);

      const events: string[] = [];
      workspace.events.subscribe(({ name }) => events.push(name));
      setUserPolicy(api, 'preset: [');
      expect((await look(1)).at(-1)).toMatchObject({
        score: first.score - 30,
        faults: expect.arrayContaining(['policy']),
      });
      expect(events).toContain('health.updated');
      expect(await look(7 * DAY_MS + MINUTE_MS)).toHaveLength(1);
    });

    it("fail the reviewer's check when its key is not in the vault", async () => {
      const { admin } = api.other;
      await admin.post('/api/reviewer', { protocol: 'openai', model: 'small', secret: 'ABSENT' });
      expect((await read(admin, 'health')).checks).toContainEqual({
        ...{ name: 'reviewer', status: 'failing', fault: expect.stringContaining('ABSENT') },
      });
    });

    it("tell what is left of each limit, and nothing of another workspace's", async () => {
      await addPolicy(api, 'rate_limit', { max_actions: 5, window_minutes: 10 });
      setUserPolicy(api, 'rate: { callsPerMinute: 50 }');
      const request = requestFor('ls', { session_id: randomUUID() });
      for (const _ of [1, 2]) await api.member.post('/api/guard', request);
      const { limits } = await read(api.admin, 'rate-limits');
      expect(limits).toContainEqual({
        ...{ kind: 'agent', subject: request.agent_id, used: 2, limit: 5, remaining: 3, window_seconds: 600 },
      });
      expect(limits).toContainEqual(expect.objectContaining({ kind: 'session', limit: 50 }));
      expect((await read(api.other.admin, 'rate-limits')).limits).toMatchObject([{ kind: 'key', subject: 'a admin' }]);
    });
  },
  PROXIED,
);
