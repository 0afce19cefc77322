import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { startModel } from '../../../packages/control-plane/test/model.ts';
import { callHook, shellPayload } from '../harness/claude-hook.ts';
import { effectOn, effectsOn, HOLDING_POLICY, startRunner } from '../harness/governed.ts';
import { CLI, UNSAVED } from '../harness/machine.ts';
import { testMachine } from '../harness/test-machine.ts';
import { consoleSuite, expectAccessible, openConsole } from './harness.ts';
import { button, cardWith, HIGH_RISK, hold } from './inbox.ts';

consoleSuite('the inbox', () => {
  it('approves, edits, denies and grants what the runner holds', async () => {
    const { machine, page, admin } = await openConsole();
    await page.getByText('Nothing waits for you').waitFor();

    const approved = startRunner(machine, effectOn('held-once'));
    await cardWith(page, 'held-once').locator('mark').first().waitFor();
    await expectAccessible(page);
    await button(cardWith(page, 'held-once'), 'Approve').click();
    expect(await approved.status).toBe(0);
    expect(effectsOn(machine, 'held-once')).toBe(1);

    const edited = startRunner(machine, ['touch', 'held-asked']);
    await button(cardWith(page, 'held-asked'), 'Edit').click();
    const dialog = page.getByRole('dialog');
    await page.getByLabel('The call').fill('sudo true');
    await dialog.getByText('The policy denies the edit').waitFor();
    expect(await button(dialog, 'Approve the edit').isDisabled()).toBe(true);
    await expectAccessible(page);
    await page.getByLabel('The call').fill('touch instead');
    await button(dialog, 'Approve the edit').click();
    expect(await edited.status).toBe(0);
    expect(['held-asked', 'instead'].map((file) => existsSync(machine.path(file)))).toEqual([false, true]);

    const denied = startRunner(machine, effectOn('held-never'));
    await button(cardWith(page, 'held-never'), 'Deny').click();
    await page.getByLabel('Feedback for the agent').fill('Open a pull request');
    await page.keyboard.press('Control+Enter');
    await denied.printed(/Open a pull request/);
    expect([await denied.status, effectsOn(machine, 'held-never')]).toEqual([77, 0]);

    const granted = startRunner(machine, ['touch', 'held-always']);
    await button(cardWith(page, 'held-always'), 'Always allow').click();
    expect(await dialog.innerText()).toMatch(/touch held-always.*It is held/s);
    await dialog.getByRole('radio', { name: /Commands like it/ }).check();
    await button(dialog, 'Always allow').click();
    expect(await granted.status).toBe(0);
    expect(await startRunner(machine, ['touch', 'held-always']).status).toBe(0);
    expect((await admin.controls.grants()).grants).toMatchObject([{ grain: 'pattern' }]);
  });

  it('answers by keyboard and in batches, but never a high-risk call by one key', async () => {
    const { page, agent, admin, machine } = await openConsole();
    const ids = [];
    for (const command of [HIGH_RISK, 'touch held-1', 'touch held-2', 'touch held-3'])
      ids.push(await hold(agent(), machine, command));
    const waiting = async () => (await admin.approvals.pending()).actions.map(({ action_id }) => action_id).sort();
    await cardWith(page, 'held-3').waitFor();
    expect(await button(cardWith(page, HIGH_RISK), 'Always allow').count()).toBe(0);

    for (const key of ['a', 'j', 'a']) await page.keyboard.press(key);
    await page.getByRole('dialog').waitFor();
    await expect.poll(() => page.locator('[role=dialog] :focus').count()).toBe(1);
    for (const key of ['a', 'Enter']) await page.keyboard.press(key);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await waiting()).toEqual(ids.toSorted());

    for (const key of ['j', 'a', 'a']) await page.keyboard.press(key);
    await expect.poll(waiting).toEqual([ids[0], ids[2], ids[3]].sort());

    for (const key of ['j', 'x']) await page.keyboard.press(key);
    await button(page, 'Select all').click();
    await button(page, 'Approve 2').click();
    await expect.poll(waiting).toEqual([ids[0]]);

    await page.keyboard.press('Shift+?');
    await page.getByRole('dialog').getByText('Go to Fleet').waitFor();
    await page.keyboard.press('Escape');
    for (const key of ['g', 'f']) await page.keyboard.press(key);
    await page.waitForURL('**/fleet');
  });

  it('keeps a card under the pointer while others come and go, and tells the loser of a race', async () => {
    const { page, newTab, agent, admin, machine, expectError } = await openConsole();
    const first = await hold(agent(), machine, 'touch held-first');
    const second = await hold(agent(), machine, 'touch held-second');
    const approve = button(cardWith(page, 'held-second'), 'Approve');
    await page.clock.install();
    await approve.hover();
    const place = await approve.boundingBox();
    await admin.approvals.answer(first, { decision: 'deny' });
    await hold(agent(), machine, 'touch held-third');
    await cardWith(page, 'held-third').waitFor();
    await cardWith(page, 'held-first').getByText('Answered elsewhere').waitFor();
    await page.clock.runFor(10_000);
    expect(await approve.boundingBox()).toEqual(place);

    expectError(/409/);
    const other = await newTab();
    await page.route(`**/api/approvals/${second}`, async (route) => {
      await button(cardWith(other, 'held-second'), 'Approve').click();
      await cardWith(other, 'held-second').getByText('Approved. It may run once.').waitFor();
      await route.continue();
    });
    await approve.click();
    await cardWith(page, 'held-second').getByText('Another answer, or the timeout, came first').waitFor();
  });

  it('reviews a plan step by step, a memory and a pairing', async () => {
    const { page, agent, admin, machine } = await openConsole();
    const step = (command: string) => ({
      action_type: 'shell',
      step_goal: `Run ${command}`,
      act: { kind: 'shell', command },
    });
    const steps = ['touch held-a', 'touch held-b', 'sudo true'].map(step);
    const { plan } = await agent().plans.submit({ declared_goal: 'Ship it', cwd: machine.project, steps });
    await agent().memories.write({ content: 'Prefers small commits' });
    const { pairing_url, pairing } = await agent('newcomer').pairings.create();

    await cardWith(page, pairing.fingerprint).waitFor();
    await expectAccessible(page);
    await page.getByLabel('Approve step 2').uncheck();
    await button(page, 'Approve 1 of 3 steps').click();
    await button(cardWith(page, 'Prefers small commits'), 'Approve').click();
    await expect
      .poll(async () => (await admin.plans.get(plan.plan_id)).steps.map((step) => step.grant_status))
      .toEqual(['approved', 'denied', 'denied']);
    await expect
      .poll(async () => (await admin.memories.list({ show: 'all', agent_id: 'sdk' })).memories)
      .toMatchObject([{ state: 'approved' }]);

    await page.goto(pairing_url);
    await button(page, 'Pair').click();
    await page.getByText('Paired.').waitFor();
    expect((await admin.pairings.list({ status: 'approved' })).pairings).toMatchObject([{ agent_id: 'newcomer' }]);
  });

  it("overrides the reviewer's denial once, through a dialog", async () => {
    const { page, agent, admin, machine } = await openConsole();
    const model = await startModel('anthropic', 'deny');
    const set = [
      'reviewer',
      'set',
      'anthropic',
      '--url',
      model.url,
      '--model',
      'small',
      '--key-env',
      'KEY',
      '--timeout',
      '25',
    ];
    await machine.run([process.execPath, CLI, ...set], { env: { KEY: 'reviewer-key-for-tests' } });
    const request = { action_type: 'auto', declared_goal: 'Tidy', cwd: machine.project, user_messages: ['Tidy up.'] };
    const { action_id } = await agent().guard(
      { ...request, act: { kind: 'shell', command: 'git stash clear' } },
      { record: true },
    );

    await button(cardWith(page, 'The reviewer objects'), 'Override once').click();
    expect(await button(page, 'Always allow').count()).toBe(0);
    await button(page.getByRole('dialog'), 'Override once').click();
    expect((await admin.approvals.wait(action_id)).state).toBe('approved');
  });

  it("shows a hook's edit as a diff, what undo covers, and hostile text as text", async () => {
    const machine = testMachine();
    await machine.activate();
    const policy = `${HOLDING_POLICY}approvals: { via: inbox, holdSeconds: 0 }`;
    const { page, agent } = await openConsole('/inbox', { machine, policy, viewport: { width: 375, height: 700 } });
    machine.write('held.txt', 'keep\nold\n');
    const tool_input = { file_path: machine.path('held.txt'), old_string: 'keep\nold', new_string: 'keep\nnew' };
    await callHook(machine, shellPayload(machine, '', { tool_name: 'Edit', tool_input }));
    await callHook(machine, shellPayload(machine, `rm ${UNSAVED.path}; touch held-too`));
    const markup = '<img src=x onerror=alert(1)><script>alert(2)</script> *bold* [a](javascript:alert(3))';
    await hold(
      agent(`=<b>${'x'.repeat(100)}</b>`),
      machine,
      `touch held; echo '${markup} \u001b[2J \u202egpj.exe \u200b'`,
    );

    const hostile = cardWith(page, markup);
    expect(await hostile.locator('pre').textContent()).toContain(`${markup} U+001B[2J U+202Egpj.exe U+200B`);
    expect(await hostile.locator('img, script, b, a').count()).toBe(0);
    await hostile.getByText('Undo does not cover this').waitFor();
    await cardWith(page, 'held-too').getByText('Undo covers only its project files').waitFor();
    await cardWith(page, 'held.txt').getByText('Undo covers this').waitFor();
    expect(await page.locator('del, ins').allInnerTexts()).toEqual([expect.stringMatching(/^-old\s*$/), '+new']);
    expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);

    await button(page, '切换到中文').click();
    await page.getByRole('heading', { name: '收件箱' }).waitFor();
    await expectAccessible(page);
  });
});
