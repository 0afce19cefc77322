import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { startService } from '../../packages/control-plane/test/service.ts';
import { ConfinedBrowser } from '../../packages/sdk/src/browser/index.ts';
import { Checkrein } from '../../packages/sdk/src/index.ts';
import { CHROMIUM, launchBrowser } from './console/browser.ts';
import { testMachine } from './harness/test-machine.ts';

describe.skipIf(!CHROMIUM.present && !process.env.CI)('a confined browser', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser(['--host-resolver-rules=MAP * 127.0.0.1']);
  }, 60_000);
  afterAll(() => browser?.close());

  /** Every name leads to this one server. `/to?URL` redirects. */
  async function visit(html: (at: (host: string) => string) => string, options = {}) {
    const { port, requests } = await startService(({ url, headers }, response) => {
      if (url.startsWith('/to?')) return void response.writeHead(302, { location: url.slice(4) }).end();
      const type = url.endsWith('.js') ? 'text/javascript' : 'text/html; charset=utf-8';
      response.writeHead(200, { 'content-type': type, 'set-cookie': `site=${headers.host.split('.')[0]}` });
      response.end(url === '/' ? html(at) : url.endsWith('.js') ? '' : '<input id=inner>');
    });
    const at = (host) => `http://${host}:${port}`;
    const confined = await ConfinedBrowser.open(browser, { domains: ['shop.localhost', '*.cdn.test'], ...options });
    onTestFinished(() => confined.context.close());
    const page = await confined.context.newPage();
    await page.goto(at('shop.localhost'));
    const hosts = () => [...new Set(requests.map(({ headers }) => headers.host?.split(':')[0]))].sort();
    return { confined, page, at, hosts, requests };
  }

  it('reaches only its domains, by any way, and records the rest', async () => {
    const { confined, page, at, hosts, requests } = await visit(
      (at) =>
        `<img src="${at('a.cdn.test')}/i"><img src="${at('image.test')}"><iframe src="${at('frame.test')}"></iframe>`,
    );
    const outcomes = await page.evaluate(
      async ([socket, loopback]) => {
        const blank = document.body.appendChild(document.createElement('iframe')).contentWindow;
        const tries = [
          () => fetch(loopback, { mode: 'no-cors' }),
          () => new Promise((onopen, onerror) => Object.assign(new WebSocket(socket), { onopen, onerror })),
          () => new RTCPeerConnection(),
          () => new blank.RTCPeerConnection(),
          () => new WebTransport('https://transport.test'),
          async () => (await navigator.serviceWorker.register('/worker.js')).scope,
        ];
        return (await Promise.allSettled(tries.map(async (attempt) => attempt()))).map(({ status }) => status);
      },
      [at('socket.test').replace('http', 'ws'), at('127.0.0.1')],
    );
    expect(new Set(outcomes)).toEqual(new Set(['rejected']));
    for (const url of [at('typed.test'), `/to?/to?${at('redirect.test')}`, `/to?${at('127.0.0.1')}`]) {
      const tab = await confined.context.newPage();
      await tab.goto(new URL(url, at('shop.localhost')).href).catch(() => {});
    }
    expect(hosts()).toEqual(['a.cdn.test', 'shop.localhost']);
    expect(requests.map(({ url }) => url)).not.toContain('/worker.js');
    await vi.waitFor(() => {
      const record = confined.blocked.map(({ by, url }) => `${by} ${url}`).join('\n');
      for (const line of [
        'http://image',
        'csp ws://socket',
        'route http://typed',
        'proxy http://redirect',
        'api WebTransport',
      ])
        expect(record).toContain(line);
    }, 10_000);
  }, 60_000);

  it('keeps cookies by domain', async () => {
    const machine = testMachine();
    const [cookieFolder, cookieKeyFile] = [machine.path('~/cookies'), machine.path('~/keys/cookies.key')];
    const first = await visit(() => '', { cookieFolder, cookieKeyFile, domains: ['shop.localhost', 'localhost'] });
    await first.page.goto(first.at('localhost'));
    await first.confined.close();
    expect(readdirSync(cookieFolder).sort()).toEqual(['localhost.cookies', 'shop.localhost.cookies']);
    expect(readFileSync(join(cookieFolder, 'shop.localhost.cookies'), 'utf8')).not.toMatch(/shop|site/);
    await expect(visit(() => '', { cookieFolder, cookieKeyFile: `${cookieKeyFile}2` })).rejects.toThrow(
      'does not open',
    );
    const second = await visit(() => '', { cookieFolder, cookieKeyFile });
    expect(second.requests[0].headers.cookie).toBe('site=shop');
    expect(await second.confined.context.cookies()).toHaveLength(1);
  }, 60_000);

  it('fills a credential on its own domain only, and holds a risky click', async () => {
    const machine = testMachine();
    await machine.cli('daemon', 'start');
    const { url, key } = JSON.parse(machine.read('~/.checkrein/daemon.json'));
    const { vault } = new Checkrein({ url, key: machine.read('~/.checkrein/admin.key').trim() });
    const value = randomBytes(12).toString('base64url');
    await vault.set({ name: 'shop', value, use: 'browser', domains: ['shop.localhost'] });
    const { confined, page } = await visit(
      (at) => `<input id=own><iframe src="${at('a.cdn.test')}/f"></iframe>
        <button onclick="document.title='cart'">View cart</button><button onclick="document.title='paid'">确认下单</button>`,
      { vault, guard: new Checkrein({ url, key, agentId: 'shopper' }) },
    );
    await confined.fillCredential(page.locator('#own'), 'shop');
    expect(await page.inputValue('#own')).toBe(value);
    expect(confined.mask(await page.locator('body').ariaSnapshot())).toContain('[REDACTED:vault]');
    const foreign = page.frameLocator('iframe').locator('#inner');
    await expect(confined.fillCredential(foreign, 'shop')).rejects.toThrow('bound to shop.localhost');
    await confined.click(page.getByText('View cart'));
    await expect(confined.click(page.getByText('确认下单'), { waitMs: 0 })).rejects.toThrow(/financial/);
    expect(await page.title()).toBe('cart');
  }, 60_000);
});
