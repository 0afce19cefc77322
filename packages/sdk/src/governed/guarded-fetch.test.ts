import { expect, it } from 'vitest';
import { guardedFetchOf } from './guarded-fetch.ts';

it('binds an act to the headers that matter, without holding them', async () => {
  const acts = [];
  const runGoverned = async (act) => acts.push(JSON.stringify(act)) && new Response();
  const send = (headers) => guardedFetchOf({ runGoverned })('http://127.0.0.1/', { headers });
  await send({ 'x-tenant': 'staging', traceparent: '1' });
  await send({ 'X-Tenant': 'staging', traceparent: '2' });
  await send({ 'x-tenant': 'live' });
  expect(acts.map((act) => act === acts[0])).toEqual([true, true, false]);
  expect(acts.join()).not.toContain('staging');
});
