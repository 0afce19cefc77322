import { createHash, randomBytes } from 'node:crypto';
import { Checkrein } from '@checkrein/sdk';
import { expect, it, onTestFinished } from 'vitest';
import { browserAt } from '../../../packages/control-plane/test/browser.ts';
import { Feishu } from '../../../packages/control-plane/test/chat/feishu.ts';
import { showing } from '../../../packages/control-plane/test/chat/rig.ts';
import { Slack } from '../../../packages/control-plane/test/chat/slack.ts';
import { onPostgres } from '../../../packages/control-plane/test/databases.ts';
import { startService } from '../../../packages/control-plane/test/service.ts';
import { HOLDING_POLICY } from '../harness/governed.ts';
import { serve, testMachine } from '../harness/test-machine.ts';
import { confirm, field, open } from './forms.ts';
import { consoleSuite, openConsole } from './harness.ts';
import { button, cardWith, hold } from './inbox.ts';

async function openTeam(database: string) {
  const machine = testMachine();
  const key = randomBytes(24).toString('hex');
  const { url } = await serve(machine, {
    CHECKREIN_ADMIN_KEY: key,
    CHECKREIN_DATABASE_URL: database,
    CHECKREIN_VAULT_KEY: randomBytes(32).toString('base64'),
    CHECKREIN_ALLOW_HOSTS: '127.0.0.1',
  });
  const opened = await openConsole('/policy/grants', { machine, server: { url, key }, policy: '' });
  await opened.admin.policy.push({ text: HOLDING_POLICY });
  const bot = new Checkrein({ url, key: (await opened.admin.keys.create({ name: 'ci' })).key, agentId: 'ci' });
  const post = (path: string, body: object) =>
    fetch(url + path, { method: 'POST', headers: { 'x-api-key': key }, body: JSON.stringify(body) }).then((reply) =>
      reply.json(),
    );
  async function decisionOn(command: string) {
    const call = { action_type: 'auto', declared_goal: command, cwd: machine.project, act: { kind: 'shell', command } };
    return (await bot.guard(call)).decision;
  }
  return { ...opened, key, bot, post, decisionOn };
}

type Team = Awaited<ReturnType<typeof openTeam>>;

async function forgetLesson({ page, admin, bot, machine, post, decisionOn }: Team) {
  for (let refusal = 0; refusal < 3; refusal++)
    await post(`/api/approvals/${await hold(bot, machine, 'touch held-0')}`, { decision: 'deny' });
  expect(await decisionOn('touch held-0')).toBe('block');
  await button(page, 'Forget').click();
  await confirm(page, 'Forget');
  await page.getByText('Nothing has been learned').waitFor();
  expect(await decisionOn('touch held-0')).toBe('require_approval');
  for (const { action_id } of (await admin.approvals.pending()).actions)
    await post(`/api/approvals/${action_id}`, { decision: 'allow' });
}

async function togglePolicy({ page, post, decisionOn }: Team) {
  await post('/api/policies', { name: 'All', policy_type: 'risk_threshold', rules: { threshold: 0, action: 'block' } });
  await open(page, 'Rules');
  for (const [change, label, decision] of [
    ['Turn off', 'Confirm', 'allow'],
    ['Turn on', 'Confirm', 'block'],
    ['Remove', 'Remove', 'allow'],
  ]) {
    await button(page, `${change} All`).click();
    await confirm(page, label);
    expect(await decisionOn('ls')).toBe(decision);
  }
}

