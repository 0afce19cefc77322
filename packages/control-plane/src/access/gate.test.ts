import { once } from 'node:events';
import { request } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { startApi } from '../../test/api.ts';
import { Gate } from './gate.ts';

async function start(options = {}) {
  const api = await startApi(options);
  onTestFinished(api.close);
  return api;
}

async function statusWith(api, headers, path = '/api/keys') {
  const sent = request(`${api.url}${path}`, { headers: { 'x-api-key': api.admin.key, ...headers } }).end();
  const [response] = await once(sent, 'response');
  return response.resume().statusCode;
}

it('refuses a foreign Host or Origin, also on the public routes', async () => {
  const api = await start({ allowedHosts: ['Guard.example'] });
  for (const path of ['/api/keys', '/api/health']) {
    const passing = [{ host: 'localhost:1' }, { host: '[::1]:1' }, { origin: api.url }];
    for (const headers of [...passing, { host: 'guard.example', origin: 'https://guard.example' }]) {
      expect(await statusWith(api, headers, path)).toBe(200);
    }
    const hosts = ['site.example', '127.0.0.1.site.example', '192.0.2.1'].map((host) => ({ host }));
    const origins = ['null', 'https://site.example', 'http://127.0.0.1:1'].map((origin) => ({ origin }));
    for (const headers of [...hosts, ...origins]) expect(await statusWith(api, headers, path)).toBe(403);
  }
});

it('lets a server beyond loopback be reached by address, but not by any name', () => {
  const gate = new Gate(undefined, { host: '0.0.0.0' });
  expect(() => gate.checkAddress({ host: '192.0.2.1:3000' })).not.toThrow();
  expect(() => gate.checkAddress({ host: 'site.example' })).toThrow('--allow-host');
});

it('takes no key from the query', async () => {
  const api = await start();
  expect((await api.as(undefined).get(`/api/keys?x-api-key=${api.admin.key}`)).status).toBe(401);
});

it('limits the rate of each key alone, and says when to retry', async () => {
  const api = await start({ requestsPerMinute: 8 });
  for (let n = 0; n < 8; n++) expect((await api.admin.get('/api/keys')).status).toBe(200);
  const { status, headers, body } = await api.admin.get('/api/keys');
  expect({ status, body }).toMatchObject({ status: 429, body: { code: 'ORG_RATE_LIMITED', limit: 8 } });
  expect(Number(headers.get('retry-after'))).toBe(Math.ceil(body.retry_after_ms / 1000));
  expect((await api.other.admin.get('/api/keys')).status).toBe(200);
});

it('refuses an oversized body that states no length', async () => {
  const api = await start();
  const sent = request(`${api.url}/api/keys`, { method: 'POST', headers: { 'x-api-key': api.admin.key } });
  for (let megabytes = 0; megabytes < 3; megabytes++) sent.write(' '.repeat(2 ** 20));
  const [response] = await once(sent.end(), 'response');
  expect(response.resume().statusCode).toBe(413);
});
