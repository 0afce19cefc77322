import { generateKeyPairSync, sign } from 'node:crypto';
import { appendFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { signBody, signedText } from '@checkrein/sdk/acts';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { clientOf, startApi } from '../../test/api.ts';
import { eachDatabase, onPostgres } from '../../test/databases.ts';
import { seed } from '../../test/every-route.ts';
import { allow, approved, claim, held, requestFor } from '../../test/governed.ts';
import { tempState } from '../../test/temp-state.ts';
import { newSecret } from '../access/secret.ts';
import { sha256 } from '../ledger/chain.ts';
import { openDatabase, serverFolder } from '../server/database.ts';
import { startServer } from '../server/server.ts';
import { issueTicket } from '../sign-in/tickets.ts';
import { Vault } from '../vault/vault.ts';
import { checkBackup } from './backup-folder.ts';
import { backUpServer, moveToPostgres, restoreServer } from './server.ts';

const guard = (client) => client.post('/api/guard', { action_type: 'other', act: { kind: 'shell', command: 'ls 😀' } });

async function seeded(databaseUrl?: string) {
  const api = await startApi({ databaseUrl });
  onTestFinished(api.close);
  await seed(api, 'kept');
  await api.admin.post('/api/vault', { name: 'TOKEN', value: crypto.randomUUID() });
  await Promise.all(Array.from({ length: 250 }, () => guard(api.member)));
  return api;
}

async function withDatabase({ layout, databaseUrl }, use) {
  const db = await openDatabase(serverFolder(layout), databaseUrl);
  return use(db).finally(() => db.destroy());
}

const contentsOf = (place) =>
  withDatabase(place, async (db) => {
    const tables = {};
    for (const { name } of await db.introspection.getTables()) {
      const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
      tables[name] = rows.map((row) => JSON.stringify(row)).sort();
    }
    return tables;
  });

/** The same keys work, the same chain goes on, the vault opens, and the tallies still follow their tables. */
async function expectToGoOn(api, place) {
  const server = await startServer({ ...place, adminKey: api.operator.key, host: '127.0.0.1', port: 0 });
  onTestFinished(server.close);
  const admin = clientOf(server.url, api.admin.key);
  await guard(admin);
  const report = (await admin.get('/api/ledger/verify')).body;
  expect(report).toMatchObject({ ok: true, other_writers: [] });
  expect(report.entries).toBeGreaterThan(250);
  const workspace = await server.workspaces.open('org_default');
  expect((await admin.post('/api/vault/rotate')).status).toBe(200);
  await clientOf(server.url, api.operator.key).post('/api/vault/rotate');
  expect(await new Vault(workspace).rotate()).toEqual([]);
  const { rows } = await sql`select (select sum(n) from decision_counts) as tally,
    (select count(action_type) from ledger_entries) as counted`.execute(workspace.store.db);
  expect(rows[0].tally).toBe(rows[0].counted);
}

eachDatabase("a server's backup", (freshDatabase) => {
  it('is consistent under load, and is restored only whole and into an empty place', async () => {
    const databaseUrl = await freshDatabase();
    const api = await seeded(databaseUrl);
    const backup = join(tempState().home, 'backup');
    let isBusy = true;
    const load = Array.from({ length: 4 }, async () => {
      while (isBusy) await guard(api.member);
    });
    await backUpServer({ layout: api.layout, databaseUrl }, backup);
    isBusy = false;
    await Promise.all(load);
    expect(statSync(backup).mode & 0o777).toBe(0o700);
    await expect(backUpServer({ layout: api.layout, databaseUrl }, backup)).rejects.toThrow('not an empty folder');

    const place = { layout: tempState(), databaseUrl: await freshDatabase() };
    await expect(restoreServer({ ...place, layout: api.layout }, backup)).rejects.toThrow('is not empty');
    if (databaseUrl) await expect(restoreServer({ ...place, databaseUrl }, backup)).rejects.toThrow('is not empty');
    await restoreServer(place, backup);
    await expectToGoOn(api, place);

    appendFileSync(join(backup, 'tables.jsonl.gz'), 'x');
    const unused = tempState();
    await expect(restoreServer({ layout: unused }, backup)).rejects.toThrow('damaged: tables.jsonl.gz');
    expect(readdirSync(unused.home, { recursive: true })).not.toContain('.checkrein/server');
  });
});

/** A server that, after its backup, revokes or spends one of everything. */
async function changedSinceBackup(databaseUrl?: string) {
  const api = await startApi({ databaseUrl });
  onTestFinished(api.close);
  const { admin, member } = api;
  const invite = async () => (await admin.post('/api/invites', { owner: 'dev' })).body.code;
  const [laptop, code] = [newSecret('device'), await invite()];
  const { device } = (await asLaptop(api.url, laptop, 'pair', { invite: await invite() })).body;
  const [request, asked, lasting] = [requestFor(), requestFor(), requestFor('git reset --hard')];
  const [approval, question] = [await approved(api, request), await held(api, asked)];
  expect((await allow(admin, await held(api, lasting), { always: 'exact' })).body.error).toBeUndefined();
  const [grant] = (await admin.get('/api/controls/grants')).body.grants;
  const link = (await issueTicket(api.workspace, 'link', sha256(admin.key))).secret;
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const public_key = publicKey.export({ type: 'spki', format: 'pem' });
  const { pairing } = (await member.post('/api/pairings', { agent_id: 'signer', public_key })).body;
  await admin.post(`/api/pairings/${pairing.id}/approve`);
  const action = { agent_id: 'signer', action_type: 'review', declared_goal: 'Read' };
  const signed = () => signBody(action, privateKey.export({ type: 'pkcs8', format: 'pem' }));
  const undated = {
    ...action,
    _signature: sign('sha256', Buffer.from(signedText(action)), privateKey).toString('base64'),
  };
  const dated = signed();
  const { plan } = (
    await member.post('/api/plans', { ...action, steps: [{ action_type: 'apply', step_goal: 'Push' }] })
  ).body;
  await admin.post(`/api/plans/${plan.plan_id}`, { verdict: 'approve' });
  const person = (await admin.post('/api/people', { name: 'dev' })).body;

  const backup = join(tempState().home, 'backup');
  await backUpServer({ layout: api.layout, databaseUrl }, backup);

  /** Which of the one-use things the server at `url` takes. */
  async function spend(url: string): Promise<string[]> {
    const [agent, lead] = [clientOf(url, member.key), clientOf(url, admin.key)];
    const replies = {
      approval: await claim(agent, approval, request),
      answer: await allow(lead, question),
      invite: await asLaptop(url, newSecret('device'), 'pair', { invite: code }),
      link: await clientOf(url, undefined).post('/api/console/session', { link }),
      dated: await agent.post('/api/actions', dated),
      undated: await agent.post('/api/actions', undated),
    };
    return Object.keys(replies).filter((name) => replies[name].status < 300);
  }
  expect(await spend(api.url)).toHaveLength(6);
  for (const path of [`keys/${api.readonly.id}`, `devices/${device.id}`, 'people/dev'])
    expect((await admin.delete(`/api/${path}`)).status, path).toBe(200);
  await admin.post('/api/controls/revoke', { id: grant.id });
  await admin.post('/api/controls/halt', { agent: 'codex' });

  async function startAt(place) {
    const server = await startServer({ ...place, adminKey: api.operator.key, host: '127.0.0.1', port: 0 });
    onTestFinished(server.close);
    expect(await spend(server.url)).toEqual([]);
    expect((await clientOf(server.url, member.key).post('/api/actions', signed())).body.action.verified).toBe(true);
    const { steps } = (await clientOf(server.url, admin.key).get(`/api/plans/${plan.plan_id}`)).body;
    expect(steps).toMatchObject([{ grant_used_at: expect.any(String) }]);
    return server;
  }
  return { api, backup, laptop, startAt, revoked: [api.readonly.id, device.id, grant.id, person.id] };
}

const asLaptop = (url: string, credential: string, verb: string, body: object) =>
  clientOf(url, undefined).send(
    'POST',
    `/api/device/${verb}`,
    { name: 'lab', version: '1.0.0', ...body },
    { authorization: `Bearer ${credential}` },
  );

eachDatabase('a restore', (freshDatabase) => {
  it('lets nothing be spent twice, names what works again, and keeps the revocations of the server it replaces', async () => {
    const databaseUrl = await freshDatabase();
    const { api, backup, laptop, startAt, revoked } = await changedSinceBackup(databaseUrl);
    const elsewhere = { layout: tempState(), databaseUrl: await freshDatabase() };
    const { unconfirmed } = await restoreServer(elsewhere, backup);
    expect(unconfirmed.map(({ id }) => id)).toEqual(expect.arrayContaining([...revoked, 'signer']));
    await startAt(elsewhere);

    const place = { layout: api.layout, databaseUrl };
    const replace = (at = place) => restoreServer(at, backup, { replace: true });
    await expect(restoreServer(place, backup)).rejects.toThrow('add --replace');
    await expect(replace()).rejects.toThrow('Stop it first');
    if (databaseUrl) await expect(replace({ layout: tempState(), databaseUrl })).rejects.toThrow('Stop it first');
    await api.server.close();
    await withDatabase(place, (db) => sql`create table invoices (id text)`.execute(db));
    const before = await contentsOf(place);
    await expect(replace()).rejects.toThrow("invoices is not Checkrein's");
    expect(await contentsOf(place)).toEqual(before);
    await withDatabase(place, (db) => sql`drop table invoices`.execute(db));

    const report = await replace();
    expect(report.unconfirmed).toEqual([]);
    await checkBackup(report.replaced, 'server');
    const { url } = await startAt(place);
    const admin = clientOf(url, api.admin.key);
    expect((await clientOf(url, api.readonly.key).get('/api/devices')).status).toBe(401);
    expect((await asLaptop(url, laptop, 'pair', { invite: 'any' })).status).toBe(401);
    expect((await admin.get('/api/controls/grants')).body.grants).toEqual([]);
    expect((await admin.get('/api/people')).body.people).toEqual([]);
    expect((await admin.get('/api/controls')).body.halts).toMatchObject([{ agent: 'codex' }]);
    expect((await admin.get('/api/ledger/verify')).body).toMatchObject({ ok: true });
  });
});

onPostgres('the move from SQLite', (freshDatabase) => {
  it('keeps every row of every table, or none', async () => {
    const api = await seeded();
    const [source, target] = [{ layout: api.layout }, { layout: api.layout, databaseUrl: await freshDatabase() }];
    const move = () => moveToPostgres(api.layout, target.databaseUrl);
    await expect(move()).rejects.toThrow('Stop it first');
    await api.server.close();

    const run = (statement) => withDatabase(source, (db) => statement.execute(db));
    await run(sql`insert into controls (workspace_id, revision, state) values ('odd', 'no number', '{}')`);
    await expect(move()).rejects.toThrow('The table controls could not be written');
    expect(await contentsOf(target)).toEqual({});
    await run(sql`delete from controls where workspace_id = 'odd'`);

    const before = await contentsOf(source);
    expect(await move()).toBeGreaterThan(250);
    expect(await contentsOf(target)).toEqual(before);
    await expect(contentsOf(source)).rejects.toThrow('was moved to Postgres');
    await expectToGoOn(api, target);
  });
});
