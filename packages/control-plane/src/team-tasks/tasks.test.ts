import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { keepNewest } from '../storage/keep-newest.ts';

const TASK = { instruction: 'Ship it', origin: 'claude-code', leadAgent: 'lead' };
const EVENT = { from_agent: 'lead', to_agent: 'worker', type: 'delegation', summary: 'Do it' };

onBothDatabases('team tasks', (api) => {
  const create = async (id = randomUUID()) => {
    expect((await api.member.post('/api/team-tasks', { ...TASK, id })).status).toBe(201);
    return `/api/team-tasks/${id}`;
  };

  it('refuses a second task of one id, but not in another workspace', async () => {
    const { body } = await api.member.get(await create('same'));
    expect(body.task).toMatchObject({ status: 'open', max_exchanges: 10, lead_agent: 'lead' });
    expect((await api.member.post('/api/team-tasks', { ...TASK, id: 'same' })).status).toBe(409);
    expect((await api.other.member.post('/api/team-tasks', { ...TASK, id: 'same' })).status).toBe(201);
  });

  it('keeps the order of statuses', async () => {
    const path = await create();
    const statuses = [];
    for (const status of ['in_progress', 'open', 'awaiting_approval', 'in_progress', 'done', 'done', 'failed']) {
      statuses.push((await api.member.patch(path, { status })).status);
    }
    expect(statuses).toEqual([200, 409, 200, 200, 200, 200, 409]);
    expect((await api.member.patch(path, { claude_session_id: 's' })).body.task.status).toBe('done');
    expect((await api.member.patch(path, {})).status).toBe(400);
  });

  it('lets one of two racing ends win', async () => {
    const path = await create();
    const replies = await Promise.all(['done', 'failed'].map((status) => api.member.patch(path, { status })));
    expect(replies.map((reply) => reply.status).sort()).toEqual([200, 409]);
  });

  it('numbers concurrent events, orders them by time and masks secrets', async () => {
    const path = await create();
    const token = `ghp_${'a1B2c3'.repeat(6)}`;
    await Promise.all(Array.from({ length: 10 }, () => api.member.post(`${path}/events`, { ...EVENT, body: token })));
    await api.member.post(`${path}/events`, { ...EVENT, ts: '2020-01-01T01:00:00+01:00' });
    const { events } = (await api.member.get(`${path}/events`)).body;
    expect(new Set(events.map((event) => event.seq)).size).toBe(11);
    expect(events[0]).toMatchObject({ seq: 11, ts: '2020-01-01T00:00:00.000Z' });
    expect(JSON.stringify(events)).not.toContain(token);
  });

  it('drops the events of a task that is past the cap', async () => {
    await api.member.post(`${await create('old')}/events`, EVENT);
    api.advance(1000);
    await create('new');
    await keepNewest(api.workspace.store, 'team_tasks', 1);
    expect((await api.member.get('/api/team-tasks')).body.tasks).toMatchObject([{ id: 'new' }]);
    expect((await api.member.get(await create('old'))).body.events).toEqual([]);
    expect((await api.other.member.get('/api/team-tasks/same')).status).toBe(200);
  });
});
