import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterEach, expect, it, vi } from 'vitest';
import { clientOf } from '../../test/api.ts';
import { onPostgres, startInstances } from '../../test/instances.ts';
import { Vault } from '../vault/vault.ts';

const PATIENT = { timeout: 15_000 };
const newKey = () => randomBytes(32).toString('hex');

afterEach(() => vi.unstubAllEnvs());

async function startPair(databaseUrl: string, options = {}) {
  const pair = await startInstances(databaseUrl, 2, options);
  await expect.poll(() => pair.every(({ server }) => server.workspaces.cluster.hasHadCompany), PATIENT).toBe(true);
  return pair;
}

onPostgres('instances with no disk in common', (freshDatabase) => {
  it('count every report toward one budget, and see a loop that is spread over both', async () => {
    const pair = await startPair(await freshDatabase());
    const report = (n: number) =>
      pair[n % 2].operator.post('/api/budgets/usage', { session_id: n % 4 < 2 ? 'one' : undefined, cost: 1 });
    await Promise.all(Array.from({ length: 40 }, (_, n) => report(n)));
    await pair[0].operator.post('/api/budgets/extend', { session_id: 'one', turns: 5 });
    for (const { workspace } of pair) {
      const { watch } = workspace.guard;
      expect(await watch.accountOf('one', Date.now())).toMatchObject({ used: { turns: 20 }, extra: { turns: 5 } });
      expect(await watch.accountOf(undefined, Date.now())).toMatchObject({ used: { turns: 40 } });
    }

    async function decisions(session_id: string, instanceFor: (n: number) => number) {
      const found = [];
      for (let n = 0; n < 12; n++) {
        const call = { action_type: 'other', session_id, cwd: '/app', act: { kind: 'shell', command: 'cat a.txt' } };
        found.push((await pair[instanceFor(n)].operator.post('/api/guard', call)).body.decision);
      }
      return found;
    }
    const onOne = await decisions('stays', () => 0);
    expect(new Set(onOne).size).toBeGreaterThan(1);
    expect(await decisions('moves', (n) => n % 2)).toEqual(onOne);
  });

  it("hold a key to one rate limit, and accept each other's console sessions", async () => {
    const [a, b] = await startPair(await freshDatabase(), { requestsPerMinute: 5, publicUrl: 'https://guard.test' });
    const { key, id } = (await a.operator.post('/api/keys', {})).body;
    for (let n = 0; n < 5; n++) await clientOf(a.url, key).get('/api/controls');
    await expect.poll(() => b.server.workspaces.counts('requests').of(id), PATIENT).toBe(5);
    expect((await clientOf(b.url, key).get('/api/controls')).status).toBe(429);

    const { headers, body } = await clientOf(a.url, undefined).post('/api/console/session', { key: a.operator.key });
    const session = { cookie: headers.get('set-cookie').split(';')[0], 'x-checkrein-proof': body.proof };
    expect((await clientOf(b.url, undefined).send('GET', '/api/controls', undefined, session)).status).toBe(200);
  });

  it('share the master key, also a new one, and keep it unreadable in the database', async () => {
    const [a, b] = await startPair(await freshDatabase());
    const keyFile = ({ layout }, name) => readFileSync(join(layout.folder, 'server', name), 'hex');
    await a.operator.post('/api/vault', { name: 'TOKEN', value: newKey() });
    expect((await b.operator.post('/api/vault/rotate')).body).toMatchObject({ new_key: true, unreadable: [] });
    await expect.poll(() => keyFile(a, 'vault.key') === keyFile(b, 'vault.key'), PATIENT).toBe(true);
    expect(await new Vault(a.workspace).rotate()).toEqual([]);
    expect(keyFile(a, 'placeholder.key')).toBe(keyFile(b, 'placeholder.key'));
    const stored = JSON.stringify(await sql`select * from keyring`.execute(a.workspace.store.db));
    expect(stored).not.toContain(keyFile(a, 'placeholder.key'));
  });

  it('refuse to start with another bootstrap key or master key, unless the old one comes with it', async () => {
    const databaseUrl = await freshDatabase();
    const [first, second, vault, newer] = [newKey(), newKey(), newKey(), newKey()];
    const start = (options, vaultKey = vault) => {
      vi.stubEnv('CHECKREIN_VAULT_KEY', vaultKey);
      return startInstances(databaseUrl, 1, options);
    };
    await start({ adminKey: first });
    await expect(start({ adminKey: second })).rejects.toThrow('bootstrap key is not the one');
    await start({ adminKey: second, oldAdminKey: first });
    await expect(start({ adminKey: first })).rejects.toThrow('bootstrap key is not the one');
    for (const wrong of [newer, ''])
      await expect(start({ adminKey: second }, wrong)).rejects.toThrow('master key is not');
    await start({ adminKey: second }, `${newer},${vault}`);
    await expect(start({ adminKey: second })).rejects.toThrow('master key is not');
  });
});
