import { once } from 'node:events';
import { createServer } from 'node:http';
import { secureFetch } from '@checkrein/sdk/outbound';
import { expect, onTestFinished, test } from 'vitest';
import { Registries } from './registries.ts';

const MINUTE = 60_000;

async function registry(answer, waitMs = 20_000) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(`${request.method} ${request.url}`);
    answer(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const clock = { now: Date.parse('2026-06-01') };
  const fetch = (request) => secureFetch(request, { loopback: true, hosts: [], env: {} });
  const client = new Registries(fetch, () => clock.now, waitMs);
  const call = () => client.forOneCall({ CHECKREIN_NPM_URL: url, CHECKREIN_PYPI_URL: `${url}/` });
  const ask = (name, ecosystem = 'npm', withHistory = false) =>
    call()({ name, ecosystem, withHistory }).catch((error) => error.message);
  return { asked, clock, call, ask };
}

test('answers are kept, a missing name only briefly', async () => {
  const { ask, asked, clock } = await registry((request, response) =>
    response.writeHead(request.url.includes('%2f') ? 200 : 404).end(),
  );
  for (const minutes of [0, 1, 10]) {
    clock.now += minutes * MINUTE;
    expect([await ask('@a/b'), await ask('zorp', 'PyPI')]).toEqual(['present', 'missing']);
  }
  expect(asked).toEqual(['HEAD /@a%2fb', 'HEAD /simple/zorp/', 'HEAD /simple/zorp/']);
});

test('the names of one call are asked at once', async () => {
  const waiting = [];
  const { call } = await registry((_, response) => {
    if (waiting.push(response) >= 20) for (const one of waiting) one.end();
  });
  const lookUp = call();
  const answers = await Promise.all(
    Array.from({ length: 50 }, (_, at) => lookUp({ name: `n${at}`, ecosystem: 'npm' })),
  );
  expect(new Set(answers)).toEqual(new Set(['present']));
});

test('a package is established by age and releases together', async () => {
  const { ask } = await registry(({ url, headers }, response) => {
    const versions = Array.from({ length: url.includes('many') ? 9 : 2 }, (_, at) => `1.0.${at}`);
    const time = url.includes('old') ? '2020-01-01T00:00:00Z' : '2026-05-01T00:00:00Z';
    const each = (value) => Object.fromEntries(versions.map((version) => [version, value]));
    const isPypi = headers.accept === 'application/vnd.pypi.simple.v1+json';
    response.end(
      JSON.stringify(
        isPypi ? { versions, files: [{ 'upload-time': time }] } : { versions: each({}), time: each(time) },
      ),
    );
  });
  for (const ecosystem of ['npm', 'PyPI'])
    expect(await Promise.all(['old-many', 'old', 'many'].map((name) => ask(name, ecosystem, true)))).toEqual([
      'established',
      'present',
      'present',
    ]);
});

test('a failing registry is left alone for longer each time, and for as long as it asks', async () => {
  let reply = [503];
  const { ask, asked, clock } = await registry((_, response) => response.writeHead(...reply).end());
  const askedAfter = async (seconds) => {
    clock.now += seconds * 1000;
    await ask('zorp');
    return asked.length;
  };
  expect(await ask('zorp')).toContain('503');
  expect([await askedAfter(29), await askedAfter(2), await askedAfter(59)]).toEqual([1, 2, 2]);
  reply = [429, { 'retry-after': '400' }];
  expect([await askedAfter(2), await askedAfter(399)]).toEqual([3, 3]);
  reply = [200];
  expect([await askedAfter(2), await ask('blip')]).toEqual([4, 'present']);
});

test('a silent registry is given up on, and not waited for again', async () => {
  const { ask } = await registry(() => {}, 100);
  expect(await ask('zorp')).toContain('no answer');
  expect(await ask('blip')).toContain('failed a moment ago');
});
