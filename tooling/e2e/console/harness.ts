// A real daemon in a temp home, and a browser that is signed in to its console.
import { Checkrein } from '@checkrein/sdk';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { approverOn, HOLDING_POLICY } from '../harness/governed.ts';
import type { Machine } from '../harness/machine.ts';
import { optionalSuite } from '../harness/optional-suite.ts';
import { testMachine } from '../harness/test-machine.ts';
import { CHROMIUM, launchBrowser } from './browser.ts';

let browser: Browser;

/** A suite whose tests may call `openConsole`. */
export function consoleSuite(name: string, define: () => void): void {
  // A browser on a busy machine is slow.
  vi.setConfig({ testTimeout: 180_000 });
  optionalSuite(name, CHROMIUM, () => {
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterAll(() => browser?.close());
    define();
  });
}

interface Setup extends BrowserContextOptions {
  /** The user's policy file. By default, writing a file named `held*` needs approval. */
  policy?: string;
  /** One that the test has prepared, such as by activating it. */
  machine?: Machine;
  /** A team server and an admin key, in place of the daemon. */
  server?: { url: string; key: string };
}

/**
 * Signs in with the link from `checkrein console`, and goes to `path`. The test fails if any tab logs an error,
 * throws, opens a native dialog or sends a request off loopback.
 */
export async function openConsole(
  path = '/inbox',
  { policy = HOLDING_POLICY, machine = testMachine(), server, ...options }: Setup = {},
) {
  machine.write('~/.checkrein/policy.yaml', policy);
  const flags = server ? ['--url', server.url, '--key', server.key] : [];
  const link = new URL(JSON.parse((await machine.cli('console', '--json', ...flags)).stdout).url);
  const context = await browser.newContext({
    baseURL: link.origin,
    locale: 'en-US',
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(20_000);
  const problems: string[] = [];
  const expected: RegExp[] = [];
  context.on('console', (message) => void (message.type() === 'error' && problems.push(message.text())));
  context.on('weberror', (failure) => problems.push(String(failure.error().stack)));
  context.on('dialog', (dialog) => {
    problems.push(`A native dialog opened: ${dialog.message()}`);
    return dialog.dismiss();
  });
  context.on('request', (request) => {
    const { hostname } = new URL(request.url());
    if (hostname && hostname !== link.hostname) problems.push(`A request left loopback: ${request.url()}`);
  });
  onTestFinished(async () => {
    const unexpected = problems.filter((problem) => !expected.some((pattern) => pattern.test(problem)));
    await context.close();
    expect(unexpected).toEqual([]);
  });

  async function newTab(at = path): Promise<Page> {
    const tab = await context.newPage();
    await tab.goto(at);
    await tab.getByRole('navigation').first().waitFor();
    await tab.getByRole('heading', { level: 1 }).waitFor();
    return tab;
  }
  return {
    machine,
    context,
    url: link.origin,
    page: await newTab(path + link.hash),
    /** Another tab of the same browser. */
    newTab,
    admin: server ? new Checkrein({ ...server, env: {} }) : approverOn(machine),
    /** A client with the agents' key. */
    agent: (agentId = 'sdk') => new Checkrein({ home: machine.home, env: {}, agentId }),
    /** Chromium logs each refused request as an error, so a test that causes one names it, such as `/409/`. */
    expectError: (pattern: RegExp) => void expected.push(pattern),
  };
}

/** Fails on any serious or critical axe finding in what the page shows now, in light and in dark. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    const found = serious.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    expect(found, colorScheme).toEqual([]);
  }
}
