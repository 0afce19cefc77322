import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { clientOf } from '../../test/api.ts';
import { eachDatabase } from '../../test/databases.ts';
import { tempState } from '../../test/temp-state.ts';
import { verifyChain } from '../ledger/verify.ts';
import { durably } from '../storage/durable.ts';
import { startServer } from './server.ts';

const ADDRESS = { host: '127.0.0.1', port: 0, adminKey: 'bootstrap' };

const guard = async (client, command: string, cwd?: string) =>
  (await client.post('/api/guard', { action_type: 'other', cwd, act: { kind: 'shell', command } })).body;

async function start(options) {
  const server = await startServer({ ...ADDRESS, ...options });
  onTestFinished(server.close);
  return server;
}

eachDatabase('a server', (freshDatabase) => {
  it('keeps one sound chain for each workspace and writer, across a restart and beside another server', async () => {
    const options = { ...ADDRESS, layout: tempState(), databaseUrl: await freshDatabase() };
    async function load({ url }) {
      for (const workspace of ['a', 'b']) {
        const client = clientOf(url, (await clientOf(url, ADDRESS.adminKey).post('/api/keys', { workspace })).body.key);
        await Promise.all(Array.from({ length: 40 }, () => guard(client, 'ls')));
      }
    }
    const earlier = await startServer(options);
    await load(earlier).finally(earlier.close);
    const servers = [await start(options), ...(options.databaseUrl ? [await start(options)] : [])];
    await Promise.all(servers.map(load));

    for (const id of ['a', 'b']) {
      const { store } = await servers[0].workspaces.open(id);
      const entries = store.db.selectFrom('ledger_entries').where('workspace_id', '=', id);
      const reports = [];
      for (const { writer } of await entries.select('writer').distinct().execute()) {
        const last = await entries.selectAll().where('writer', '=', writer).orderBy('seq', 'desc').executeTakeFirst();
        reports.push(await verifyChain(store, writer, last));
      }
      expect(reports.flatMap(({ problems }) => problems)).toEqual([]);
      // Each load is a new key and its 40 calls.
      expect(reports.map(({ entries }) => entries).sort()).toEqual(options.databaseUrl ? [41, 82] : [82]);
    }
  });

  it('rolls back a durable transaction that throws, and counts in numbers', async () => {
    const { workspaces } = await start({ layout: tempState(), databaseUrl: await freshDatabase() });
    const { store } = await workspaces.open('a');
    const insert = ({ db }, hash) => db.insertInto('used_signatures').values({ workspace_id: 'a', hash }).execute();
    const undone = durably(store, (inner) => insert(inner, 'lost').then(() => Promise.reject(new Error('no'))));
    await expect(undone).rejects.toThrow('no');
    await durably(store, (inner) => insert(inner, 'kept'));
    const { rows } = await sql`select count(*) as n, avg(length(hash)) as mean from used_signatures`.execute(store.db);
    expect(rows).toEqual([{ n: 1, mean: 4 }]);
  });
});

it('refuses a second server on one SQLite file, but waits for one that is leaving', async () => {
  const layout = tempState();
  const first = await start({ layout, drainMs: 200 });
  await expect(start({ layout })).rejects.toThrow('already in use by a server');
  const [next] = await Promise.all([start({ layout }), first.close()]);
  expect((await guard(clientOf(next.url, ADDRESS.adminKey), 'ls')).decision).toBe('allow');
});

it("reads no script and no project policy from its own disk for a caller's path", async () => {
  const layout = tempState();
  const project = join(layout.home, 'app');
  mkdirSync(project);
  writeFileSync(join(project, 'run.sh'), 'git push --force\n');
  writeFileSync(join(project, '.checkrein.yaml'), '{ broken');
  const client = clientOf((await start({ layout })).url, ADDRESS.adminKey);
  expect(await guard(client, 'sh run.sh', project)).toMatchObject({ decision: 'allow', warnings: [] });
  expect((await guard(client, 'rm -rf /home/dev', '/home/dev/app')).decision).toBe('block');
});

it.each([
  [{ databaseUrl: 'mysql://root:hunter2@db/app' }, /^CHECKREIN_DATABASE_URL must look like [^2]*$/],
  [{ adminKey: 'two words' }, /ASCII with no spaces/],
  [{ adminKey: 'short', host: '0.0.0.0' }, /at least 16 characters/],
])('refuses to start with %o', async (options, message) => {
  await expect(startServer({ ...ADDRESS, layout: tempState(), ...options })).rejects.toThrow(message);
});
