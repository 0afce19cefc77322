import { inspect } from 'node:util';
import { expect, it } from 'vitest';
import { tempState } from '../../../control-plane/test/temp-state.ts';
import { answer, hangUp, scriptedServer, staySilent } from '../../test/scripted-server.ts';
import { Checkrein } from '../index.ts';

async function clientOf(...steps) {
  const server = await scriptedServer(...steps);
  return { ...server, client: new Checkrein({ url: `${server.url}/`, key: 'the-key', env: {} }) };
}

const ACTION = { action_type: 'deploy', declared_goal: 'Ship' };
const CLAIM = { attempt_id: 'a'.repeat(16) };

it('says what to run when there is neither a daemon nor a server', async () => {
  const client = new Checkrein({ home: tempState().home, env: {} });
  await expect(client.guard(ACTION)).rejects.toThrow(/Run "checkrein daemon start".*CHECKREIN_URL/);
});

it.each([
  [{ CHECKREIN_URL: 'http://127.0.0.1:1' }, /no key.*CHECKREIN_API_KEY/],
  [{ CHECKREIN_URL: 'localhost:3000', CHECKREIN_API_KEY: 'k' }, /must look like https/],
])('refuses the settings %j at once', (env, message) => {
  expect(() => new Checkrein({ env })).toThrow(message);
});

it('keeps the key out of a printed client', async () => {
  const { client } = await clientOf();
  expect(inspect(client, { depth: 10 }) + JSON.stringify(client)).not.toContain('the-key');
});

it('retries a create with one idempotency key, and gives the next create another', async () => {
  const { client, seen } = await clientOf(hangUp, answer(503), answer(201, { action_id: 'a' }));
  expect(await client.actions.create(ACTION)).toEqual({ action_id: 'a' });
  await client.actions.create(ACTION);
  const keys = seen.map(({ body }) => body.idempotency_key);
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, false]);
});

it('waits as long as Retry-After says', async () => {
  const { client, seen } = await clientOf(answer(429, {}, { 'retry-after': '1' }), answer(200));
  await client.approvals.answer('a', { decision: 'allow' });
  expect(seen[1].at - seen[0].at).toBeGreaterThan(990);
});

it('reports a Retry-After that is too long to wait for', async () => {
  const { client } = await clientOf(answer(429, {}, { 'retry-after': '3600' }));
  await expect(client.actions.list()).rejects.toMatchObject({ name: 'RateLimitError', retryAfterMs: 3_600_000 });
});

it.each([
  ['a lost reply', hangUp],
  ['503', answer(503)],
  ['429', answer(429)],
])('sends a claim once after %s', async (_, step) => {
  const { client, seen } = await clientOf(step);
  await expect(client.actions.claim('a', CLAIM, { maxRetries: 5 })).rejects.toThrow();
  await expect(client.guard({ ...ACTION, ...CLAIM, claim_execution: true }, { maxRetries: 5 })).rejects.toThrow();
  expect(seen).toHaveLength(2);
});

it('says that a request may have arrived although its retries found no server', async () => {
  const { client } = await clientOf((response) => {
    response.socket.server.close();
    hangUp(response);
  });
  await expect(client.actions.create(ACTION)).rejects.toMatchObject({ mayHaveArrived: true });
});

it('does not repeat a write that has no key', async () => {
  const { client, seen } = await clientOf(hangUp);
  await expect(client.approvals.answer('a', { decision: 'deny' })).rejects.toMatchObject({ mayHaveArrived: true });
  expect(seen).toHaveLength(1);
});

it.each([
  [400, 'ValidationError'],
  [401, 'AuthenticationError'],
  [403, 'PermissionError'],
  [404, 'NotFoundError'],
  [409, 'ConflictError'],
  [302, 'ApiError'],
  [500, 'ApiError'],
])('turns %i into a %s and tries no more', async (status, name) => {
  const { client, seen } = await clientOf(
    answer(status, { error: 'No', details: ['a: b'], code: 'C' }, { location: '/b' }),
  );
  await expect(client.actions.create(ACTION)).rejects.toMatchObject({ name, status, code: 'C', message: 'No: a: b' });
  expect(seen).toHaveLength(1);
});

it.each([
  ['before the reply', staySilent],
  ['within the reply', (response) => response.write('{')],
])('times out %s', async (_, step) => {
  const { client } = await clientOf(step);
  await expect(client.actions.list({}, { timeoutMs: 50, maxRetries: 0 })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
});

it.each([
  ['a request', staySilent],
  ['the wait between tries', answer(429, {}, { 'retry-after': '50' })],
])("aborts %s with the signal's reason", async (_, step) => {
  const { client } = await clientOf(step);
  const signal = AbortSignal.timeout(100);
  expect(await client.actions.list({}, { signal }).catch((error) => error)).toBe(signal.reason);
});

it('keeps an id inside its path segment', async () => {
  const { client, seen } = await clientOf(answer(200));
  await client.actions.get('../keys?a#b');
  expect(seen[0].url).toBe('/api/actions/..%2Fkeys%3Fa%23b');
  await expect(client.actions.get('..')).rejects.toThrow('is not an id');
});

it('takes a web page for no answer', async () => {
  const { client } = await clientOf((response) => response.end('<html>'));
  await expect(client.guard(ACTION, { maxRetries: 0 })).rejects.toThrow("may not be Checkrein's");
});
