import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { HOUR_MS } from '../storage/times.ts';

onBothDatabases("the console's session", (api) => {
  const request = (method, path, headers, body?) =>
    fetch(api.url + path, {
      method,
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
  const statusWith = async (headers) => (await request('GET', '/api/inbox', headers)).status;

  async function signIn(means) {
    const response = await request('POST', '/api/console/session', {}, means);
    const setCookie = response.headers.get('set-cookie') ?? '';
    const headers = { cookie: setCookie.split(';')[0], 'x-checkrein-proof': (await response.json()).proof };
    return { status: response.status, setCookie, headers };
  }

  it('needs an admin key, then both of its halves', async () => {
    expect((await signIn({ key: api.member.key })).status).toBe(403);
    expect((await signIn({})).status).toBe(403);
    const [{ headers, setCookie }, other] = [
      await signIn({ key: api.admin.key }),
      await signIn({ key: api.admin.key }),
    ];
    expect(setCookie).toMatch(/HttpOnly; SameSite=Strict/);
    expect(await statusWith(headers)).toBe(200);
    expect(await statusWith({ cookie: headers.cookie })).toBe(401);
    expect(await statusWith({ ...headers, cookie: '' })).toBe(401);
    expect(await statusWith({ ...other.headers, cookie: headers.cookie })).toBe(401);
    expect(await statusWith({ ...headers, origin: 'http://127.0.0.1:1' })).toBe(403);
    expect((await request('POST', '/api/sign-in/links', headers, {})).status).toBe(403);
  });

  it('ends with signing out, with its key, and with time', async () => {
    const endings = [
      (headers) => request('DELETE', '/api/console/session', headers),
      (_, admin) => api.operator.delete(`/api/keys/${admin.id}`),
      () => api.advance(13 * HOUR_MS),
    ];
    for (const end of endings) {
      const admin = await api.newClient('admin');
      const link = new URL((await admin.post('/api/sign-in/links')).body.console_url).hash.replace('#link=', '');
      const { headers } = await signIn({ link });
      expect([(await signIn({ link })).status, await statusWith(headers)]).toEqual([403, 200]);
      await end(headers, admin);
      expect(await statusWith(headers)).toBe(401);
    }
  });
});
