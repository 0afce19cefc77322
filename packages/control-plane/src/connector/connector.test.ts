import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { connect, overHttp, overOAuth } from '../../../mcp/test/client.ts';
import { shell } from '../../../mcp/test/tour.ts';
import { onBothDatabases, startApi } from '../../test/api.ts';
import { browserAt } from '../../test/browser.ts';
import { keepUp } from '../http/api.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../storage/times.ts';

const REDIRECT = 'https://client.example/back?from=test';
const VERIFIER = 'v'.repeat(43);
const ALLOW = { decision: 'allow', write: 'on' };
const toolCall = (name, fields = {}) => ({
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: { name, arguments: fields },
});
const READING = toolCall('dashclaw_policies_list');
const WRITING = toolCall('dashclaw_guard', shell('ls'));

const register = (api, fields = {}) =>
  api.as(undefined).post('/api/oauth/register', { redirect_uris: [REDIRECT], ...fields });

/** A registered client, and a person who is signed in. */
async function parties(api, { admin = api.admin, ...metadata } = {}) {
  const { client_id } = (await register(api, metadata)).body;
  const browser = browserAt(api.url);
  const proof = (await browser.signIn(admin.key)).url.searchParams.get('proof') ?? '';
  const code_challenge = createHash('sha256').update(VERIFIER).digest('base64url');
  const query = {
    response_type: 'code',
    client_id,
    redirect_uri: REDIRECT,
    code_challenge,
    code_challenge_method: 'S256',
  };
  const ask = (more = {}) => browser.open(`/api/oauth/authorize?${new URLSearchParams({ ...query, proof, ...more })}`);
  const post = async (path, form) =>
    (await api.as(undefined).post(path, `${new URLSearchParams({ client_id, ...form })}`)).body;
  const code = async (more = {}, answer = ALLOW) =>
    new URL((await (await ask(more)).submit(answer)).location).searchParams.get('code');
  const redeem = (code, more = {}) =>
    post('/api/oauth/token', {
      grant_type: 'authorization_code',
      code,
      code_verifier: VERIFIER,
      redirect_uri: REDIRECT,
      ...more,
    });
  const refresh = ({ refresh_token }, more = {}) =>
    post('/api/oauth/token', { grant_type: 'refresh_token', refresh_token, ...more });
  const use = ({ access_token }, body = READING) =>
    api.as(undefined).send('POST', '/api/mcp', body, { authorization: `Bearer ${access_token}` });
  return { client_id, ask, post, code, redeem, refresh, use, tokens: async (...args) => redeem(await code(...args)) };
}

