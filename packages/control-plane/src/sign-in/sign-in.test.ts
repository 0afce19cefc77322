import { expect, it, onTestFinished } from 'vitest';
import { onBothDatabases, startApi } from '../../test/api.ts';
import { browserAt } from '../../test/browser.ts';
import { HOUR_MS, MINUTE_MS } from '../storage/times.ts';

const titleOf = ({ text }) => /<h1>(.*?)</.exec(text)?.[1];
const newLink = async (admin) => new URL((await admin.post('/api/sign-in/links')).body.url);

onBothDatabases('signing in', (api) => {
  it('takes an admin key, and no other', async () => {
    const browser = browserAt(api.url);
    expect((await browser.signIn(api.member.key)).status).toBe(401);
    const page = await browser.signIn(` ${api.admin.key}\n`);
    expect(titleOf(page)).toBe('Signed in');
    expect(page.setCookie).toMatch(/HttpOnly; SameSite=Lax/);
    expect(page.headers.get('content-security-policy')).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    expect(page.headers.get('cache-control')).toBe('no-store');
  });

  it('ends with signing out, with the key, and with time', async () => {
    const endings = [
      (page) => page.submit(),
      (_, admin) => api.operator.delete(`/api/keys/${admin.id}`),
      () => api.advance(13 * HOUR_MS),
    ];
    for (const end of endings) {
      const admin = await api.newClient('admin');
      const page = await browserAt(api.url).signIn(admin.key);
      const copy = browserAt(api.url, { cookie: page.setCookie.split(';')[0] });
      expect(titleOf(await copy.open('/sign-in')), 'the cookie alone').toBe('Sign in');
      expect(titleOf(await copy.open(page.url))).toBe('Signed in');
      await end(page, admin);
      expect(titleOf(await copy.open(page.url))).toBe('Sign in');
    }
  });

  it('spends a link by its button, once, within five minutes', async () => {
    const [link, late] = [await newLink(api.admin), await newLink(api.admin)];
    const pages = await Promise.all([1, 2].map(() => browserAt(api.url).open(link)));
    expect((await Promise.all(pages.map((page) => page.submit()))).map(({ status }) => status).sort()).toEqual([
      200, 401,
    ]);
    api.advance(6 * MINUTE_MS);
    expect((await (await browserAt(api.url).open(late)).submit()).status).toBe(401);
  });

  it('refuses a form from elsewhere, and leads nowhere else', async () => {
    const { key } = api.admin;
    expect((await browserAt(api.url).open('/sign-in', { key })).status).toBe(403);
    expect((await (await browserAt(api.url).open('/sign-in')).submit({ key, csrf: 'guess' })).status).toBe(403);
    for (const next of ['https://example.com', '//example.com', '/\\example.com', '/\t/example.com']) {
      expect((await (await browserAt(api.url).open('/sign-in')).submit({ key, next })).url.href).toMatch(
        `${api.url}/sign-in?proof=`,
      );
    }
  });
});

it('limits and records failed attempts by address, behind a proxy, and leaves links working', async () => {
  const api = await startApi({ publicUrl: 'https://guard.example.com/' });
  onTestFinished(api.close);
  const from = (address) => browserAt(api.url, { origin: 'https://guard.example.com', 'x-forwarded-for': address });
  const guesses = await Promise.all([...Array(14).keys()].map((n) => from(`${n}, 192.0.2.1`).signIn('a-wrong-guess')));
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
  expect((await from('192.0.2.1').signIn(api.admin.key)).status).toBe(429);
  expect((await from('192.0.2.2').signIn(api.admin.key)).setCookie).toMatch(/^__Host-.*Secure/);
  const link = await newLink(api.admin);
  expect(link.origin).toBe('https://guard.example.com');
  expect(titleOf(await (await from('192.0.2.1').open(link.pathname + link.search)).submit())).toBe('Signed in');
  const entries = await api.workspace.store.db
    .selectFrom('ledger_entries')
    .select('body')
    .where('decision', '=', 'deny')
    .execute();
  expect(entries).toHaveLength(10);
  expect(JSON.stringify(entries)).not.toContain('a-wrong-guess');
});
