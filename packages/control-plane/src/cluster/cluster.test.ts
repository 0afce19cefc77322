import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { clientOf } from '../../test/api.ts';
import { onPostgres, startInstances } from '../../test/instances.ts';

const PATIENT = { timeout: 15_000 };

function heardBy({ events }, how = 'subscribe') {
  const heard = [];
  events[how]((event) => heard.push(event));
  return heard;
}

async function connectTo(databaseUrl: string) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

onPostgres('instances', (freshDatabase) => {
  it('hear each event once, whatever its size, and give it the same id', async () => {
    const [a, b] = await startInstances(await freshDatabase());
    const [atA, atB] = [a, b].map(({ workspace }) => heardBy(workspace, 'follow'));
    const subscribed = heardBy(a.workspace);
    const large = '😀"\\\0'.repeat(20_000);
    for (let n = 0; n < 50; n++) {
      a.workspace.events.publish('counted', n === 7 ? large : n);
      b.workspace.events.publish('counted', 'same');
      await new Promise(setImmediate);
    }
    await expect.poll(() => [atA.length, atB.length], PATIENT).toEqual([100, 100]);
    const plain = (events) => events.map(({ id, data }) => [id, data]);
    expect(plain(atA)).toEqual(plain(atB));
    expect(atB.filter(({ remote }) => remote)[7].data).toBe(large);
    expect(subscribed).toHaveLength(100);
    expect(b.workspace.events.since(atA[97].id)).toEqual(atB.slice(98));
  });

  it('drop a revoked key and an old policy when they hear of the change', async () => {
    const [a, b] = await startInstances(await freshDatabase());
    const heard = heardBy(b.workspace);
    const { key, id } = (await a.operator.post('/api/keys', {})).body;
    const guard = () => clientOf(b.url, key).post('/api/guard', { action_type: 'deploy' });
    const change = (name) =>
      expect.poll(() => heard.map(({ data }) => data.change), { ...PATIENT, interval: 5 }).toContain(name);
    expect((await guard()).body.decision).toBe('allow');
    await a.operator.post('/api/policies', {
      name: 'no',
      policy_type: 'block_action_type',
      rules: { action_types: ['deploy'] },
    });
    await change('policy.create');
    expect((await guard()).body.decision).toBe('block');
    await a.operator.delete(`/api/keys/${id}`);
    await change('key.revoke');
    expect((await guard()).status).toBe(401);
  });

  it('tell of an answer and of the controls after the listener was away', async () => {
    const databaseUrl = await freshDatabase();
    const [a] = await startInstances(databaseUrl, 1);
    const act = { kind: 'shell', command: 'git push --force' };
    const { action_id } = (
      await a.operator.post('/api/actions', { agent_id: 'x', action_type: 'other', declared_goal: 'push', act })
    ).body;
    const heard = heardBy(a.workspace, 'follow');
    const database = await connectTo(databaseUrl);
    await database.query("update actions set status = 'running', approved_by = 'someone'");
    await database.query(
      "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'checkrein events' and datname = current_database()",
    );
    await expect
      .poll(() => heard.at(-1), PATIENT)
      .toMatchObject({ name: 'action.updated', data: { action_id, status: 'running' } });
    expect(heard.map(({ name }) => name)).toEqual(expect.arrayContaining(['resync', 'controls.updated']));
  });

  it('let one lead at a time, and hand its work on when it goes', async () => {
    const instances = await startInstances(await freshDatabase());
    const running = new Set();
    for (const instance of instances) {
      instance.server.workspaces.whileLeading(({ id }, lost) => {
        running.add(`${id} at ${instance.url}`);
        lost.addEventListener('abort', () => running.delete(`${id} at ${instance.url}`));
      });
    }
    const [leader, other] = instances[0].server.workspaces.cluster.leadership.isHeld
      ? instances
      : instances.toReversed();
    const work = ({ url }) => [`org_default at ${url}`, `later at ${url}`];
    (await other.server.workspaces.open('later')).events.publish('used', {});
    await expect.poll(() => [...running], PATIENT).toEqual(work(leader));
    await leader.server.close();
    await expect.poll(() => [...running], PATIENT).toEqual(work(other));
  });
});
