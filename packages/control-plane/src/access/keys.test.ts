import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';

onBothDatabases('keys', (api) => {
  it('shows a key once and stores only its hash', async () => {
    const { status, body } = await api.admin.post('/api/keys', { role: 'member', name: 'ci' });
    expect(status).toBe(201);
    expect(body.key).toMatch(/^oc_live_/);
    const rows = await api.workspace.store.db.selectFrom('api_keys').selectAll().execute();
    expect(JSON.stringify([rows, (await api.admin.get('/api/keys')).body])).not.toContain(body.key);
  });

  it('refuses a key from the moment it is revoked', async () => {
    const { body } = await api.admin.post('/api/keys', { role: 'admin', name: null });
    expect((await api.as(body.key).get('/api/keys')).status).toBe(200);
    expect((await api.admin.delete(`/api/keys/${body.id}`)).body.revoked_at).toBeTruthy();
    expect((await api.as(body.key).get('/api/keys')).status).toBe(401);
  });

  it('puts a new key and its revocation on the ledger, once each and without the key', async () => {
    const { body } = await api.admin.post('/api/keys', { role: 'admin', name: 'spare' });
    for (const _ of [1, 2]) {
      api.advance(1000);
      await api.admin.delete(`/api/keys/${body.id}`);
    }
    const { entries } = (await api.admin.get(`/api/ledger/entries?q=${body.id}`)).body;
    expect(entries.map(({ tool, agent }) => [tool, agent])).toEqual([
      ['key.revoke', api.admin.id],
      ['key.create', api.admin.id],
    ]);
    expect(JSON.stringify(entries)).not.toContain(body.key);
  });

  it('lets only the operator reach into another workspace', async () => {
    expect((await api.admin.post('/api/keys', { workspace: 'other' })).status).toBe(403);
    expect((await api.admin.get('/api/keys?workspace=other')).status).toBe(403);
    expect((await api.admin.delete(`/api/keys/${api.other.member.id}`)).status).toBe(404);
    expect((await api.operator.get('/api/keys?workspace=other')).body.keys).toHaveLength(2);
  });
});
