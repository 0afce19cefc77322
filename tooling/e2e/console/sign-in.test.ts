import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { serveOnLoopback } from '../harness/loopback.ts';
import { serve, testMachine } from '../harness/test-machine.ts';
import { consoleSuite, expectAccessible, openConsole } from './harness.ts';
import { button, hold } from './inbox.ts';

consoleSuite('signing in to the console', () => {
  it('takes a link once, or the admin key, and signs out in every tab', async () => {
    const { page, newTab, machine, url, expectError } = await openConsole('/');
    expect(page.url()).toBe(`${url}/inbox`);
    const link = (await machine.cli('console', '--no-open')).stdout.split('\n')[0];
    const other = await newTab(link);
    await button(other, 'Sign out').click();
    await page.getByRole('heading', { name: 'Sign in' }).waitFor();

    expectError(/403|401/);
    await page.goto(link);
    await page.getByText('That link has expired or was used already').waitFor();
    await expectAccessible(page);
    await page.getByLabel('Or enter an admin or approver key').fill(machine.read('~/.checkrein/admin.key'));
    await button(page, 'Sign in').click();
    await other.getByRole('heading', { name: 'Inbox' }).waitFor();

    const named = url.replace('127.0.0.1', 'localhost');
    const visitor = await page.context().browser().newPage();
    await visitor.goto(named);
    await visitor.getByText(`checkrein console --url ${named}`).waitFor();
    await visitor.close();
  });

  it('lets a dev server on another port neither read nor approve, not even with the cookie that it is sent', async () => {
    const { context, machine, agent, admin, url, expectError } = await openConsole();
    const id = await hold(agent(), machine, 'touch held');
    let cookie = '';
    const devServer = await serveOnLoopback((request, response) => {
      cookie = request.headers.cookie ?? cookie;
      response.setHeader('content-type', 'text/html').end(`<iframe src="${url}/inbox"></iframe>`);
    });
    onTestFinished(devServer.close);
    expectError(/CORS|ERR_FAILED|ERR_BLOCKED|frame-ancestors|40[13]/);
    const page = await context.newPage();
    await page.goto(devServer.url);
    expect(cookie).toMatch(/^checkrein_console/);
    expect(await page.evaluate('[document.cookie, localStorage.length]')).toEqual(['', 0]);
    expect(await page.frames()[1].locator('#root').count()).toBe(0);

    const approval = { method: 'POST', body: JSON.stringify({ decision: 'allow' }) };
    const requests = [
      [`${url}/api/inbox`, {}],
      [`${url}/api/stream`, {}],
      [`${url}/api/approvals/${id}`, approval],
    ];
    for (const [address, init] of requests) {
      const inPage = ([address, init]) =>
        fetch(address, { ...init, credentials: 'include' }).then(({ status }) => status, String);
      expect(await page.evaluate(inPage, [address, init])).toMatch(/Failed to fetch/);
      for (const proof of ['', cookie.split('=')[1]]) {
        const headers = { cookie, origin: url, 'content-type': 'application/json', 'x-checkrein-proof': proof };
        expect((await fetch(address, { ...init, headers })).status).toBe(401);
      }
    }
    expect((await admin.approvals.pending()).total).toBe(1);
  });
});

it('ends every session once another program has taken the port', async () => {
  const machine = testMachine();
  const newLink = async () => new URL(JSON.parse((await machine.cli('console', '--json')).stdout).url);
  const [old, unused] = [await newLink(), await newLink()];
  const signIn = async (origin, { hash }) =>
    (
      await fetch(`${origin}/api/console/session`, {
        method: 'POST',
        body: JSON.stringify({ link: hash.replace('#link=', '') }),
      })
    ).status;
  expect(await signIn(old.origin, old)).toBe(201);
  await machine.cli('daemon', 'stop');
  const newcomer = createServer();
  onTestFinished(() => void newcomer.close());
  await once(newcomer.listen(Number(old.port), old.hostname), 'listening');

  const moved = await newLink();
  expect(moved.port).not.toBe(old.port);
  // Links and sessions are tickets in one table.
  expect([await signIn(moved.origin, unused), await signIn(moved.origin, moved)]).toEqual([403, 201]);
});

it('is served by a team server too, with no file but its own', async () => {
  const machine = testMachine();
  const key = randomBytes(24).toString('hex');
  const { url } = await serve(machine, { CHECKREIN_ADMIN_KEY: key });
  const link = JSON.parse((await machine.cli('console', '--json', '--url', url, '--key', key)).stdout).url;
  const page = await fetch(link, { headers: { 'accept-encoding': 'identity' } });
  expect(page.headers.get('content-security-policy')).toMatch(
    /^default-src 'none'; script-src 'self'; style-src 'self';/,
  );
  const script = /src="([^"]+)"/.exec(await page.text())[1];
  const statusOf = async (path) => (await fetch(url + path, { headers: { accept: 'text/html' } })).status;
  const paths = [script, '/fleet/tasks', '/assets/..%2Fmain.js', '/assets/gone.js', '/api/gone'];
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 200, 404, 404, 404]);
});
