import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { clientOf } from '../../packages/control-plane/test/api.ts';
import { eachDatabase } from '../../packages/control-plane/test/databases.ts';
import { allow, claim, requestFor } from '../../packages/control-plane/test/governed.ts';
import { serve, testMachine } from './harness/test-machine.ts';

const ADMIN_KEY = 'a-bootstrap-key-for-this-test';
const AGENTS = 12;

eachDatabase('kill -9 of the server', (freshDatabase) => {
  it('at each step gives no second effect, loses no reply, and invents no success', async () => {
    const machine = testMachine();
    const settings = { CHECKREIN_ADMIN_KEY: ADMIN_KEY, CHECKREIN_DATABASE_URL: await freshDatabase() };
    let server = await serve(machine, settings);
    const admin = () => clientOf(server.url, ADMIN_KEY);
    const { key } = (await admin().post('/api/keys', { role: 'member', name: 'agents' })).body;
    const member = () => clientOf(server.url, key);
    const runs = Array.from({ length: AGENTS }, () => ({
      request: requestFor(undefined, { idempotency_key: randomUUID() }),
      id: '',
      effects: 0,
    }));
    const stored = async ({ id }) => (await member().get(`/api/actions/${id}`)).body.action;

    /** Sends a step for each run and kills the server at the first reply, so that the rest die at any point of theirs. */
    async function crashDuring(step: (run: (typeof runs)[number]) => Promise<{ status: number; body }>) {
      const sent = runs.map((run, at) =>
        sleep(at)
          .then(() => step(run))
          .catch(() => undefined),
      );
      await Promise.race(sent);
      server.child.kill('SIGKILL');
      const [replies] = await Promise.all([Promise.all(sent), once(server.child, 'exit')]);
      server = await serve(machine, settings);
      expect(replies.some((reply) => reply?.status === 200)).toBe(true);
      return runs.map((run, at) => ({ run, reply: replies[at] }));
    }

    const guard = ({ request }) => member().post('/api/guard?record=true', request);
    for (const { run, reply } of await crashDuring(guard)) {
      run.id = (await guard(run)).body.action_id;
      if (reply) expect(run.id).toBe(reply.body.action_id);
    }
    expect((await member().get('/api/actions')).body.total).toBe(AGENTS);

    for (const { run, reply } of await crashDuring(({ id }) => allow(admin(), id))) {
      expect(reply ? [409] : [200, 409]).toContain((await allow(admin(), run.id)).status);
    }

    const act = async (run) => {
      const reply = await claim(member(), run.id, run.request);
      if (reply.body.claimed) run.effects++;
      return reply;
    };
    for (const { run } of await crashDuring(act)) {
      await act(run);
      await act(run);
      // A claim whose reply was lost is spent, and its effect never runs.
      expect(run.effects).toBeLessThanOrEqual(1);
      expect(await stored(run)).toMatchObject({ status: 'running', execution_attempt_id: expect.any(String) });
    }

    const report = ({ id, effects }) =>
      effects
        ? member().post(`/api/actions/${id}/outcome`, { status: 'completed' })
        : sleep(1000).then(() => ({ status: 0, body: {} }));
    for (const { run, reply } of await crashDuring(report)) {
      const { outcome_status } = await stored(run);
      if (reply?.status === 200) expect(outcome_status).toBe('completed');
      if (run.effects === 0) expect(outcome_status).toBe('pending');
      expect((await act(run)).status).toBe(422);
    }
  });
});
