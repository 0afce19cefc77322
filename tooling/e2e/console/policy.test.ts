import { randomBytes } from 'node:crypto';
import { Checkrein } from '@checkrein/sdk';
import { expect, it, onTestFinished } from 'vitest';
import { HOLDING_POLICY } from '../harness/governed.ts';
import { serveOnLoopback } from '../harness/loopback.ts';
import { confirm, field, open } from './forms.ts';
import { consoleSuite, expectAccessible, openConsole } from './harness.ts';
import { button, cardWith, hold } from './inbox.ts';

const HOSTILE = '<img src=x onerror=alert(1)>';

type Opened = Awaited<ReturnType<typeof openConsole>>;

async function decisionOn({ agent, machine }: Opened, command: string) {
  const call = { action_type: 'auto', declared_goal: command, cwd: machine.project, act: { kind: 'shell', command } };
  return (await agent().guard(call)).decision;
}

async function grantAndRevoke(opened: Opened) {
  const { page, agent, machine } = opened;
  // Not the call that was held, which its own approval lets pass.
  const command = 'touch held-too';
  await hold(agent(), machine, `touch held '${HOSTILE}'`);
  expect(await decisionOn(opened, command)).toBe('require_approval');
  await button(cardWith(page, HOSTILE), 'Always allow').click();
  await page.getByRole('radio', { name: 'This tool' }).check();
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect.poll(() => decisionOn(opened, command)).toBe('allow');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  for (const key of ['g', 'p']) await page.keyboard.press(key);
  await open(page, 'Grants');
  await button(page, 'Revoke').click();
  await page.getByRole('dialog').getByText(HOSTILE).waitFor();
  await confirm(page, 'Revoke');
  await page.getByText('Nothing is always allowed').waitFor();
  expect(await decisionOn(opened, command)).toBe('require_approval');
}

