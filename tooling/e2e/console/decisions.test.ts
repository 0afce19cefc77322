import { existsSync, readFileSync, rmSync } from 'node:fs';
import { DatabaseSync } from '@photostructure/sqlite';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { callHook, installedHook, shellPayload } from '../harness/claude-hook.ts';
import { testMachine } from '../harness/test-machine.ts';
import { consoleSuite, expectAccessible, openConsole } from './harness.ts';
import { button, hold } from './inbox.ts';

const HOSTILE = '=cmd|<img src=x onerror=alert(1)> *bold* <!channel> \u001b[2J\u001b]0;title\u0007 \u202egnp.exe';

const rowsOf = (page: Page) => page.locator('tbody tr');
const rowWith = (page: Page, text: string) => rowsOf(page).filter({ hasText: text });

consoleSuite('the decisions page', () => {
  it('searches, pages, explains and exports, and keeps hostile text as text', async () => {
    const { page, machine, agent } = await openConsole('/decisions?agent=sdk');
    await page.getByText('No entry matches').waitFor();
    const client = agent();
    const ask = (command: string) => hold(client, machine, command);
    await ask(HOSTILE);
    await rowWith(page, '<img src=x onerror=alert(1)> *bold* <!channel> U+001B[2J').waitFor();
    expect(await page.locator('main img').count()).toBe(0);

    await ask('ls && git stash clear');
    for (let step = 0; step < 60; step++) await ask(`echo step-${step}`);
    await button(page, 'Show 61 new').waitFor();
    expect(await rowsOf(page).count()).toBe(1);
    await page.keyboard.press('n');
    await button(page, 'Show older').click();
    await expect.poll(() => rowsOf(page).count()).toBe(62);

    await page.keyboard.press('/');
    await page.keyboard.type('STASH\n');
    await page.getByLabel('Kind').selectOption('rule-asked');
    await page.reload();
    await expect.poll(() => rowsOf(page).allInnerTexts()).toEqual([expect.stringContaining('git-drop-stash')]);
    await expectAccessible(page);
    for (const key of ['j', 'Enter']) await page.keyboard.press(key);
    const dialog = page.getByRole('dialog');
    expect(await dialog.locator('mark').innerText()).toBe('git stash clear');
    await dialog.getByText('Allow just this').click();
    await dialog.getByText('rule: git-drop-stash').waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    await button(page, 'Clear filters').click();
    await page.getByRole('searchbox').fill('onerror');
    await expect.poll(() => rowsOf(page).allInnerTexts()).toEqual([expect.stringContaining('onerror')]);
    async function exported(format: string) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, `Export ${format}`).click()]);
      return readFileSync(await download.path(), 'utf8');
    }
    const [json, csv] = [await exported('JSON'), await exported('CSV')];
    expect(JSON.parse(json)).toMatchObject([{ input: HOSTILE }]);
    expect(csv).toContain(",'=cmd|<img src=x onerror=alert(1)> *bold* <!channel> \\u{1b}[2J");
    const [{ id, decision_kind }] = JSON.parse(json);
    const printed = [await machine.cli('log', '--kind', decision_kind, '-n', '99'), await machine.cli('why', id)];
    for (const text of [csv, ...printed.map(({ stdout }) => stdout)]) {
      expect(text).toContain('<img src=x');
      expect(text).not.toMatch(/(?![\r\n])\p{Cc}|\u202e/u);
    }

    await page.getByText('Chain intact').waitFor();
    const database = new DatabaseSync(machine.path('~/.checkrein/state.db'), { timeout: 10_000 });
    database.prepare(`update ledger_entries set decision_kind = 'approved' where id = ?`).run(id);
    database.close();
    await button(page, 'Verify now').click();
    await page.getByText(`(${id}) was edited`).waitFor();
  });

  it('undoes a call as it was previewed, and takes that back', async () => {
    const machine = testMachine();
    await machine.activate();
    const { page, agent, expectError } = await openConsole('/decisions/undo', {
      machine,
      viewport: { width: 390, height: 800 },
    });
    await page.getByText('There is nothing to undo').waitFor();
    machine.write('notes.md', 'a day of work\n');
    machine.write('plan.md', 'the plan\n');
    const payload = (fields = {}) =>
      shellPayload(machine, 'rm notes.md && echo oops > plan.md', {
        session_id: 'one',
        tool_use_id: 'call',
        ...fields,
      });
    expect((await callHook(machine, payload())).answer).toBe('pass');
    rmSync(machine.path('notes.md'));
    machine.write('plan.md', 'oops\n');
    await machine.run(installedHook(machine, 'PostToolUse'), { input: payload({ hook_event_name: 'PostToolUse' }) });
    await rowWith(page, '2 paths').waitFor();
    await expect(agent().undo.list()).rejects.toMatchObject({ status: 403 });

    await page.getByRole('tab', { name: 'Ledger' }).click();
    await rowWith(page, 'rm notes.md').getByRole('link').click();
    await button(page, 'Preview undo').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByText('+the plan').waitFor();

    machine.write('plan.md', 'a later edit\n');
    expectError(/409/);
    await button(dialog, 'Restore 2 paths').click();
    await dialog.getByText('The files changed after the preview').waitFor();
    await dialog.getByText('This may overwrite later edits to 1 path').waitFor();
    expect(existsSync(machine.path('notes.md'))).toBe(false);
    await expectAccessible(page);
    await button(dialog, 'Restore 2 paths').click();
    await page.getByText('Restored 2 paths').waitFor();
    expect([machine.read('notes.md'), machine.read('plan.md')]).toEqual(['a day of work\n', 'the plan\n']);
    expect(await machine.ledger()).toContainEqual(
      expect.objectContaining({ decisionKind: 'undone', by: expect.anything() }),
    );
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);

    await page.getByRole('tab', { name: 'Undo' }).click();
    await rowWith(page, 'checkrein undo').getByRole('link').click();
    await button(dialog, 'Restore 2 paths').click();
    await expect.poll(() => machine.read('plan.md')).toBe('a later edit\n');
  });
});
