import fc from 'fast-check';
import { sql } from 'kysely';
import { beforeAll, expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { ALL_ROUTES, bodyOf, fieldsOf, type Ids, pathOf, seed } from '../../test/every-route.ts';
import { addressStatistics } from '../security/addresses.ts';
import { keepUp } from './api.ts';

const FINITE = ALL_ROUTES.filter((route) => route.path !== '/api/stream');
const WITH_BODY = ALL_ROUTES.filter((route) => route.body);
const PRIVATE = 'ownersonly';
const WRITTEN_ON_A_TIMER = ['ledger_checkpoints', 'address_counts', 'health_samples'];

const ODD_VALUES = [
  ...['', ' ', 'x'.repeat(60_000), `'"%_\\;--`, '__proto__', '😀'.repeat(60), '+275760-09-13T00:00:00Z', null, true],
  ...[-1, 0.5, 2 ** 31, 2 ** 53 - 1, 1e308, [], [null], [[]], {}, JSON.parse('{"__proto__":1,"toString":1}')],
];
const ODD_TEXTS = ['%', '%E0%A4', '%ED%A0%80', "'%22_%25%5C", '-1', '1e400', '0.5', '2147483648', '9007199254740991'];

onBothDatabases('every route', (api) => {
  let ids: Ids;
  beforeAll(async () => {
    ids = await seed(api, PRIVATE);
  });

  const call = (client, route, word = 'other') =>
    client.send(route.method, pathOf(route, ids), bodyOf(route, ids, word));

  async function everythingStored() {
    const { db, workspace } = api.workspace.store;
    const tables = (await db.introspection.getTables()).filter(({ name }) => !WRITTEN_ON_A_TIMER.includes(name));
    const rowsOf = ({ name }) => sql`select * from ${sql.table(name)} where workspace_id = ${workspace}`.execute(db);
    return (await Promise.all(tables.map(rowsOf))).flatMap(({ rows }) => rows.map((row) => JSON.stringify(row))).sort();
  }

  it('is in the OpenAPI document, which like the health check needs no key', async () => {
    const { body } = await api.as(undefined).get('/api/openapi.json');
    expect(body.openapi).toBe('3.1.0');
    for (const { path, method } of ALL_ROUTES) {
      const { parameters } = body.paths[path.replace(/:(\w+)/g, '{$1}')][method.toLowerCase()];
      const named = parameters.filter((parameter) => parameter.in === 'path').map(({ name }) => `:${name}`);
      expect(named).toEqual(path.match(/:\w+/g) ?? []);
    }
    expect(JSON.stringify(body)).not.toMatch(/"\$ref":"#(?!\/components)/);
    expect((await api.as(undefined).get('/api/health')).body.status).toBe('healthy');
  });

  it('needs a key, and one of the right role', async () => {
    const { code: invite } = (await api.admin.post('/api/invites', { owner: ids.people })).body;
    const device = `device_${'a'.repeat(48)}`;
    const asLaptop = { authorization: `Bearer ${device}` };
    const paired = await api
      .as(undefined)
      .send('POST', '/api/device/pair', { invite, name: 'laptop', version: '1' }, asLaptop);
    expect(paired.status, JSON.stringify(paired.body)).toBeLessThan(300);
    for (const route of ALL_ROUTES) {
      const refused = [
        [api.as(undefined), 401],
        [api.as('oc_live_unknown'), 401],
        [api.as(device), 401],
        ...(route.admin || route.method !== 'GET' ? [[api.readonly, 403]] : []),
        ...(route.admin ? [[api.member, 403]] : []),
      ];
      for (const [client, status] of refused) expect((await call(client, route)).status, route.name).toBe(status);
    }
    // This stores the wrong keys, and raises their alert, before the next test compares what is stored.
    await addressStatistics(api.workspace);
  });

  it("takes an approver's key only to read and to answer", async () => {
    const { id } = (await api.admin.post('/api/people', { name: 'Approver' })).body;
    const approver = api.as((await api.admin.post('/api/keys', { owner: id, role: 'approver' })).body.key);
    const closed = ALL_ROUTES.filter((route) => !route.approver && (route.admin || route.method !== 'GET'));
    for (const route of closed) expect((await call(approver, route)).status, route.name).toBe(403);
    expect(ALL_ROUTES.flatMap((route) => (route.approver ? route.name : [])).sort()).toEqual([
      'GET /api/inbox',
      'POST /api/approvals/:id',
      'POST /api/approvals/:id/check',
      'POST /api/plans/:id',
      'POST /api/sign-in/links',
    ]);
  });

  it("shows and changes nothing of another workspace's", async () => {
    const before = await everythingStored();
    for (const route of FINITE) {
      const naming = route.method === 'DELETE' ? `?id=${ids[route.resource]}` : '';
      const path = pathOf(route, ids) + naming;
      const { status, body } = await api.other.admin.send(route.method, path, bodyOf(route, ids, 'other'));
      if (route.params) expect(status, route.name).toBe(404);
      else expect(JSON.stringify(body), route.name).not.toMatch(new RegExp(`${PRIVATE}|org_default`));
    }
    expect(await everythingStored()).toEqual(before);
  });

  it('keeps what is new through its upkeep', async () => {
    await keepUp(api.server.workspaces);
    for (const route of FINITE.filter(({ method, params }) => method === 'GET' && params)) {
      expect((await api.admin.get(pathOf(route, ids))).status, route.name).toBe(200);
    }
  });

  it('answers its own workspace in the documented shape', async () => {
    for (const route of FINITE.filter(({ method }) => method !== 'DELETE')) {
      const { status, body } = await call(api.admin, route, 'own');
      if (route.method === 'GET') expect(status, route.name).toBe(200);
      if (status < 300) expect(route.responses[status].safeParse(body).error?.issues, route.name).toBeUndefined();
      else expect([400, 403, 409], route.name).toContain(status);
    }
  });

  it('refuses a body that is malformed, oversized or nested too deep', async () => {
    const bodies = ['{', '[]', 'null', '7', '"x"', Buffer.from('{"a":"\xff"}', 'latin1'), '{"a":1e999}'];
    const huge = [`{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, JSON.stringify({ a: Array(200_000).fill(1) })];
    for (const route of WITH_BODY) {
      const statusOf = async (body) => (await api.admin.send(route.method, pathOf(route, ids), body)).status;
      for (const body of [...bodies, ...huge]) expect(await statusOf(body), route.name).toBe(400);
      expect(await statusOf(JSON.stringify({ a: 'x'.repeat(2 ** 21) })), route.name).toBe(413);
    }
  });

  it('names the field that holds a NUL or a lone surrogate', async () => {
    for (const route of WITH_BODY) {
      const [field] = fieldsOf(route.body);
      for (const text of ['a\0b', 'a\ud800', { deep: ['\0'] }]) {
        const { body } = await api.admin.send(route.method, pathOf(route, ids), { [field]: text });
        expect(body.details[0], route.name).toMatch(new RegExp(`^${field}.*NUL`));
      }
    }
  });

  it.each(FINITE.map((route) => [route.name, route]))('never fails on odd input to %s', async (_, route) => {
    async function survives(path: string, changes = {}) {
      const body = route.body && { ...bodyOf(route, ids, 'odd'), ...changes };
      const { status } = await api.admin.send(route.method, path, body);
      expect(status, `${path} ${JSON.stringify(changes).slice(0, 200)}`).toBeLessThan(500);
    }
    const path = pathOf(route, ids);
    const texts = [...ODD_TEXTS, 'a%00b', '9999-99-99', 'x'.repeat(5000)];
    const fields = fieldsOf(route.body);
    if (route.params) await Promise.all(texts.map((id) => survives(pathOf(route, { [route.resource]: id }))));
    for (const name of fieldsOf(route.query))
      await Promise.all(texts.map((text) => survives(`${path}?${name}=${text}`)));
    for (const name of fields) await Promise.all(ODD_VALUES.map((value) => survives(path, { [name]: value })));
    const changes = fc.dictionary(fc.constantFrom('unknown', ...fields), fc.jsonValue({ maxDepth: 3 }), { maxKeys: 3 });
    await fc.assert(
      fc.asyncProperty(changes, (changed) => survives(path, changed)),
      { seed: 3, numRuns: route.body ? 10 : 1 },
    );
  });
});
