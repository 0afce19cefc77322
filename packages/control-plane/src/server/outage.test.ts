import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { onPostgres, startInstances } from '../../test/instances.ts';
import { ownCluster } from '../../test/postgres-cluster.ts';

const PATIENT = { timeout: 20_000 };

onPostgres('two instances whose database crashes', () => {
  it('answer 503, recover, and keep each acknowledged entry once', async () => {
    const postgres = await ownCluster();
    onTestFinished(postgres.remove);
    const pair = await startInstances(postgres.url);
    const acknowledged: string[] = [];
    const statuses = new Set<number>();
    let isBusy = true;
    const load = Array.from({ length: 8 }, async (_, worker) => {
      for (let n = 0; isBusy; n++) {
        const call = {
          action_type: 'review',
          agent_id: `${worker}-${n}`,
          session_id: n % 2 ? `s${worker}-${n}` : undefined,
        };
        const { status } = await pair[worker % 2].operator.post('/api/guard', call);
        statuses.add(status);
        if (status === 200) acknowledged.push(call.agent_id);
        else await sleep(100);
      }
    });
    const probes = (path: string) => Promise.all(pair.map(async ({ url }) => (await fetch(`${url}${path}`)).status));
    const served = (count: number) => expect.poll(() => acknowledged.length, PATIENT).toBeGreaterThan(count);

    try {
      await served(100);
      await postgres.crash();
      expect([await probes('/readyz'), await probes('/livez')]).toEqual([
        [503, 503],
        [200, 200],
      ]);
      await postgres.start();
      await expect.poll(() => probes('/readyz'), PATIENT).toEqual([200, 200]);
      await served(acknowledged.length + 100);
    } finally {
      isBusy = false;
      await Promise.all(load);
    }

    expect([...statuses].sort()).toEqual([200, 503]);
    const rows = await pair[0].workspace.store.db.selectFrom('ledger_entries').select('agent').execute();
    const stored = new Set(rows.map(({ agent }) => agent));
    expect(stored.size).toBe(rows.length);
    expect(acknowledged.filter((agent) => !stored.has(agent))).toEqual([]);
    for (const { workspace } of pair) expect((await workspace.ledger.verify()).problems).toEqual([]);
    const leaders = () => pair.filter(({ server }) => server.workspaces.cluster.leadership.isHeld);
    await expect.poll(() => leaders().length, PATIENT).toBe(1);
  });
});
