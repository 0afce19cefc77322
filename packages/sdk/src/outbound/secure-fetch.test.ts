import { PassThrough } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { startService } from '../../../control-plane/test/service.ts';
import { secureFetch } from './secure-fetch.ts';

const SERVER = { loopback: false, hosts: [], env: {} };
const LOCAL = { loopback: true, hosts: [], env: {} };
const PUBLIC = '93.184.215.14';
const get = (url, more = {}) => ({ url, method: 'GET', headers: {}, timeoutMs: 10_000, ...more });

/** A network that dials nothing. It notes which addresses it was asked for. */
function deadNetwork(addresses, socket?) {
  const dialled = [];
  const dial = async (pinned) => {
    dialled.push(...pinned);
    return socket ?? Promise.reject(new Error('dials nothing'));
  };
  return { dialled, resolve: async () => addresses, dial };
}

async function attempt(url, allowance, addresses = [PUBLIC]) {
  const network = deadNetwork(addresses);
  const { kind, sent } = await secureFetch(get(url), allowance, network).catch((error) => error);
  expect(sent).toBe(false);
  return kind === 'refused' && network.dialled.length === 0 ? 'refused' : network.dialled;
}

describe('addresses', () => {
  const inner = '10.0.0.1 172.16.0.1 192.168.1.1 100.64.0.1 169.254.169.254 168.63.129.16 0.0.0.0 127.0.0.1 224.0.0.1';
  const inner6 = '::1 :: fe80::1 fd00::1 ::ffff:10.0.0.1 ::7f00:1 64:ff9b::a00:1 2002:a00:1:: fec0::1';

  it.each([...inner.split(' '), ...inner6.split(' ')])('refuses %s, written out or behind a name', async (address) => {
    expect(await attempt(`https://${address.includes(':') ? `[${address}]` : address}/`, SERVER)).toBe('refused');
    expect(await attempt('https://api.example.com/', LOCAL, [PUBLIC, address])).toBe('refused');
  });

  it.each([
    ...['2130706433', '0x7f.1', '0177.0.0.1', 'localhost.', 'db', 'a.internal', 'a.LOCAL', 'a.default.svc'].map(
      (host) => `https://${host}/`,
    ),
    ...['a.example\\@b.example', 'user@a.example', 'a.example\t/', 'a%2eexample', 'a。example', '/a.example'].map(
      (rest) => `https://${rest}`,
    ),
    'http://api.example.com/',
    'file:///etc/passwd',
    'https://api.example.com/?f=/etc/passwd',
  ])('refuses %j', async (url) => {
    expect(await attempt(url, SERVER)).toBe('refused');
  });

  it('dials the addresses that it checked', async () => {
    expect(await attempt('https://api.example.com/', SERVER)).toEqual([PUBLIC]);
  });

  it("opens a private host by the operator's list, on its port, but never metadata", async () => {
    const listed = { loopback: false, hosts: ['erp.internal:8080', '169.254.169.254'], env: {} };
    expect(await attempt('http://erp.internal:8080/', listed, ['10.0.0.1'])).toEqual(['10.0.0.1']);
    expect(await attempt('http://erp.internal:22/', listed, ['10.0.0.1'])).toBe('refused');
    expect(await attempt('http://169.254.169.254/', listed)).toBe('refused');
  });

  it('writes nothing to a socket that ended up elsewhere', async () => {
    const socket = Object.assign(new PassThrough(), { remoteAddress: '10.0.0.1' });
    const failure = secureFetch(get('https://api.example.com/'), SERVER, deadNetwork([PUBLIC], socket));
    await expect(failure).rejects.toMatchObject({ kind: 'refused', sent: false });
    expect(socket.destroyed).toBe(true);
  });

  it('gives up on a look-up that hangs', async () => {
    const network = { ...deadNetwork([]), resolve: () => new Promise(() => {}) };
    const failure = secureFetch(get('https://api.example.com/', { timeoutMs: 10 }), SERVER, network);
    await expect(failure).rejects.toMatchObject({ kind: 'timeout', sent: false });
  });
});

describe('exchanges', () => {
  const redirecting = (status, location) =>
    startService(({ url }, response) => (url === '/' ? void response.writeHead(status, { location }).end() : 'here'));
  const headers = { authorization: 'Bearer x', 'x-api-key': 'y' };

  it('reaches localhost by name', async () => {
    const { port } = await startService();
    expect(await secureFetch(get(`http://localhost:${port}/`), LOCAL)).toMatchObject({
      status: 200,
      text: '{"ok":true}',
    });
  });

  it('keeps credentials within an origin and drops them across origins', async () => {
    const near = await redirecting(302, '/next');
    await secureFetch(get(near.url, { headers }), LOCAL);
    expect(near.requests[1].headers).toMatchObject(headers);
    const far = await startService();
    await secureFetch(get((await redirecting(302, far.url)).url, { headers }), LOCAL);
    expect(Object.keys(far.requests[0].headers).filter((name) => name in headers)).toEqual([]);
  });

  it('keeps the default of each setting that is left out', async () => {
    const { url } = await startService();
    await expect(secureFetch(get(url), { env: {} })).rejects.toMatchObject({ kind: 'refused' });
    await expect(secureFetch(get(url), { loopback: true })).resolves.toMatchObject({ status: 200 });
  });

  it('checks each redirect again, and sends no body on', async () => {
    const far = await startService();
    const near = await redirecting(307, far.url);
    const refused = { kind: 'refused', sent: true };
    await expect(
      secureFetch(get(near.url), { loopback: false, hosts: [`127.0.0.1:${near.port}`] }),
    ).rejects.toMatchObject(refused);
    await expect(secureFetch(get(near.url, { method: 'POST', body: '{}' }), LOCAL)).rejects.toMatchObject(refused);
    await expect(secureFetch(get((await redirecting(302, '/')).url), LOCAL)).rejects.toThrow('more than 5 redirects');
    expect(far.requests).toEqual([]);
  });

  it('says whether the request may have been sent', async () => {
    const fails = async (answer, more?) =>
      secureFetch(get((await startService(answer)).url, more), LOCAL).catch((error) => error);
    expect(await fails(() => {}, { timeoutMs: 700 })).toMatchObject({ kind: 'timeout', sent: true });
    expect(await fails((_, response) => void response.destroy())).toMatchObject({ kind: 'network', sent: true });
    expect(await fails(() => 'x'.repeat(3_000_000))).toMatchObject({ kind: 'too-large', sent: true });
    const plain = await startService();
    await expect(secureFetch(get(`https://127.0.0.1:${plain.port}`), LOCAL)).rejects.toMatchObject({
      kind: 'tls',
      sent: false,
    });
  });
});