onBothDatabases('the remote connector', (api) => {
  // Signatures are dated, so this comes before the tests that move the clock.
  it("does not sign one credential's calls with a key that another paired", async () => {
    const callAs = async (client, name, fields) =>
      (await client.post('/api/mcp', toolCall(name, fields))).body.result.structuredContent;
    const { pairing_id, private_key_path } = await callAs(api.member, 'dashclaw_pair', { agent_id: 'paired' });
    await api.admin.post(`/api/pairings/${pairing_id}/approve`, {});
    const statusFor = async (client) =>
      (await callAs(client, 'dashclaw_guard', { ...shell('ls'), agent_id: 'paired' })).verification_status;
    expect([private_key_path, await statusFor(api.member), await statusFor(api.admin)]).toEqual([
      null,
      'verified',
      'unverified',
    ]);
  });

  it('takes the official client through discovery, registration, sign-in, consent and refresh', async () => {
    const transport = await overOAuth(api.url, async (url) => {
      const consent = await (await browserAt(api.url).open(url)).submit({ key: api.other.admin.key });
      return new URL((await consent.submit(ALLOW)).location);
    });
    const { call } = await connect(transport);
    api.advance(2 * HOUR_MS);
    const { action_id, agent_id } = await call('dashclaw_guard', {
      ...shell('git push --force'),
      agent_id: 'someone-else',
    });
    expect(agent_id).toBe('test-client');
    expect((await api.admin.get(`/api/actions/${action_id}`)).status).toBe(404);
    await api.other.admin.post(`/api/approvals/${action_id}`, { decision: 'deny', reasoning: 'Not today' });
    expect(await call('dashclaw_wait_for_approval', { action_id })).toMatchObject({
      denied: true,
      denial_reason: 'Not today',
    });
  });

  it('takes an API key in either header, and answers plain JSON-RPC', async () => {
    expect((await connect(overHttp(api.url, { authorization: `Bearer ${api.member.key}` }))).tools).toHaveLength(17);
    expect((await api.member.post('/api/mcp', WRITING)).body.result.structuredContent.decision).toBe('allow');
    expect((await api.member.post('/api/mcp', toolCall('dashclaw_status'))).body.error.code).toBe(-32602);
    for (const body of ['{', 'null', '[1]', '{}'])
      expect((await api.member.post('/api/mcp', body)).body.error.code).toBe(-32700);
    expect((await api.readonly.post('/api/mcp', WRITING)).status).toBe(403);
    expect((await api.member.get('/api/mcp')).status).toBe(405);
    expect((await api.as('oc_live_unknown').post('/api/mcp', READING)).status).toBe(401);
  });

  it('answers any arguments to any tool in the listed shape', async () => {
    const { tools, call } = await connect(overHttp(api.url, { 'x-api-key': api.other.member.key }));
    const value = fc.oneof(fc.string(), fc.constantFrom('..', '\0', 'completed'), fc.jsonValue({ maxDepth: 1 }));
    for (const { name, inputSchema } of tools.filter(({ name }) => name !== 'dashclaw_pair')) {
      const shape = Object.fromEntries(Object.keys(inputSchema.properties).map((field) => [field, value]));
      const answers = fc.asyncProperty(
        fc.record(shape, { requiredKeys: inputSchema.required ?? [] }),
        async (fields) => {
          expect(JSON.stringify(await call(name, fields))).not.toMatch(/Internal server error|of undefined/);
        },
      );
      await fc.assert(answers, { seed: 5, numRuns: 4 });
    }
  });

  it('refuses a replayed code, and revokes what it gave', async () => {
    const { code, redeem, use } = await parties(api);
    const once = await code();
    const tokens = await redeem(once);
    expect((await use(tokens)).status).toBe(200);
    expect((await redeem(once)).error).toBe('invalid_grant');
    expect((await use(tokens)).status).toBe(401);
    const raced = await code();
    expect((await Promise.all([1, 2, 3, 4].map(() => redeem(raced)))).filter(({ error }) => !error)).toHaveLength(1);
  });

  it('refuses a code with the wrong verifier, redirect, client or audience, or too late', async () => {
    const { code, redeem, refresh, use } = await parties(api);
    const given = await code();
    const { client_id } = (await register(api)).body;
    for (const wrong of [
      { code_verifier: 'w'.repeat(43) },
      { redirect_uri: 'https://other.example/' },
      { client_id },
    ]) {
      expect((await redeem(given, wrong)).error).toBe('invalid_grant');
    }
    expect((await redeem(given, { code_verifier: '' })).error).toBe('invalid_request');
    expect((await redeem(given, { client_id: '\0' })).error).toBe('invalid_client');
    expect((await redeem(given, { resource: 'https://other.example/api/mcp' })).error).toBe('invalid_target');
    expect((await refresh({ refresh_token: given })).error).toBe('invalid_grant');
    expect((await use({ access_token: given })).status).toBe(401);
    api.advance(6 * MINUTE_MS);
    expect((await redeem(given)).error).toBe('invalid_grant');
  });

  it('sends nobody to a foreign redirect, and needs PKCE, its own form and a yes', async () => {
    const { ask } = await parties(api, { redirect_uris: [REDIRECT, 'http://127.0.0.1:1000/back'] });
    const foreign = [
      'https://other.example/back',
      `${REDIRECT}&x`,
      'http://127.0.0.1:1000/other',
      'http://127.0.0.1:1@other.example/back',
    ];
    const faults = [
      { code_challenge_method: 'plain' },
      { code_challenge: '' },
      { scope: 'admin' },
      { resource: 'https://other.example' },
    ];
    for (const fault of [...faults, ...foreign.map((redirect_uri) => ({ redirect_uri }))]) {
      expect(await ask(fault)).toMatchObject({ status: 400, location: null });
    }
    const page = await ask({ redirect_uri: 'http://127.0.0.1:2000/back', state: 'a&b' });
    expect(await page.submit({ ...ALLOW, csrf: '' })).toMatchObject({ status: 403, location: null });
    expect((await page.submit({ decision: 'deny' })).location).toMatch(
      /:2000\/back\?error=access_denied&state=a%26b&iss=/,
    );
    for (const uri of [
      'http://other.example/',
      'javascript:alert(1)',
      'https://a.example/#x',
      'https://a@b.example/',
      'x',
    ]) {
      expect((await register(api, { redirect_uris: [uri] })).body.error).toBe('invalid_redirect_uri');
    }
  });

  it("shows a client's name as text", async () => {
    const { text } = await (await parties(api, { client_name: '<img src=x>\u202E"\0' })).ask();
    expect(text).toContain('<bdi>&lt;img src=x&gt;&quot;</bdi>');
  });

  it('rotates refresh tokens, keeps only hashes, and revokes all on a reuse', async () => {
    const { tokens, refresh, use } = await parties(api);
    const first = await tokens();
    const second = await refresh(first);
    expect((await use(second, WRITING)).status).toBe(200);
    expect(JSON.stringify(await api.workspace.store.db.selectFrom('oauth_tokens').selectAll().execute())).not.toMatch(
      /o(at|rt|ac)_/,
    );
    expect((await api.as(second.access_token).get('/api/policies')).status).toBe(401);
    expect((await refresh(first)).error).toBe('invalid_grant');
    expect([(await use(second)).status, (await refresh(second)).error]).toEqual([401, 'invalid_grant']);
  });

  it('lets a read scope read and nothing more', async () => {
    const { tokens, refresh, use } = await parties(api);
    const read = { scope: 'governance:read' };
    const widened = await refresh(await tokens(read), { scope: 'governance:write' });
    for (const reader of [widened, await tokens({}, { decision: 'allow' }), await refresh(await tokens(), read)]) {
      expect((await use(reader)).body.result.structuredContent).toEqual({ policies: [] });
      for (const body of [WRITING, [READING, WRITING]]) {
        expect(await use(reader, body)).toMatchObject({ status: 403, body: { error: 'insufficient_scope' } });
      }
    }
  });

  it('ends when the client or an admin revokes it, with the key that allowed it, and with time', async () => {
    const endings = [
      ({ post }, { refresh_token }) => post('/api/oauth/revoke', { token: refresh_token }),
      async ({ client_id }) => {
        const { connectors } = (await api.admin.get('/api/connectors')).body;
        await api.admin.delete(`/api/connectors/${connectors.find((found) => found.client_id === client_id).id}`);
      },
      (_, __, admin) => api.operator.delete(`/api/keys/${admin.id}`),
      () => api.advance(31 * DAY_MS),
    ];
    for (const end of endings) {
      const admin = await api.newClient('admin');
      const client = await parties(api, { admin });
      const tokens = await client.tokens();
      expect((await client.use(tokens)).status).toBe(200);
      await end(client, tokens, admin);
      expect([(await client.use(tokens)).status, (await client.refresh(tokens)).error]).toEqual([401, 'invalid_grant']);
    }
    await keepUp(api.server.workspaces);
    expect(await api.workspace.store.db.selectFrom('oauth_tokens').selectAll().execute()).toEqual([]);
  });

  it('caps registration, and keeps the clients that are in use', async () => {
    const { tokens, refresh } = await parties(api);
    const kept = await tokens();
    const { db, workspace } = api.workspace.store;
    api.advance(MINUTE_MS);
    const filler = {
      workspace_id: workspace,
      name: '',
      redirect_uris: '[]',
      created_at: api.workspace.now().toISOString(),
    };
    await db
      .insertInto('oauth_clients')
      .values([...Array(1000).keys()].map((n) => ({ ...filler, id: `ocl_${n}` })))
      .execute();
    const replies = await Promise.all([...Array(125)].map(() => register(api)));
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([201, 429]));
    expect((await db.selectFrom('oauth_clients').select('id').execute()).length).toBeLessThan(1010);
    expect((await refresh(kept)).token_type).toBe('Bearer');
  });
});

it('names the public URL everywhere behind a proxy', async () => {
  const publicUrl = 'https://guard.example.com';
  const api = await startApi({ publicUrl });
  onTestFinished(api.close);
  const anyone = api.as(undefined);
  expect((await anyone.post('/api/mcp', READING)).headers.get('www-authenticate')).toContain(
    `="${publicUrl}/.well-known/`,
  );
  expect((await anyone.get('/.well-known/oauth-protected-resource/api/mcp')).body.resource).toBe(
    `${publicUrl}/api/mcp`,
  );
  expect((await anyone.get('/.well-known/oauth-authorization-server')).body.issuer).toBe(publicUrl);
  const { tokens, use } = await parties(api);
  const { body } = await use(await tokens({ resource: `${publicUrl}/api/mcp` }), toolCall('dashclaw_pair'));
  expect(body.result.structuredContent.pairing_url).toContain(`${publicUrl}/pair/`);
  await expect(startApi({ publicUrl: `${publicUrl}/path` })).rejects.toThrow('with no path');
});
