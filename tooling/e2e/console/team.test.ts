import { Checkrein } from '@checkrein/sdk';
import { expect, it } from 'vitest';
import { startService } from '../../../packages/control-plane/test/service.ts';
import { HOLDING_POLICY } from '../harness/governed.ts';
import { TEAM_KEY } from '../harness/team.ts';
import { serve, testMachine } from '../harness/test-machine.ts';
import { consoleSuite, expectAccessible, openConsole } from './harness.ts';
import { button, cardWith, hold } from './inbox.ts';

consoleSuite('the team page', () => {
  it('adds people, whose inbox says who can approve, and signs out one who is removed', async () => {
    const policy = `${HOLDING_POLICY}approvers: { default: eng, ownerMayApprove: false }`;
    const { page, machine, admin, url, context, expectError } = await openConsole('/team', { policy });
    await page.getByText('Nobody can approve').waitFor();
    await button(page, 'Add a person').click();
    await page.getByLabel('Name').fill('Ada');
    await page.getByRole('textbox', { name: 'Groups' }).fill('eng, dba');
    await page.keyboard.press('Enter');
    const key = await page.getByRole('dialog').locator('pre').innerText();
    await expectAccessible(page);
    await button(page, 'Done').click();
    await machine.cli('people', 'add', 'Ben', '--no-key');
    expect((await machine.cli('groups', 'add', 'eng', 'ben')).stdout).toContain('eng  Ada, Ben');
    await page.getByRole('cell', { name: 'Ada, Ben' }).waitFor();
    await expectAccessible(page);
    await page.getByRole('tab', { name: 'Laptops' }).click();
    await page.getByText('Laptops connect to a team server').waitFor();

    const agentOf = async (owner: string) => new Checkrein({ url, key: (await admin.keys.create({ owner })).key });
    await hold(await agentOf('Ada'), machine, 'touch held-own');
    const others = await hold(await agentOf('Ben'), machine, 'touch held-other');
    const ada = await context.newPage();
    await ada.goto((await new Checkrein({ url, key }).keys.signInLink()).console_url);
    await cardWith(ada, 'held-own').getByText('You own this agent').waitFor();
    expect(await button(cardWith(ada, 'held-own'), 'Approve').isDisabled()).toBe(true);
    await expect.poll(() => ada.getByRole('navigation').getByRole('link').count()).toBe(1);
    await expectAccessible(ada);
    await button(cardWith(ada, 'held-other'), 'Approve').click();
    expect((await admin.waitForApproval(others)).action.approved_by).toBe('Ada');

    expectError(/40[13]/);
    await machine.cli('people', 'remove', 'ada');
    await ada.reload();
    await ada.getByRole('heading', { name: 'Sign in' }).waitFor();
  });

  it("invites and revokes a laptop, and streams the server's ledger", async () => {
    const machine = testMachine();
    const { url } = await serve(machine, { CHECKREIN_ADMIN_KEY: TEAM_KEY, CHECKREIN_ALLOW_HOSTS: '127.0.0.1' });
    const { page } = await openConsole('/team/laptops', { machine, server: { url, key: TEAM_KEY } });
    await button(page, 'Invite a laptop').click();
    await page.getByLabel('Owner').fill('Ada');
    await button(page, 'Make the invite').click();
    const invite = (await page.getByRole('dialog').locator('pre').innerText()).split(' ').at(-1);
    await button(page, 'Done').click();
    await fetch(`${url}/api/device/pair`, {
      method: 'POST',
      headers: { authorization: `Bearer device_${'a'.repeat(48)}`, 'content-type': 'application/json' },
      body: JSON.stringify({ invite, name: 'build-box', version: '1.0.0' }),
    });
    await page.getByRole('cell', { name: 'build-box' }).waitFor();
    await expectAccessible(page);
    for (const key of ['j', 'Enter']) await page.keyboard.press(key);
    await button(page, 'Revoke').click();
    await button(page.getByRole('dialog', { name: 'Revoke build-box?' }), 'Revoke').click();
    await page.getByRole('cell', { name: 'Revoked' }).waitFor();

    const receiver = await startService();
    await page.getByRole('tab', { name: 'Ledger stream' }).click();
    await button(page, 'Set the webhook').click();
    await page.getByLabel('URL').fill(receiver.url);
    await page.keyboard.press('Enter');
    await page.getByText('whsec_').waitFor();
    await button(page, 'Done').click();
    await page.getByText('Last delivery').waitFor();
    await expectAccessible(page);
    machine.write('~/received.jsonl', receiver.requests.map(({ body }) => body).join(''));
    const verified = await machine.cli('ledger', 'verify', '--stream', `${machine.home}/received.jsonl`);
    expect(verified.stdout).toContain('The ledger is intact.');
  });
});
