import { createHmac } from 'node:crypto';
import { expect, it, onTestFinished, vi } from 'vitest';
import { clientOf, onBothDatabases, startApi } from '../../test/api.ts';
import { chatOn, eventually, showing } from '../../test/chat/rig.ts';
import { Telegram } from '../../test/chat/telegram.ts';
import { onPostgres } from '../../test/databases.ts';
import { allow, held, requestFor } from '../../test/governed.ts';
import { startInstances } from '../../test/instances.ts';
import { startService } from '../../test/service.ts';
import { placesOf } from '../../test/stored.ts';
import { Vault } from '../vault/vault.ts';

onBothDatabases('channels', (api) => {
  it('name what is wrong with a new one, and store nothing of it', async () => {
    const { service } = await chatOn(api, new Telegram());
    const { credentials, url: api_url } = service;
    const refused = [
      [{ credentials: {} }, 'credentials.bot_token: must be the token from BotFather'],
      [{ credentials: { ...credentials, app_id: 'x' } }, 'a telegram channel has none'],
      [{ users: [{ id: 'ada' }] }, 'an id must be a number'],
      [{ chat: '@team' }, 'must be an id'],
      [{}, 'Another channel uses this bot'],
    ] as const;
    for (const [fields, why] of refused) {
      const { body } = await api.admin.post('/api/channels', { kind: 'telegram', api_url, credentials, ...fields });
      expect(JSON.stringify(body)).toContain(why);
    }
    vi.stubEnv('CHECKREIN_ALLOW_HOSTS', '');
    const unlisted = await api.admin.post('/api/channels', { kind: 'webhook', credentials: { url: api_url } });
    expect(unlisted.body.details[0]).toContain('CHECKREIN_ALLOW_HOSTS');
    const [secret, ...others] = await new Vault(api.workspace).list();
    expect(others).toEqual([]);
    expect(await new Vault(api.workspace).reveal(secret.name, 'agent', api_url)).toBeUndefined();
  });

  it('stop listening when they are turned off, and leave no secret when they are removed', async () => {
    const { service, id } = await chatOn(api, new Telegram());
    expect((await api.admin.patch(`/api/channels/${id}`, { enabled: false })).body.channel.state).toBe('off');
    await eventually(() => expect(service.listeners).toBe(0));
    await api.admin.delete(`/api/channels/${id}`);
    expect(await new Vault(api.workspace).list()).toEqual([]);
  });

  it('sign a webhook, and repeat a delivery under the same id', async () => {
    vi.stubEnv('CHECKREIN_ALLOW_HOSTS', '127.0.0.1');
    const { url, requests } = await startService((_, response) => {
      if (requests.length === 1) response.writeHead(429, { 'retry-after': '1' });
      return {};
    });
    const added = await api.admin.post('/api/channels', {
      kind: 'webhook',
      credentials: { url: `${url}/in/k3y-in-path` },
    });
    const { channel, signing_secret } = added.body;
    onTestFinished(async () => void (await api.admin.delete(`/api/channels/${channel.id}`)));
    const action_id = await held(api, requestFor());
    await eventually(() => expect(requests).toHaveLength(2));
    await allow(api.admin, action_id);
    await eventually(() => expect(requests).toHaveLength(3));

    for (const { headers, body } of requests) {
      const hmac = createHmac('sha256', Buffer.from(signing_secret.slice(6), 'base64'));
      const signed = hmac.update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`);
      expect(headers['webhook-signature']).toBe(`v1,${signed.digest('base64')}`);
    }
    expect(new Set(requests.map(({ headers }) => headers['webhook-id'])).size).toBe(2);
    expect(requests.slice(1).map(({ body }) => JSON.parse(body))).toMatchObject([
      { type: 'approval.requested', data: { action_id, act: 'git push --force origin topic', whole: true } },
      { type: 'approval.closed', data: { action_id, outcome: 'approved', by: 'a admin' } },
    ]);
    for (const secret of [signing_secret, 'k3y-in-path']) expect(await placesOf(api, secret)).toEqual([]);
  });
});

onPostgres('two instances', (freshDatabase) => {
  it('poll a bot from one of them, and the other takes over its messages', async () => {
    const databaseUrl = await freshDatabase();
    const leader = await startApi({ databaseUrl });
    const [{ workspace, url }] = await startInstances(databaseUrl, 1, { adminKey: leader.operator.key });
    const follower = { workspace, admin: clientOf(url, leader.admin.key), member: clientOf(url, leader.member.key) };
    const { service, ask, ada } = await chatOn(follower, new Telegram());
    const { message } = await ask();
    expect(service.conflicts).toBe(0);
    await leader.close();
    service.press(ada, message, 0);
    await showing(service, 'Approved');
    expect(service.shown).toHaveLength(1);
  });
});
