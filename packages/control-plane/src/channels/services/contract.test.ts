// Every chat service, against a stand-in that keeps to its documented protocol.
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Api, startApi } from '../../../test/api.ts';
import { Feishu } from '../../../test/chat/feishu.ts';
import { chatOn, eventually, showing } from '../../../test/chat/rig.ts';
import { Slack } from '../../../test/chat/slack.ts';
import { Telegram } from '../../../test/chat/telegram.ts';
import { allow, historyOf } from '../../../test/governed.ts';
import { placesOf } from '../../../test/stored.ts';

const PUSH = 'git push --force origin topic';
const MARKUP = '<b>x</b> *y* ``` [a](https://a.example) <!channel> <at id=all></at> @all /approve &amp; =1+1';

let api: Api;
beforeAll(async () => {
  api = await startApi();
});
afterAll(() => api.close());

describe.each([Telegram, Slack, Feishu].map((Service) => [Service.name, Service] as const))('%s', (_, Service) => {
  it('takes a button, a reply and a reaction, and the ledger names who answered', async () => {
    const { service, ask, ada, bo } = await chatOn(api, new Service());
    const [pressed, replied, liked] = [await ask(), await ask(), await ask()];
    expect(pressed.message.text).toContain(PUSH);
    service.press(ada, pressed.message, 0);
    service.say(bo, 'n use a <new> branch & retry', { target: replied.message.id });
    service.react(ada, liked.message, '👍');
    await eventually(() => expect([pressed, replied, liked].flatMap(({ message }) => message.buttons)).toEqual([]));

    const by = { id: `${service.kind}:${ada}`, name: 'Ada' };
    expect(pressed.message.text).toMatch(/Approved.*git push.*Answered by: Ada/s);
    expect(await historyOf(api, pressed.action)).toContainEqual(expect.objectContaining({ event: 'approved', by }));
    expect(await liked.stored()).toMatchObject({ approved_by: by.id });
    const denial = { denied_by: `${service.kind}:${bo}`, error_message: 'use a <new> branch & retry' };
    expect(await replied.stored()).toMatchObject(denial);
    expect([...(service.unacknowledged ?? [])]).toEqual([]);
    for (const token of Object.values(service.credentials)) expect(await placesOf(api, token)).toEqual([]);
  });

  it('saves no credential that the service refuses', async () => {
    const { service, id, record } = await chatOn(api, new Service());
    const { kind, url: api_url } = service;
    for (const [name, value] of Object.entries(service.credentials)) {
      const credentials = { ...service.credentials, [name]: `${value}0` };
      const added = await api.admin.post('/api/channels', { kind, api_url, credentials });
      const changed = await api.admin.patch(`/api/channels/${id}`, { credentials });
      expect(changed.body.error).toMatch(/^Nothing was saved.* answered/);
      expect(changed.body.error).not.toContain(value);
      expect(added.status).toBeGreaterThanOrEqual(400);
    }
    expect((await api.admin.get('/api/channels')).body.channels).toEqual([await record()]);
    expect((await api.admin.post(`/api/channels/${id}/test`)).body).toEqual({ ok: true, fault: null });
  });

  it('does nothing twice for a duplicate, and tells the loser of a race', async () => {
    const { service, ask, ada, bo, expectReply } = await chatOn(api, new Service());
    const request = await ask();
    await expectReply(() => service.say(ada, '👍'), 'approved');
    const from = service.shown.length;
    service.redeliver();
    await expectReply(() => service.press(bo, request.first, 1), 'no answer is needed any more (Approved)');
    expect(service.shown).toHaveLength(from + 1);
    expect((await historyOf(api, request.action)).filter(({ kind }) => kind === 'answer')).toHaveLength(1);
  });

  it('turns away someone who is not listed', async () => {
    const { service, ask, eve, expectReply } = await chatOn(api, new Service());
    const request = await ask();
    await expectReply(() => service.press(eve, request.message, 0), `An admin can list your id, ${eve}`);
    expect(await request.stored()).toMatchObject({ status: 'pending_approval' });
  });

  it('shows markup, escapes and hidden characters as text, and says that a command is cut', async () => {
    const { ask } = await chatOn(api, new Service());
    const fields = { declared_goal: `${MARKUP}\u001b[2J\u202e\nAgent: forged`, agent_id: '<!here> @all' };
    const { message } = await ask(`${PUSH} -o '${MARKUP}'`, fields);
    expect(message.text).toContain(`-o '${MARKUP}'`);
    expect(message.text).toContain('\\u{1b}[2J\\u{202e}\\nAgent: forged');
    expect(message.live).not.toMatch(/<|@all|a\.example|\*y/);

    const long = await ask(`echo '${'😀"字'.repeat(1200)}'; ${PUSH}`, { declared_goal: '长\u0007'.repeat(900) });
    expect(long.message.text).toMatch(/echo.*\[…\].*git push --force.*TOO LONG TO SHOW WHOLE: \d+ characters/s);
    expect(long.message.buttons.map(({ label }) => label)).toEqual(['Approve', 'Deny']);
  });

  it('waits out a rate limit and an outage, and listens again after a cut', async () => {
    const { service, ask, ada, record } = await chatOn(api, new Service());
    service.failures.push(500, 429);
    const request = await ask();
    expect(service.shown).toHaveLength(1);
    service.drop();
    service.press(ada, request.message, 1);
    await showing(service, 'Denied');
    await eventually(async () => expect(await record()).toMatchObject({ state: 'ready', fault: null }));
  });

  it('says that its credentials are no longer taken, without showing them', async () => {
    const { service, id, record } = await chatOn(api, new Service());
    const credentials = { ...service.credentials };
    for (const name of Object.keys(credentials)) service.credentials[name] += '0';
    service.drop();
    await eventually(async () => expect((await record()).state).toBe('failing'));
    const { body } = await api.admin.post(`/api/channels/${id}/test`);
    expect(body).toEqual({ ok: false, fault: expect.stringMatching(/token|secret/) });
    for (const token of Object.values(credentials)) expect(JSON.stringify([body, await record()])).not.toContain(token);
  });
});

it('Telegram: names a rival poller, and leaves alone a command for another bot', async () => {
  const { service, record, ask, ada, expectReply } = await chatOn(api, new Telegram());
  const rival = fetch(`${service.url}/bot${service.credentials.bot_token}/getUpdates`, { method: 'POST' });
  await eventually(async () => expect((await record()).fault).toContain('a bot of its own'));
  await rival;
  const { code, stored } = await ask();
  service.say(ada, `/deny@other_bot ${code}`);
  await expectReply(() => service.say(ada, `/approve@Guard_bot ${code}`), 'approved');
  expect((await stored()).denied_by).toBeNull();
});

it('Slack: takes a slash command, and a new connection when it is told to', async () => {
  const { service, ask, ada, expectReply } = await chatOn(api, new Slack());
  service.disconnect('refresh_requested');
  await eventually(() => expect(service.connections).toBe(2));
  const { code } = await ask();
  await expectReply(() => service.command(ada, '/approve', code), 'approved');
});

it('Feishu: pings, and fetches a new tenant token when its own is refused', async () => {
  const { service, ask } = await chatOn(api, new Feishu());
  const { action } = await ask();
  service.token = 'another';
  await allow(api.admin, action);
  await showing(service, 'Answered by: a admin');
  expect(service.pings).toBeGreaterThan(0);
});