async function useSecretAfterRotation({ page, post, admin }: Team) {
  const value = randomBytes(16).toString('hex');
  await post('/api/vault', { name: 'TOKEN', value });
  await open(page, 'Vault');
  await button(page, 'Rotate').click();
  await confirm(page, 'Rotate');

  const service = await startService();
  await open(page, 'Capabilities');
  await button(page, 'New capability').click();
  await field(page, 'Name').fill('Notify');
  await field(page, 'Endpoint').fill(service.url);
  await page.getByLabel('Authentication').selectOption('bearer');
  await page.getByLabel('Secret in the vault').selectOption('TOKEN');
  await confirm(page, 'Save');
  const [{ capability_id }] = (await admin.capabilities.list()).capabilities;
  await post(`/api/capabilities/${capability_id}/invoke`, { agent_id: 'ci', declared_goal: 'Say hello' });
  expect(service.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${value}`]);
}

async function revokeConnector({ page, url, key, post }: Team) {
  const [redirect_uri, code_verifier] = ['http://127.0.0.1/back', 'v'.repeat(43)];
  const { client_id } = await post('/api/oauth/register', { client_name: 'Notes', redirect_uris: [redirect_uri] });
  const person = browserAt(url);
  const query = new URLSearchParams({
    ...{ response_type: 'code', client_id, redirect_uri, code_challenge_method: 'S256' },
    code_challenge: createHash('sha256').update(code_verifier).digest('base64url'),
    proof: (await person.signIn(key)).url.searchParams.get('proof') ?? '',
  });
  const { location } = await (await person.open(`/api/oauth/authorize?${query}`)).submit({ decision: 'allow' });
  const code = new URL(location).searchParams.get('code');
  const body = new URLSearchParams({ grant_type: 'authorization_code', client_id, code, code_verifier, redirect_uri });
  const { access_token } = await (await fetch(`${url}/api/oauth/token`, { method: 'POST', body })).json();
  const headers = { authorization: `Bearer ${access_token}`, 'content-type': 'application/json' };
  const ping = async () =>
    (await fetch(`${url}/api/mcp`, { method: 'POST', headers, body: '{"jsonrpc":"2.0","id":1,"method":"ping"}' }))
      .status;
  expect(await ping()).toBe(200);
  await open(page, 'Keys');
  await button(page, 'Revoke Notes').click();
  await confirm(page, 'Revoke');
  expect(await ping()).toBe(401);
}

async function linkChat({ page }: Team, service: Slack | Feishu) {
  await service.start();
  onTestFinished(() => service.close());
  await open(page, 'Channels');
  await button(page, 'New channel').click();
  await page.getByLabel('Service').selectOption(service.kind);
  for (const [name, value] of Object.entries(service.credentials)) await page.locator(`[name=${name}]`).fill(value);
  await field(page, 'API address').fill(service.url);
  await confirm(page, 'Save');
  const invite = await page.getByRole('dialog').locator('pre').innerText();
  await expect.poll(() => service.listeners).toBe(1);
  service.say(service.ids.ada, invite);
  await showing(service, 'You may now answer');
  await confirm(page, 'Done');
  await page
    .getByRole('row', { name: new RegExp(service.kind, 'i') })
    .getByText('Ready')
    .waitFor();
}

async function answerAsGroup(team: Team) {
  const { admin, bot, machine, post, url, page } = team;
  const [slack, feishu] = [new Slack(), new Feishu()];
  for (const service of [slack, feishu]) await linkChat(team, service);
  await post('/api/people', { name: 'Bo', groups: ['on-call'], chat: [`feishu:${feishu.ids.ada}`] });
  await admin.policy.push({ text: `${HOLDING_POLICY}approvers: { default: on-call }` });
  const id = await hold(bot, machine, 'touch held-chat');
  slack.press(slack.ids.ada, await showing(slack, 'held-chat'), 0);
  await expect
    .poll(() => slack.shown.some(({ text, buttons }) => buttons.length === 0 && text.includes('Who can approve: Bo')))
    .toBe(true);
  expect((await admin.approvals.pending()).total).toBe(1);
  feishu.press(feishu.ids.ada, await showing(feishu, 'held-chat'), 0);
  expect((await admin.waitForApproval(id)).action.approved_by).toBe('Bo');

  await hold(bot, machine, 'touch held-page');
  await bot.pairings.create();
  const { key } = await admin.keys.create({ owner: 'Bo', role: 'approver' });
  await page.goto(`/fleet${new URL((await new Checkrein({ url, key }).keys.signInLink()).console_url).hash}`);
  await page.getByText('This page is for admins').waitFor();
  await page.getByRole('link', { name: 'Inbox' }).click();
  await expect.poll(() => page.title()).toBe('🟠 (1) Inbox · Checkrein');
  await button(cardWith(page, 'held-page'), 'Approve').click();
  await expect.poll(() => page.title()).not.toContain('🟠');
}

consoleSuite("a team server's console", () => {
  onPostgres('an admin and an approver', (freshDatabase) => {
    it('forget a lesson, toggle a policy, rotate the vault, revoke an app, link chats and answer', async () => {
      const team = await openTeam(await freshDatabase());
      for (const part of [forgetLesson, togglePolicy, useSecretAfterRotation, revokeConnector, answerAsGroup])
        await part(team);
    });
  });
});
