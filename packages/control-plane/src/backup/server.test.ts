import { appendFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { clientOf, startApi } from '../../test/api.ts';
import { eachDatabase, onPostgres } from '../../test/databases.ts';
import { seed } from '../../test/every-route.ts';
import { tempState } from '../../test/temp-state.ts';
import { openDatabase, serverFolder } from '../server/database.ts';
import { startServer } from '../server/server.ts';
import { Vault } from '../vault/vault.ts';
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
