import { expect, it } from 'vitest';
import { callHook, installedHook, shellPayload } from '../harness/claude-hook.ts';
import { HOLDING_POLICY } from '../harness/governed.ts';
import { testMachine } from '../harness/test-machine.ts';
import { consoleSuite, expectAccessible, openConsole } from './harness.ts';
import { button, cardWith, hold } from './inbox.ts';

consoleSuite('the fleet', () => {
  it("follows a hook's session, switches its preset and halts it", async () => {
    const machine = testMachine();
    await machine.activate();
    const { page } = await openConsole('/fleet', {
      machine,
      policy: `${HOLDING_POLICY}budget: { session: { tokens: 5000 } }`,
    });
    const payload = (command: string, fields = {}) => shellPayload(machine, command, { session_id: 'one', ...fields });
    const answerTo = async (command: string, fields = {}) => (await callHook(machine, payload(command, fields))).answer;
    await page.getByText('No agent has made a call yet').waitFor();

    await answerTo('git status');
    const row = page.getByRole('row').filter({ hasText: 'claude-code' });
    await row.getByText('Working').waitFor();
    await expect.poll(() => page.title()).toBe('🟢 Fleet · Checkrein');
    expect(await answerTo('touch held', { tool_use_id: 'call' })).toBe('ask');
    await row.getByText('Waiting').waitFor();
    await expectAccessible(page);

    for (const key of ['j', 'Enter']) await page.keyboard.press(key);
    await page.getByText('It waits at its own prompt').waitFor();
    const ran = payload('touch held', { tool_use_id: 'call', hook_event_name: 'PostToolUse' });
    await machine.run(installedHook(machine, 'PostToolUse'), { input: ran });
    await page.getByText('Approved at the agent’s prompt').waitFor();
    await page.getByRole('progressbar', { name: 'Tokens' }).waitFor();
    await expectAccessible(page);

    // A no at the host's prompt shows only in what follows it.
    const state = page.locator('.session-subtitle');
    for (const [hook_event_name, shown] of [
      ['UserPromptSubmit', 'Working'],
      ['Stop', 'Idle'],
    ]) {
      await answerTo(`touch held-${shown}`);
      await state.getByText('Waiting').waitFor();
      await machine.run(installedHook(machine, hook_event_name), {
        input: payload('', { hook_event_name, prompt: 'No' }),
      });
      await state.getByText(shown).waitFor();
    }

    await page.getByLabel('Preset').selectOption('read-only');
    await page.getByText('The preset holds').waitFor();
    expect([await answerTo('touch new'), await answerTo('touch new', { session_id: 'two' })]).toEqual(['deny', 'pass']);

    await button(page, 'Halt').click();
    await button(page.getByRole('dialog'), 'Halt').click();
    await page.getByText('Halted:').waitFor();
    expect([await answerTo('ls'), await answerTo('ls', { session_id: 'two' })]).toEqual(['deny', 'pass']);
    await button(page, 'Resume').click();
    await page.getByText('Halted:').waitFor({ state: 'detached' });
    expect(await answerTo('ls docs')).toBe('pass');
  });

  it("shows an SDK session's retro and a team task, and halts everything", async () => {
    const { page, agent, machine } = await openConsole('/fleet/tasks');
    const planner = agent('planner');
    await planner.tasks.create({
      id: 'task',
      instruction: 'Move the docs',
      origin: 'claude-code',
      lead_agent: 'planner',
    });
    await planner.tasks.addEvent('task', {
      from_agent: 'planner',
      to_agent: 'writer',
      type: 'delegation',
      summary: 'Take the intro',
    });
    await button(page, 'Move the docs').click();
    await page.getByText('Take the intro').waitFor();
    await page.keyboard.press('Escape');

    const { session } = await planner.sessions.create({});
    await hold(planner, machine, 'sudo true', session.id);
    await page.getByRole('tab', { name: 'Sessions' }).click();
    await button(page, 'Halt all').click();
    await button(page.getByRole('dialog'), 'Halt all').click();
    await page.getByRole('link', { name: 'planner' }).click();
    await page.getByText('Everything is halted').waitFor();
    await page.getByText('Intervention').waitFor();
  });

  it('keeps seven tabs live over one connection, through a restart of the daemon', async () => {
    const { page, newTab, agent, machine, expectError } = await openConsole();
    const tabs = [page];
    while (tabs.length < 7) tabs.push(await newTab('/fleet'));
    const titles = () => Promise.all(tabs.map(async (tab) => (await tab.title()).slice(0, 6)));
    await hold(agent(), machine, 'touch held-before');
    await expect.poll(titles).toEqual(tabs.map(() => '🟠 (1)'));
    expect(await page.locator('link[rel=icon]').getAttribute('href')).toContain('e08a00');

    // The newest tab is the one that reads the stream.
    await tabs.pop().close();
    expectError(/ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_INCOMPLETE/);
    await machine.cli('daemon', 'stop');
    await page.getByText('Checkrein does not answer, so').waitFor();
    await machine.cli('daemon', 'start');
    await hold(agent(), machine, 'touch held-after');
    await expect.poll(titles).toEqual(tabs.map(() => '🟠 (2)'));
    await button(cardWith(page, 'held-after'), 'Approve').click();
    await expect.poll(titles).toEqual(tabs.map(() => '🟠 (1)'));
    await page.reload();
    await expect.poll(() => page.title()).toBe('🟠 (1) Inbox · Checkrein');
  });
});
