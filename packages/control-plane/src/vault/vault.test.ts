import { randomBytes } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { addMasterKey } from './master-keys.ts';
import { Vault } from './vault.ts';

onBothDatabases('the vault', (api) => {
  const set = (name, value, more = {}) => api.admin.post('/api/vault', { name, value, ...more });
  const reveal = (name, agent = 'bot', workspace = api.workspace) => new Vault(workspace).reveal(name, agent);
  const keyFile = () => join(api.workspace.folder, 'vault.key');

  it('is for admins, and shows or stores no value', async () => {
    const replies = [await set('A', 'first-value'), await set('A', 'second-value'), await api.admin.get('/api/vault')];
    const { db } = api.workspace.store;
    const rows = [
      await db.selectFrom('vault_secrets').selectAll().execute(),
      await db.selectFrom('ledger_entries').selectAll().execute(),
    ];
    expect(JSON.stringify([replies, rows])).not.toContain('-value');
    expect(replies[2].body.secrets).toMatchObject([{ name: 'A', agent_id: null }]);
    expect([await reveal('A'), await reveal('A', 'bot', api.other.workspace)]).toEqual(['second-value', undefined]);
    expect((await api.member.get('/api/vault')).status).toBe(403);
    expect((await api.other.admin.delete('/api/vault/A')).status).toBe(404);
    expect(statSync(keyFile()).mode & 0o777).toBe(0o600);
  });

  it('does not open a value that was moved to another row', async () => {
    await set('B', 'mine', { agent_id: 'lead' });
    await api.workspace.store.db.updateTable('vault_secrets').set({ agent: 'bot' }).where('name', '=', 'B').execute();
    await expect(reveal('B')).rejects.toThrow('was altered');
    expect((await api.admin.delete('/api/vault/B?agent_id=bot')).status).toBe(200);
  });

  const release = (client, name, more = {}) => client.post('/api/vault/release', { name, use: 'env', ...more });

  it('releases only what was stored for that, and never to a mere member', async () => {
    await set('ENV', 'env-value', { use: 'env', agent_id: 'lead' });
    const lead = { agent_id: 'lead' };
    const refused = [
      release(api.admin, 'A'),
      release(api.member, 'ENV', lead),
      release(api.admin, 'ENV'),
      release(api.other.admin, 'ENV', lead),
    ];
    expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([403, 403, 403, 403]);
    expect((await release(api.admin, 'ENV', lead)).body).toEqual({ value: 'env-value' });
    const { body: key } = await api.admin.post('/api/keys', { name: 'runner' });
    await set('ENV', 'env-value', { ...lead, holder: key.id });
    expect((await release(api.member, 'ENV', lead)).status).toBe(403);
    expect((await release(api.as(key.key), 'ENV', lead)).status).toBe(200);
  });

  it('keeps a secret to its domains, also when its value is replaced', async () => {
    expect((await set('SITE', 'site-value', { use: 'browser' })).status).toBe(400);
    await set('SITE', 'old-value', { use: 'browser', domains: ['Bank.example', '*.bank.example'] });
    await set('SITE', 'site-value');
    const at = async (origin) => (await release(api.admin, 'SITE', { use: 'browser', origin })).body.value;
    expect([await at('https://bank.example'), await at('https://id.bank.example')]).toEqual([
      'site-value',
      'site-value',
    ]);
    for (const origin of [
      'https://mybank.example',
      'https://bank.example.net',
      'http://bank.example',
      'null',
      undefined,
    ])
      expect(await at(origin)).toBeUndefined();
    const invocation_schema = { endpoint: 'http://127.0.0.1:1/', auth: { type: 'bearer', token_setting: 'SITE' } };
    vi.stubEnv('CHECKREIN_ALLOW_HOSTS', '127.0.0.1');
    onTestFinished(() => void vi.unstubAllEnvs());
    await api.admin.post('/api/capabilities', { name: 'other', invocation_schema });
    expect((await api.member.post('/api/capabilities/other/invoke', {})).body.message).toContain('is bound to');
  });

  it('gives the code of a TOTP seed, never the seed', async () => {
    // The first vector of RFC 6238.
    const seed = 'gezd gnbv gy3t qojq '.repeat(2);
    expect((await set('OTP', 'not base32!', { totp: true })).status).toBe(400);
    await set('OTP', seed, { totp: true });
    expect(await reveal('OTP', 'bot', { ...api.workspace, now: () => new Date(59_000) })).toBe('287082');
  });

  it('opens every secret after a rotation that stopped midway', async () => {
    addMasterKey(api.workspace);
    await set('NEW', 'new-value');
    addMasterKey(api.workspace);
    expect([await reveal('A'), await reveal('NEW')]).toEqual(['second-value', 'new-value']);
    const { key_id, unreadable } = (await api.admin.post('/api/vault/rotate', {})).body;
    const { secrets } = (await api.admin.get('/api/vault')).body;
    expect([unreadable, secrets.filter((secret) => secret.key_id !== key_id)]).toEqual([[], []]);
  });

  it('rotates to a new master key, and names a missing one', async () => {
    const [old, next] = [readFileSync(keyFile(), 'utf8'), randomBytes(32).toString('base64')];
    writeFileSync(keyFile(), next);
    await expect(reveal('A')).rejects.toThrow('lacks the master key');
    writeFileSync(keyFile(), `\uFEFF${next} # new\r\n${old}`);
    await new Vault(api.workspace).rotate();
    writeFileSync(keyFile(), old);
    vi.stubEnv('CHECKREIN_VAULT_KEY', next);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await reveal('A')).toBe('second-value');
    vi.stubEnv('CHECKREIN_VAULT_KEY', 'short');
    expect((await set('C', 'x')).body.error).toContain('CHECKREIN_VAULT_KEY must hold');
  });
});
