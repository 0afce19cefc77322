import { randomBytes } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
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
