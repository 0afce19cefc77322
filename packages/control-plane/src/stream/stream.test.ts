import { once } from 'node:events';
import { get } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { startApi } from '../../test/api.ts';

async function start() {
  const api = await startApi();
  onTestFinished(api.close);
  return api;
}

async function follow(api, headers = {}, { key } = api.readonly) {
  const [response] = await once(
    get(`${api.url}/api/stream`, { headers: { 'x-api-key': key, ...headers } }),
    'response',
  );
  let text = '';
  response.on('data', (chunk) => {
    text += chunk;
  });
  const ended = new Promise((resolve) => response.on('error', () => {}).on('close', resolve));
  return { response, ended, text: () => text };
}

it("pushes a workspace's events to its own readers only", async () => {
  const api = await start();
  const [own, other] = [await follow(api), await follow(api, {}, api.other.member)];
  api.workspace.events.publish('action.updated', { note: 'two\nlines' });
  api.other.workspace.events.publish('last', {});
  await expect
    .poll(own.text)
    .toMatch(/event: connected\n.*\n\nid: \d+\nevent: action.updated\ndata: {"note":"two\\nlines"}\n\n$/);
  await expect.poll(other.text).toContain('event: last');
  expect(other.text()).not.toContain('action.updated');
});

it('replays at most 200 events after Last-Event-ID', async () => {
  const api = await start();
  const first = api.workspace.events.lastId;
  for (let n = 1; n <= 300; n++) api.workspace.events.publish('counted', n);
  for (const [after, count] of [
    [first + 298, 2],
    [first, 200],
  ]) {
    const { text } = await follow(api, { 'last-event-id': after });
    await expect.poll(text).toContain('data: 300');
    expect(text().match(/event: counted/g)).toHaveLength(count);
  }
});

it('drops a reader that does not read, and goes on serving the others', async () => {
  const api = await start();
  const slow = await follow(api);
  slow.response.pause();
  for (let n = 0; n < 300; n++) {
    api.workspace.events.publish('large', 'x'.repeat(100_000));
    await nextTurn();
  }
  slow.response.resume();
  await slow.ended;
  expect(slow.text().length).toBeLessThan(20_000_000);
  await expect.poll((await follow(api)).text).toContain('connected');
});

it('ends its streams cleanly when the server closes', async () => {
  const api = await startApi();
  const { response, ended } = await follow(api);
  await api.close();
  await ended;
  expect(response.complete).toBe(true);
});