async function draftAndSave(opened: Opened) {
  const { page, admin } = opened;
  const base = '# Ours.\nmode: enforce\ndenylist:\n  - make deploy* # CI does that\n';
  await admin.policy.push({ text: base });
  expect(await decisionOn(opened, 'cargo doc')).toBe('allow');
  await open(page, 'Denylist');
  await page.getByText('make deploy*').waitFor();
  await page.getByRole('list').filter({ hasText: 'Your policy.yaml has' }).getByText('DROP DATABASE*').waitFor();

  const pattern = field(page, 'Commands and SQL');
  await pattern.fill('a | b');
  await pattern.press('Enter');
  await page.getByText('would never match').waitFor();
  await open(page, 'Rules');
  await page.getByLabel('Filter').fill('git-force-push');
  await page.getByRole('combobox', { name: 'git-force-push' }).selectOption('deny');
  await expectAccessible(page);
  await open(page, 'Denylist');
  expect(await pattern.inputValue()).toBe('a | b');
  for (const text of ['cargo doc', HOSTILE]) {
    await pattern.fill(text);
    await pattern.press('Enter');
  }
  await button(page, `Remove ${HOSTILE}`).waitFor();
  await expectAccessible(page);

  await page.reload();
  await button(page, 'Review and save').click();
  await page.getByRole('list', { name: 'Replay' }).getByText('cargo doc').waitFor();
  await field(page, 'Note').fill(HOSTILE);
  expect(await decisionOn(opened, 'cargo doc')).toBe('allow');
  await admin.policy.push({ text: base.replace('mode: enforce', 'language: en') });
  await button(page, 'Merge it in').waitFor();
  expect(await button(page, 'Save as version 3').isDisabled()).toBe(true);
  await expectAccessible(page);
  await button(page, 'Merge it in').click();
  await confirm(page, 'Save as version 3');
  expect((await admin.policy.get()).policy).toMatchObject({
    note: HOSTILE,
    text: expect.stringMatching(/# Ours.*# CI does that/s),
    document: { language: 'en', denylist: ['make deploy*', 'cargo doc', HOSTILE], rules: { 'git-force-push': 'deny' } },
  });
  expect(await decisionOn(opened, 'cargo doc')).toBe('block');

  await open(page, 'History');
  await page.getByText(HOSTILE).waitFor();
  await button(page, 'Roll back to version 2').click();
  await confirm(page, 'Roll back');
  expect(await decisionOn(opened, 'cargo doc')).toBe('allow');
}

async function tryRulesOut({ page, admin }: Opened) {
  await open(page, 'Risk rules');
  await field(page, 'Text to try').fill(`${HOSTILE} PAT-123456`);
  await page.getByText('Nothing is found').waitFor();
  await button(page, 'New rule').click();
  await field(page, 'Pattern').fill('PAT-\\d{6}');
  await page.getByRole('dialog').getByLabel('Action').selectOption('block');
  await page.getByRole('dialog').getByText('new-rule ×1 · Block').waitFor();
  await field(page, 'Name').fill('patient');
  await confirm(page, 'Put in the draft');
  await page.getByText('patient ×1 · Block').waitFor();
  expect(await page.locator('mark').allTextContents()).toEqual(['PAT-123456']);
  expect((await admin.privacy.test({ text: 'PAT-123456' })).decision).toBe('allow');
  await page.getByLabel('credentials: From an agent').selectOption('block');
  await expectAccessible(page);

  await open(page, 'Jobs');
  await button(page, 'New job').click();
  await field(page, 'Name').fill('nightly');
  await page.getByLabel('Bundle').selectOption('web');
  await confirm(page, 'Put in the draft');
  await open(page, 'YAML');
  const yaml = field(page, 'The workspace’s file');
  expect(await yaml.inputValue()).toMatch(/id: patient.*outbound:\s+credentials: block.*nightly:\s+bundle: web/s);
  await yaml.fill('mode: enforce\ndenylst: x\n');
  await button(page, 'Line 2').waitFor();
  await expectAccessible(page);
  await open(page, 'Privacy');
  expect(await page.getByLabel('Sensitive data').isDisabled()).toBe(true);
  await button(page, 'Discard').click();
  await confirm(page, 'Discard');
  await page.getByText('In force: Record').first().waitFor();
}

async function keepSecrets({ page, admin, url, expectError }: Opened) {
  const value = randomBytes(16).toString('hex');
  await open(page, 'Vault');
  await button(page, 'New secret').click();
  await field(page, 'Name').fill('not a name');
  await field(page, 'Value').fill(`${value}\n`);
  await page.getByLabel('Used for').selectOption('env');
  expectError(/400/);
  await button(page, 'Save').click();
  await page.getByText('must be letters').waitFor();
  await expectAccessible(page);
  await field(page, 'Name').fill('API_TOKEN');
  // A stray click outside loses nothing.
  await page.mouse.click(2, 2);
  await confirm(page, 'Save');
  await button(page, 'Replace API_TOKEN').waitFor();
  expect(await admin.vault.release({ name: 'API_TOKEN', use: 'env' })).toEqual({ value });
  expect(await page.evaluate('document.body.outerHTML + JSON.stringify(localStorage)')).not.toContain(value);

  await open(page, 'Keys');
  await button(page, 'New key').click();
  await field(page, 'Name').fill(HOSTILE);
  await confirm(page, 'Create');
  await button(page, 'Done').waitFor();
  await page.mouse.click(2, 2);
  const key = await page.getByRole('dialog').locator('pre').innerText();
  const holder = new Checkrein({ url, key });
  await holder.policy.get();
  await confirm(page, 'Done');
  await button(page, `Revoke ${HOSTILE}`).click();
  await confirm(page, 'Revoke');
  expect(await page.content()).not.toContain(key);
  await expect(holder.policy.get()).rejects.toMatchObject({ status: 401 });
}

async function connectServices({ page, admin }: Opened) {
  const received: string[] = [];
  const service = await serveOnLoopback((request, response) => {
    received.push(String(request.url));
    response.end('{}');
  });
  onTestFinished(service.close);
  const { capability } = await admin.capabilities.create({
    name: HOSTILE,
    invocation_schema: { endpoint: `${service.url}/old`, timeout_ms: 1234 },
  });
  await open(page, 'Capabilities');
  await button(page, `Edit ${HOSTILE}`).click();
  await field(page, 'Endpoint').fill(`${service.url}/new`);
  await page.getByLabel('Authentication').selectOption('bearer');
  await page.getByLabel('Secret in the vault').selectOption('API_TOKEN');
  await confirm(page, 'Save');
  expect((await admin.capabilities.get(capability.capability_id)).capability.invocation_schema).toMatchObject({
    endpoint: `${service.url}/new`,
    auth: { type: 'bearer', token_setting: 'API_TOKEN' },
    timeout_ms: 1234,
  });

  await open(page, 'Channels');
  await button(page, 'New channel').click();
  await page.getByLabel('Service').selectOption('webhook');
  await field(page, 'URL').fill(`${service.url}/private-path`);
  await confirm(page, 'Save');
  await page.getByText('whsec_').waitFor();
  await confirm(page, 'Done');
  await button(page, 'Send a test to Webhook').click();
  await page.getByText('The test message was sent').waitFor();
  // The request that still waits is sent there too.
  expect(new Set(received)).toEqual(new Set(['/private-path']));
  expect(await page.content()).not.toMatch(/whsec_|private-path/);
}

async function switchPreset(opened: Opened) {
  const { page } = opened;
  await open(page, 'Presets');
  await button(page, 'Set up').waitFor();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Read only/ }).click();
  await page.getByRole('list', { name: 'Replay' }).getByText('cargo doc').first().waitFor();
  await confirm(page, 'Switch');
  expect(await decisionOn(opened, 'cargo doc')).toBe('block');
}

async function signOutWithDraft({ page, expectError }: Opened) {
  await open(page, 'YAML');
  await field(page, 'The workspace’s file').fill('# Not for the next person.');
  await button(page, 'Sign out').click();
  expectError(/401/);
  await confirm(page, 'Discard and sign out');
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain('next person');
}

consoleSuite('the policy page', () => {
  it('revokes a grant, replays and saves a draft, tries rules out, keeps secrets and switches the preset', async () => {
    const opened = await openConsole('/inbox', { policy: `${HOLDING_POLICY}denylist: DROP DATABASE*\n` });
    for (const part of [
      grantAndRevoke,
      draftAndSave,
      tryRulesOut,
      keepSecrets,
      connectServices,
      switchPreset,
      signOutWithDraft,
    ])
      await part(opened);
    expect(await opened.page.locator('img').count()).toBe(0);
  });
});
