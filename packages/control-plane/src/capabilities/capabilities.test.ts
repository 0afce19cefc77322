import fc from 'fast-check';
import { beforeAll, expect, it, vi } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { startService } from '../../test/service.ts';
import { fillEndpoint } from './endpoint.ts';

const TOKEN = 'plain words/and+more?';
let made = 0;

beforeAll(() => {
  vi.stubEnv('CHECKREIN_ALLOW_HOSTS', '127.0.0.1');
  return () => vi.unstubAllEnvs();
});

onBothDatabases('capabilities', (api) => {
  beforeAll(() => api.admin.post('/api/vault', { name: 'TOKEN', value: TOKEN }));

  async function define({ answer = undefined, path = '/', ...invocation } = {}, more = {}) {
    const service = await startService(answer);
    const invocation_schema = {
      endpoint: service.url + path,
      auth: { type: 'bearer', token_setting: 'TOKEN' },
      ...invocation,
    };
    const { status, body } = await api.admin.post('/api/capabilities', {
      name: `Service ${++made}`,
      invocation_schema,
      ...more,
    });
    expect([status, body.details]).toEqual([201, undefined]);
    const at = `/api/capabilities/${body.capability_id}`;
    return {
      ...service,
      at,
      slug: body.capability.slug,
      invoke: (fields = {}) => api.member.post(`${at}/invoke`, { agent_id: 'bot', ...fields }),
    };
  }
  const approve = (id) => api.admin.post(`/api/approvals/${id}`, { decision: 'allow' });
  const actionOf = async ({ body }) => (await api.member.get(`/api/actions/${body.action_id}`)).body.action;
  const status = (code) => (_, response) => void response.writeHead(code).end('no');
  const retry_policy = { max_retries: 2, backoff: 'none' };

  it('lets an admin manage them, in their own workspace only', async () => {
    const { at, slug } = await define({}, { category: 'billing', requires_approval: true });
    expect((await api.admin.patch(at, { riskLevel: 'high' })).body.capability).toMatchObject({
      risk_level: 'high',
      requires_approval: true,
      auth_type: 'bearer',
    });
    expect((await api.readonly.get('/api/capabilities?category=billing&search=SERV')).body.capabilities).toMatchObject([
      { slug },
    ]);
    expect((await api.admin.post('/api/capabilities', { name: 'x', slug, source_type: 'webhook' })).status).toBe(409);
    expect((await api.member.delete(at)).status).toBe(403);
    expect((await api.other.admin.post(`${at}/invoke`, {})).status).toBe(404);
    expect((await api.admin.delete(at)).status).toBe(200);
    expect((await api.admin.get(at)).body.error).toBe('capability_not_found');
  });

  it.each([
    [{ endpoint: 'https://${input.host}/' }, 'endpoint'],
    [{ endpoint: 'https://a.example${input.rest}' }, 'endpoint'],
    [{ endpoint: `https://a.example/?token=ghp_${'aB3x'.repeat(9)}` }, 'endpoint'],
    [{ endpoint: 'https://erp.internal/' }, 'endpoint'],
    [{ endpoint: 'https://a.example/', input_schema: { type: 'wrong' } }, 'input_schema'],
  ])('refuses the definition %j', async (invocation_schema, field) => {
    const { body } = await api.admin.post('/api/capabilities', { name: 'bad', invocation_schema });
    expect(body.details[0]).toContain(`invocation_schema.${field}:`);
  });

  it('maps the input in either form, and the reply', async () => {
    const { invoke, requests } = await define({
      path: '/orders/${input.id}',
      input_schema: {
        type: 'object',
        required: ['id'],
        properties: { id: { pattern: '^(a+)+/b$' }, note: {} },
        additionalProperties: false,
      },
      request_mapping: { note: '$.note', key: '$settings.TOKEN', fixed: 1 },
      response_mapping: { id: '$.data.id' },
      answer: () => ({ data: { id: 7 } }),
    });
    const input = { id: 'a/b', note: '$settings.TOKEN ${TOKEN}' };
    for (const body of [input, { payload: input }]) {
      const reply = await invoke(body);
      expect(reply.body).toMatchObject({ success: true, result: { id: 7 }, governed: true });
      const action = await actionOf(reply);
      expect(action).toMatchObject({ status: 'completed', action_type: 'capability_invoke' });
      expect(JSON.stringify(action)).not.toContain(TOKEN);
    }
    expect(requests[1]).toMatchObject({
      url: '/orders/a%2Fb',
      headers: { authorization: `Bearer ${TOKEN}` },
      body: requests[0].body,
    });
    expect(JSON.parse(requests[0].body)).toEqual({ note: input.note, key: TOKEN, fixed: 1 });
    expect((await invoke({ id: 'a'.repeat(5000) })).body).toMatchObject({
      error: 'capability_input_invalid',
      message: expect.stringContaining('input.id'),
    });
  });

  it('sends a GET its input as a query, which cannot restate a fixed field', async () => {
    const { invoke, requests } = await define({ method: 'get', path: '/${input.kind}?account=1' });
    await invoke({ kind: 'a', q: 'x&y' });
    expect((await invoke({ kind: 'a', account: 2 })).status).toBe(400);
    expect((await invoke({ kind: '..' })).status).toBe(400);
    expect(requests.map(({ url }) => url)).toEqual(['/a?account=1&q=x%26y']);
  });

  it.each([200, 401])('masks a secret that comes back in a %i', async (code) => {
    const answer = ({ headers, url }, response) => {
      response.statusCode = code;
      return { [headers.authorization]: url, basic: btoa(`user:${TOKEN}`) };
    };
    const reply = await (await define({ path: '/?key=${TOKEN}', answer })).invoke();
    const seen = JSON.stringify([reply.body, await actionOf(reply)]);
    expect(seen).toContain('[REDACTED:vault]');
    expect(seen).not.toMatch(new RegExp(`words|${btoa(`user:${TOKEN}`).slice(8, 28).replace('+', '.')}`));
  });

  it('makes one call for 50 invokes on one approval', async () => {
    const { invoke, requests } = await define({}, { requires_approval: true });
    const held = await invoke({ cents: 5 });
    expect([held.status, requests.length]).toEqual([202, 0]);
    await approve(held.body.action_id);
    expect((await invoke({ cents: 500 })).status).toBe(202);
    const replies = await Promise.all(Array.from({ length: 50 }, () => invoke({ cents: 5 })));
    expect(replies.filter(({ status }) => status !== 202 && status !== 409).map(({ body }) => body.action_id)).toEqual([
      held.body.action_id,
    ]);
    expect(requests).toHaveLength(1);
  });

  it('makes one call for 50 invokes with one idempotency key, and replays its reply', async () => {
    const { invoke, requests } = await define();
    await Promise.all(Array.from({ length: 50 }, () => invoke({ idempotency_key: 'k', n: 1 })));
    expect((await invoke({ idempotency_key: 'k', n: 1 })).body).toMatchObject({
      result: { ok: true },
      idempotent_replay: true,
    });
    expect(requests).toHaveLength(1);
    await invoke({ idempotency_key: 'k', n: 2 });
    expect(requests).toHaveLength(2);
  });

  it('sends nothing after an edit, a denial or a tightened policy', async () => {
    const { invoke, requests, at, slug } = await define({}, { requires_approval: true });
    await approve((await invoke()).body.action_id);
    await api.admin.patch(at, { description: 'changed' });
    const second = await invoke({ idempotency_key: 'a' });
    await api.admin.post(`/api/approvals/${second.body.action_id}`, { decision: 'deny', reasoning: 'Not today' });
    expect((await invoke({ idempotency_key: 'a' })).body).toMatchObject({
      error: 'approval_denied',
      message: 'Not today',
    });
    expect((await invoke()).body).toMatchObject({ error: 'approval_denied', action_id: second.body.action_id });
    api.advance(16 * 60_000);
    await approve((await invoke({ idempotency_key: 'b' })).body.action_id);
    await api.admin.post('/api/policies', {
      name: slug,
      policy_type: 'block_action_type',
      rules: { action_types: [slug] },
    });
    for (const fields of [{ idempotency_key: 'b' }, {}])
      expect((await invoke(fields)).body.error).toBe('blocked_by_policy');
    expect(requests).toEqual([]);
  });

  it('binds an approval to the whole of a long input, and tells the approver of the unseen part', async () => {
    const { invoke, requests } = await define({}, { requires_approval: true });
    const payload = (end: string) => ({ payload: { text: `${'word '.repeat(2000)}${end}` } });
    const { action_id } = (await invoke(payload('a'))).body;
    const { action } = (await api.admin.get(`/api/actions/${action_id}`)).body;
    expect(action.not_shown).toEqual([expect.stringMatching(/last \d+ bytes of the body/)]);
    await approve(action_id);
    expect((await invoke(payload('b'))).status).toBe(202);
    expect(requests).toEqual([]);
    expect((await invoke(payload('a'))).status).toBe(200);
  });

  it('is not run on an action that the agent recorded itself', async () => {
    const { invoke, requests } = await define({}, { requires_approval: true });
    const { act, action_type, declared_goal } = await actionOf(await invoke());
    await api.member.post('/api/actions', { agent_id: 'bot', act, action_type, declared_goal, idempotency_key: 'own' });
    expect((await invoke({ idempotency_key: 'own' })).body.success).toBe(false);
    expect(requests).toEqual([]);
  });

  it.each([
    ['a timeout', () => {}, 504],
    ['a lost connection', (_, response) => void response.destroy(), 502],
  ])('leaves %s after sending unknown, and does not retry', async (_, answer, code) => {
    const { invoke, requests } = await define({ answer, timeout_ms: 700, retry_policy });
    const reply = await invoke();
    expect(reply).toMatchObject({ status: code, body: { execution_state: 'unknown', retry_safe: false } });
    expect([(await actionOf(reply)).status, requests.length]).toEqual(['unknown', 1]);
  });

  it.each([
    ['POST', 503, 1],
    ['POST', 429, 3],
    ['GET', 503, 3],
  ])('tries a %s that gets %i %i time(s)', async (method, code, attempts) => {
    const { invoke, requests } = await define({ method, answer: status(code), retry_policy });
    expect((await invoke()).body).toMatchObject({ error: 'capability_error', execution_state: 'failed' });
    expect(requests).toHaveLength(attempts);
  });

  it.each([500, 401])('rests a service that answers %i, and tries it again later', async (code) => {
    const { invoke, requests } = await define({
      answer: (request, response) => (requests.length > 5 ? 1 : status(code)(request, response)),
    });
    for (let n = 0; n < 5; n++) await invoke();
    expect((await invoke()).body).toMatchObject({ error: 'circuit_breaker_open', consecutive_failures: 5 });
    api.advance(31_000);
    expect([(await invoke()).status, (await invoke()).status]).toEqual([200, 200]);
  });

  it("uses the agent's own secret, and names one that is missing", async () => {
    const { invoke, requests } = await define({ auth: { type: 'api_key', token_setting: 'OWN' } });
    await api.admin.post('/api/vault', { name: 'OWN', value: 'for-lead', agent_id: 'lead' });
    expect((await invoke()).body.error).toBe('auth_not_configured');
    await invoke({ agent_id: 'lead:helper' });
    expect(requests).toMatchObject([{ headers: { 'x-api-key': 'for-lead' } }]);
  });
});

it("keeps an input in its place in the endpoint, and a secret's path out of sight", () => {
  const values = fc.string({
    unit: fc.constantFrom('.', '/', '\\', '?', '#', '@', '%2e', '${BASE}', 'a'),
    minLength: 1,
  });
  const fill = (id) => fillEndpoint('${BASE}/items/${input.id}/buy', { id }, () => 'https://a.example/hidden');
  const staysInPlace = (id) => {
    try {
      const { host, pathname, search } = new URL(fill(id).url);
      return host === 'a.example' && search === '' && pathname === `/hidden/items/${encodeURIComponent(id)}/buy`;
    } catch (error) {
      return error.message === 'capability_input_invalid';
    }
  };
  fc.assert(fc.property(values, staysInPlace), { seed: 1, numRuns: 500 });
  expect(fill('7').shown).toBe('https://a.example/{BASE}/items/7/buy');
});
