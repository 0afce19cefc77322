import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';

onBothDatabases('the configuration audit on a server', (api) => {
  it("scores the workspace's policy, and saves a fix as its next version", async () => {
    await api.admin.post('/api/policy', { text: 'mode: observe # on trial\n' });
    const { score, checkers } = (await api.admin.get('/api/audit')).body;
    expect(score).toBe(85);
    const fixes = [checkers.at(-1).findings[0].fix.id];

    const preview = await api.admin.post('/api/audit/fix', { fixes, dry_run: true });
    expect(preview.body).toMatchObject({ score: 85, changes: [{ diff: expect.stringContaining('+mode: enforce') }] });
    expect((await api.admin.post('/api/audit/fix', { fixes })).body.score).toBe(100);
    expect((await api.admin.get('/api/policy')).body.policy.text).toBe('mode: enforce # on trial\n');
    expect((await api.admin.post('/api/audit/fix', { fixes })).status).toBe(409);
  });
});
