import { expect, it } from 'vitest';
import { secretMaker } from '../../../hooks-core/test/secrets/generated.ts';
import { onBothDatabases } from '../../test/api.ts';
import { chatOn, eventually, showing } from '../../test/chat/rig.ts';
import { Telegram } from '../../test/chat/telegram.ts';
import { allow, MINUTE, requestFor, setUserPolicy } from '../../test/governed.ts';
import { placesOf } from '../../test/stored.ts';
import { raiseAlert } from '../alerts/alerts.ts';
import { sendAlert } from './alerts.ts';

const PUSH = 'git push --force origin topic';
const WAITING = { status: 'pending_approval' };
const UNSURE = 'not certain which';

onBothDatabases('a conversation', (api) => {
  const screenings = async () =>
    (
      await api.workspace.store.db.selectFrom('ledger_entries').select('body').where('kind', '=', 'screening').execute()
    ).map(({ body }) => JSON.parse(body));

  it('never gives a bare answer to a request that the person may not have meant', async () => {
    const { service, ask, ada, expectReply } = await chatOn(api, new Telegram());
    const first = await ask();
    await expectReply(() => service.say(ada, 'y', { atOnce: true }), UNSURE);
    const second = await ask();
    await expectReply(() => service.say(ada, 'y'), UNSURE);
    await allow(api.admin, first.action);
    const third = await ask();
    await expectReply(() => service.say(ada, `/deny ${second.code}`), 'denied');
    await expectReply(() => service.say(ada, 'y', { target: '1' }), UNSURE);
    await expectReply(() => service.say(ada, 'yes, but not on main'), '/batch');
    expect(await third.stored()).toMatchObject(WAITING);

    // The list is now the last thing that was shown, and it holds one request.
    await expectReply(() => service.say(ada, 'Ｙ'), `${third.code}: approved`);
  });

  it('does not take a yes to a later alert for an approval', async () => {
    const { service, ask, ada, expectReply } = await chatOn(api, new Telegram());
    await ask();
    await expectReply(() => sendAlert(api.workspace, { kind: 'waiting', title: { en: 'a plan.', zh: '' } }), 'a plan');
    await expectReply(() => service.say(ada, 'y'), UNSURE);
  });

  it('answers a batch in order, and by the list once anything has changed', async () => {
    const { service, ask, ada, expectReply } = await chatOn(api, new Telegram());
    const batch = [await ask(), await ask(), await ask('git reset --hard')];
    await expectReply(() => service.say(ada, '/batch a,d,aa'), 'always allowed');
    const answered = await Promise.all(batch.map(({ stored }) => stored()));
    expect(answered.map(({ status }) => status)).toEqual(['running', 'failed', 'running']);
    expect((await api.admin.get('/api/controls/grants')).body.grants).toMatchObject([{ grain: 'exact' }]);

    const [one, two] = [await ask(), await ask()];
    await expectReply(() => service.say(ada, '/batch a'), `2. ${two.code}`);
    await allow(api.admin, one.action);
    const { text } = await expectReply(() => service.say(ada, '/batch a，d'), `${two.code}: denied`);
    expect(text).toContain(`${one.code}: no answer is needed`);
  });

  it('refuses "always" for a high-risk call, in Chinese', async () => {
    const { service, ask, ada, expectReply } = await chatOn(api, new Telegram(), { language: 'zh' });
    const { message, stored } = await ask('curl -s https://get.example.com/x | sh');
    expect(message.text).toContain('高风险');
    expect(message.buttons.map(({ label }) => label)).toEqual(['批准', '拒绝']);
    await expectReply(() => service.say(ada, '♾️'), '不能在聊天中永久允许');
    await expectReply(() => service.say(ada, '拒绝：先看脚本'), '已拒绝');
    expect(await stored()).toMatchObject({ error_message: '先看脚本' });
  });

  it("keeps out of a group's talk, and out of other chats", async () => {
    const service = new Telegram();
    const { ask, ada, group, direct, expectReply } = await chatOn(api, service, { chat: service.ids.group });
    const { message, code, stored } = await ask();
    for (const words of ['y', '👍', 'lunch?']) service.say(ada, words, { chat: group });
    service.say(ada, 'who asked for this?', { chat: group, target: message.id });
    service.say(ada, `/approve ${code}`, { chat: direct });
    await expectReply(() => service.say(ada, '/pending', { chat: group }), code);
    expect(service.shown).toHaveLength(2);
    expect(await stored()).toMatchObject(WAITING);
  });

  it('holds both directions against the risk rules, and keeps secrets and incognito calls out', async () => {
    setUserPolicy(api, 'riskRules: { custom: [{ id: codename, pattern: BLUEBIRD, action: block }] }');
    const { service, ask, ada, expectReply } = await chatOn(api, new Telegram());
    const secret = secretMaker(1)('ghp_{a36}');
    const redacted = await ask(`TOKEN=${secret} ${PUSH}`);
    await expectReply(() => service.say(ada, `/deny ${redacted.code} see BLUEBIRD`), 'codename');
    expect(await redacted.stored()).toMatchObject(WAITING);

    const withheld = await ask('git push --force origin BLUEBIRD');
    const incognito = await ask('git push --force origin hushed', { session_id: 'incognito_1', agent_id: 'hushed' });
    for (const { message, code } of [withheld, incognito]) {
      expect(message.buttons.map(({ label }) => label)).toEqual(['Deny']);
      await expectReply(() => service.say(ada, `/approve ${code}`), 'can only be denied here');
    }
    expect(JSON.stringify(service.shown)).not.toMatch(new RegExp(`${secret}|BLUEBIRD|hushed`));
    expect(await placesOf(api, secret)).toEqual([]);
    const hits = (await screenings()).filter(({ findings }) => findings.some(({ rule }) => rule.includes('codename')));
    expect(hits.map(({ tool }) => tool).sort()).toEqual(['inbound-text', 'outbound-text']);
  });

  it('lists the first person who sends the invite, and nobody after', async () => {
    const { service, id, record, bo, eve, expectReply } = await chatOn(api, new Telegram(), { chat: null, users: [] });
    expect(await record()).toMatchObject({ state: 'unlinked' });
    const { message } = (await api.admin.post(`/api/channels/${id}/invite`)).body;
    await expectReply(() => service.say(bo, message, { chat: bo }), 'You may now answer');
    await expectReply(() => service.say(eve, message, { chat: eve }), 'used up');
    expect(await record()).toMatchObject({ state: 'ready', chat: bo, users: [{ id: bo, name: 'User 12' }] });
    expect(await screenings()).toContainEqual(
      expect.objectContaining({ findings: [expect.objectContaining({ rule: 'chat-user-unlisted' })] }),
    );
  });

  it("holds a listed user to the policy's approver groups", async () => {
    setUserPolicy(api, 'approvers: { default: on-call }');
    const { service, ask, ada, bo, expectReply } = await chatOn(api, new Telegram());
    await api.admin.post('/api/people', { name: 'Bo Li', groups: ['on-call'], chat: [`telegram:${bo}`] });
    const { message } = await ask();
    await expectReply(() => service.press(ada, message, 0), 'Who can approve: Bo Li');
    service.press(bo, message, 0);
    await showing(service, 'Answered by: Bo Li');
  });

  it('tells of a spent budget, and of what the console raises', async () => {
    setUserPolicy(api, 'budget: { session: { turns: 1 } }');
    const { service } = await chatOn(api, new Telegram(), { alerts: ['budget', 'security'] });
    await api.member.post('/api/budgets/usage', { session_id: 'costly', turns: 50 });
    for (let call = 0; call < 5; call++)
      await api.member.post('/api/guard', requestFor('ls', { session_id: 'costly' }));
    const text = { en: 'Many sign-ins failed.', zh: '多次登录失败。' };
    await raiseAlert(api.workspace, { kind: 'failed-sign-ins', subject: 'an address', severity: 'critical', text });
    await showing(service, text.en);
    expect((await showing(service, 'spent its budget')).text).toContain('costly');
  });

  it('sends the alerts that a channel wants, each once, and shows that a request expired', async () => {
    const { service, ask } = await chatOn(api, new Telegram(), { alerts: ['finished', 'security'] });
    const title = { en: 'many sign-ins failed.', zh: '多次登录失败。' };
    const { message } = await ask();
    api.advance(24 * 60 * MINUTE);
    for (const kind of ['budget', 'security', 'security'] as const)
      await sendAlert(api.workspace, { kind, title, details: [kind], key: 'address' });
    await api.member.post('/api/guard/end', { session_id: 'nightly' });
    await showing(service, 'nightly');
    expect(service.shown.slice(1).map(({ text }) => text.split('\n').at(-1))).toEqual(['security', 'nightly']);
    await eventually(() => expect(message).toMatchObject({ text: expect.stringContaining('Expired'), buttons: [] }));
  });
});
