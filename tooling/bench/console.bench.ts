import { Checkrein } from '@checkrein/sdk';
import type { Page } from 'playwright-core';
import { CHROMIUM, launchBrowser } from '../e2e/console/browser.ts';
import { hold } from '../e2e/console/inbox.ts';
import { callHook, shellPayload } from '../e2e/harness/claude-hook.ts';
import { approverOn } from '../e2e/harness/governed.ts';
import type { Machine } from '../e2e/harness/machine.ts';
import { type Benchmark, duration, median, type Row } from './benchmark.ts';

const ROUNDS = 15;
const SETTLE_MS = 300;
const FULL_INBOX = 90;
let serial = 0;

/** Resolves, with the time, at the frame after the one that first has a card with this text. */
const WATCH = `window.shown = (text) => new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error('No card showed ' + text)), 20000);
  const observer = new MutationObserver(() => {
    if (!document.querySelector('article:last-of-type')?.textContent.includes(text)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
  });
  observer.observe(document, { childList: true, subtree: true });
})`;

const TRANSFERRED = `performance.getEntries()
  .filter(({ name }) => !name.includes('/api/stream'))
  .reduce((sum, { transferSize = 0 }) => sum + transferSize, 0)`;

async function timeToScreen(page: Page, machine: Machine, ask: (command: string) => Promise<unknown>): Promise<Row> {
  const admin = approverOn(machine);
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const command = `git push --force origin topic-${++serial}-x`;
    await page.waitForTimeout(SETTLE_MS);
    await page.evaluate(`void (window.next = shown('${command}'))`);
    const started = Date.now();
    await ask(command);
    times.push((await page.evaluate<number>('next')) - started);
    const [newest] = (await admin.approvals.pending()).actions;
    await admin.approvals.answer(newest?.action_id ?? '', { decision: 'allow' });
  }
  return { Median: duration(median(times)), Slowest: duration(Math.max(...times)) };
}

export default {
  title: 'The console: its first load, and from a call to its card on screen',
  async run(machine) {
    if (!CHROMIUM.present) return [{ Skipped: `Install Chromium with: ${CHROMIUM.install}` }];
    machine.write('~/.checkrein/policy.yaml', 'approvals: { via: inbox, holdSeconds: 0 }');
    const agent = new Checkrein({ home: machine.home, env: {} });
    const bySdk = (command: string) => hold(agent, machine, command);
    const byHook = (command: string) => callHook(machine, shellPayload(machine, command));
    await bySdk('npm publish');
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      await page.addInitScript(`${WATCH}; window.first = shown('npm publish')`);
      await page.goto(JSON.parse((await machine.cli('console', '--json')).stdout).url);
      const loadMs = await page.evaluate<number>('first.then((at) => at - performance.timeOrigin)');
      await page.evaluate('document.fonts.ready');
      const kilobytes = Math.ceil((await page.evaluate<number>(TRANSFERRED)) / 1000);
      const rows: Row[] = [
        { Measure: `First load, to the first card: ${kilobytes} kB with fonts`, Median: duration(loadMs), Slowest: '' },
        { Measure: 'SDK call to card', ...(await timeToScreen(page, machine, bySdk)) },
        { Measure: 'Hook to card', ...(await timeToScreen(page, machine, byHook)) },
      ];
      for (let count = 1; count < FULL_INBOX; count++) await bySdk(`npm publish --tag t${count}`);
      return [
        ...rows,
        { Measure: `SDK call to card, ${FULL_INBOX} waiting`, ...(await timeToScreen(page, machine, bySdk)) },
      ];
    } finally {
      await browser.close();
    }
  },
} satisfies Benchmark;
