import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { times } from '../../test/governed.ts';
import { isSqlite } from '../storage/dialect.ts';
import { hashOf, isGenuine, START } from './chain.ts';
import { draftApproval } from './draft.ts';
import { Ledger } from './ledger.ts';
import { throwawayKey } from './writer-key.ts';

const entry = () => ({ ...draftApproval('agent', 'session', ''), kind: 'call' });

onBothDatabases("a server's ledger", (api) => {
  const verify = async (client = api.admin) => (await client.get('/api/ledger/verify')).body;

  it('verifies while entries are written and pruned', async () => {
    const { ledger } = api.workspace;
    await times(2100, () => ledger.append(entry()));
    const checking = ledger.verify();
    await Promise.all([ledger.prune({ maxBytes: 0, maxAgeDays: 1 }), ledger.append(entry())]);
    expect(await checking).toMatchObject({ ok: true, pruned: 0 });
    await ledger.prune({ maxBytes: 0, maxAgeDays: 1 });
    expect(await verify()).toMatchObject({ ok: true, pruned: 500 });
  });

  it('exports every chain with all that a reader needs to check it', async () => {
    const second = await Ledger.open(api.workspace.store, throwawayKey(), { read() {}, write() {}, close() {} });
    await second.append(entry());
    await second.close();
    const records = [];
    for (let next = {}; next; ) {
      const { body } = await api.admin.get(`/api/ledger/export?${new URLSearchParams(next)}`);
      records.push(...body.records);
      next = body.next;
    }
    const entries = records.filter(({ record }) => record === 'entry');
    const signed = records.filter((row) => row.record === 'checkpoint' && isGenuine(row));
    const report = await verify();
    expect(report).toMatchObject({
      entries: entries.length,
      checkpoints: signed.length,
      other_writers: [expect.any(String)],
    });
    // Only Postgres is shared with other servers.
    expect(report.ok).toBe(!isSqlite(api.workspace.store.db));
    const hashes = new Set([START, ...entries, ...signed].map(({ hash }) => hash));
    expect(entries.filter((row) => hashOf(row) !== row.hash || !hashes.has(row.previous))).toEqual([]);
  });

  it('names an edited entry and a cut-off tail, to an admin of that workspace only', async () => {
    const { ledger, store } = api.other.workspace;
    const drafts = [entry(), entry(), entry()];
    for (const draft of drafts) await ledger.append(draft);
    await store.db.updateTable('ledger_entries').set({ decision: 'deny' }).where('id', '=', drafts[0].id).execute();
    await store.db.deleteFrom('ledger_entries').where('id', '=', drafts[2].id).execute();
    expect(await verify(api.other.admin)).toMatchObject({
      ok: false,
      problems: [{ kind: 'edited', id: drafts[0].id }, { kind: 'removed' }],
    });
    expect(JSON.stringify(await verify())).not.toContain(drafts[0].id);
    expect((await api.other.member.get('/api/ledger/export')).status).toBe(403);
  });
});
