import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { makeCertificates } from '../../test/certificates.ts';
import { REAL_NETWORK } from './connection.ts';
import { proxyFor } from './proxy.ts';
import { secureFetch } from './secure-fetch.ts';

const { authority, leaf, caFile, remove } = makeCertificates();
afterAll(remove);
const TRUST = { NODE_EXTRA_CA_CERTS: caFile };

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}
const startSite = (tls = leaf) => listening(createTlsServer(tls, ({ headers }, reply) => reply.end(headers.host)));

/** Whatever it is asked for, it leads to one loopback port. */
async function startProxy(port, { status = 200, server = createServer() } = {}) {
  const asked = [];
  server.on('connect', ({ url, headers }, socket) => {
    asked.push([url, headers['proxy-authorization']]);
    socket.on('error', () => {}).write(`HTTP/1.1 ${status} X\r\n\r\n`);
    if (status === 200) socket.pipe(connect(port, '127.0.0.1').on('error', () => {})).pipe(socket);
    else socket.end();
  });
  return { asked, address: `127.0.0.1:${await listening(server)}` };
}

const loopbackOnly = (resolve) => ({
  resolve,
  dial: (addresses, port, signal) => {
    expect(addresses).toEqual(['127.0.0.1']);
    return REAL_NETWORK.dial(addresses, port, signal);
  },
});
const unresolved = () => Promise.reject(new Error('no such name'));
const get = (url, env, resolve = unresolved) =>
  secureFetch({ url }, { loopback: true, hosts: [], env }, loopbackOnly(resolve)).catch((error) => error);

describe('TLS', () => {
  it.each(['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE'])('trusts the authority in %s', async (variable) => {
    const host = `127.0.0.1:${await startSite()}`;
    expect(await get(`https://${host}`, { [variable]: caFile })).toMatchObject({ status: 200, text: host });
  });

  it('explains each failure with its fix', async () => {
    const failure = async (port, env, host = '127.0.0.1') => {
      const error = await get(`https://${host}:${port}`, env, async () => ['127.0.0.1']);
      expect(error.kind).toBe('tls');
      return error.message;
    };
    expect(await failure(await startSite(), {})).toMatch(/authority.*Set NODE_EXTRA_CA_CERTS/);
    expect(await failure(await startSite(authority), {})).toMatch('self-signed');
    expect(await failure(await startSite(), TRUST, 'localhost')).toMatch('for another name');
    expect(await failure(await listening(createServer()), {})).toMatch('does not speak TLS');
    const plain = secureFetch({ url: `http://127.0.0.1:${await startSite()}` }, { loopback: true, env: {} });
    await expect(plain).rejects.toThrow('If that port has TLS, use https://');
    expect(await failure(await startSite({ ...leaf, requestCert: true }), TRUST)).toMatch('client certificate');
    expect(await failure(await startSite(), { SSL_CERT_FILE: `${caFile}.gone` })).toMatch('SSL_CERT_FILE cannot');
  });
});

describe('proxies', () => {
  const SITE = 'https://api.example.test/';

  it('tunnels by name, with a login that only the proxy gets', async () => {
    const { asked, address } = await startProxy(await startSite());
    const reply = await get(SITE, { ...TRUST, HTTPS_PROXY: `http://me:p%40ss@${address}` });
    expect(reply).toMatchObject({ status: 200, text: 'api.example.test' });
    expect(asked).toEqual([['api.example.test:443', `Basic ${btoa('me:p@ss')}`]]);
  });

  it('speaks TLS to an https proxy', async () => {
    const { address } = await startProxy(await startSite(), { server: createTlsServer(leaf) });
    expect(await get(SITE, { ...TRUST, https_proxy: `https://${address}` })).toMatchObject({ status: 200 });
  });

  it('still refuses a name that resolves to a private address', async () => {
    const { asked, address } = await startProxy(await startSite());
    expect(await get(SITE, { HTTPS_PROXY: address }, async () => ['10.0.0.1'])).toMatchObject({ kind: 'refused' });
    expect(asked).toEqual([]);
  });

  it('says that a login is wanted', async () => {
    const { address } = await startProxy(0, { status: 407 });
    expect(await get(SITE, { HTTPS_PROXY: address })).toMatchObject({
      sent: false,
      message: expect.stringMatching('login'),
    });
  });

  it.each([
    ['https://a.example.com', 'example.com', false],
    ['https://a.example.com', 'x, *.EXAMPLE.com:443', false],
    ['https://a.example.com', 'example.com:8443', true],
    ['https://notexample.com', '.example.com', true],
    ['https://10.1.2.3', '::1,10.0.0.0/8', false],
    ['https://a.example.com', '*', false],
    ['https://localhost', '', false],
    ['http://a.example.com', '', false],
  ])('for %s with NO_PROXY=%j: %s', (url, NO_PROXY, used) => {
    expect(proxyFor(new URL(url), { HTTPS_PROXY: 'proxy:3128', NO_PROXY }) !== undefined).toBe(used);
  });
});
