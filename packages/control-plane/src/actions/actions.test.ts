import { actionCreatedSchema, actionDetailSchema } from '@checkrein/sdk/wire';
import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import {
  actionOf,
  allow,
  approved,
  claim,
  held,
  historyOf,
  MINUTE,
  recorded,
  requestFor,
  shell,
  times,
} from '../../test/governed.ts';
import { pruneActions } from './sweep.ts';

onBothDatabases('actions', (api) => {
  const create = (request: object) => api.member.post('/api/actions', request);
  const running = () => recorded(api.member, requestFor('ls'), 'allow');
  const report = (id: string, outcome: object, client = api.member) =>
    client.post(`/api/actions/${id}/outcome`, outcome);

  it('lists no action as contained', async () => {
    await running();
    const { body } = await api.member.get('/api/actions?containment_status=awaiting_promotion');
    expect(body).toMatchObject({ actions: [], total: 0 });
  });

  it.each([
    ['ls', 201, 'running'],
    ['git push -f', 202, 'pending_approval'],
    ['sudo ls', 403, 'blocked'],
  ])('records %s with %i', async (command, code, status) => {
    const reply = await create(requestFor(command));
    expect(reply).toMatchObject({ status: code, body: { action: { status } } });
    const { action_id } = actionCreatedSchema.parse(reply.body);
    const detail = actionDetailSchema.parse((await api.readonly.get(`/api/actions/${action_id}`)).body);
    expect(detail.guard_decision?.input).toBe(command);
  });

  it('replays an idempotency key for the same act only', async () => {
    const request = requestFor('ls', { idempotency_key: 'key' });
    const replies = await times(10, () => create(request));
    expect(replies.map(({ status }) => status).sort()).toEqual([...Array(9).fill(200), 201]);
    expect(new Set(replies.map(({ body }) => body.action_id)).size).toBe(1);
    expect((await create({ ...request, act: shell('pwd') })).status).toBe(201);
  });

  it('refuses a taken id and an unknown decision', async () => {
    expect((await create(requestFor('ls', { action_id: await running() }))).status).toBe(409);
    expect((await create(requestFor('ls', { guard_decision_id: 'act_gd_none' }))).status).toBe(400);
  });

  it('spends an approval on a retry that is recorded as done', async () => {
    const request = requestFor();
    const id = await approved(api, request);
    expect((await create({ ...request, status: 'completed' })).body.action).toMatchObject({
      action_id: id,
      status: 'completed',
    });
    expect((await create({ ...request, status: 'completed' })).status).toBe(202);
  });

  it('sets an outcome once, on an action that may run', async () => {
    const id = await running();
    expect((await report(id, { status: 'failed' })).body.details[0]).toMatch(/^error_message/);
    expect((await report(id, { status: 'completed' }, await api.newClient('member'))).status).toBe(403);
    const replies = await times(10, () => report(id, { status: 'partial', progress: { done: 3 } }));
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    expect((await report(id, { status: 'completed' })).body).toEqual({
      error: 'outcome already set',
      current_status: 'partial',
    });
    expect((await api.member.get(`/api/actions/${id}/outcome`)).body).toMatchObject({
      status: 'partial',
      progress: { done: 3 },
    });
    expect(await historyOf(api, id)).toMatchObject([{ kind: 'call' }, { kind: 'outcome', event: 'partial' }]);
    const early = await report(await held(api, requestFor()), { status: 'completed' });
    expect(early).toMatchObject({ status: 409, body: { current_status: 'pending_approval' } });
  });

  it('moves a status forward only', async () => {
    const patch = (id: string, update: object) => api.member.patch(`/api/actions/${id}`, update);
    const id = await running();
    expect((await patch(id, { status: 'completed', output_summary: 'first' })).body.allowed_next).toEqual([]);
    const again = await patch(id, { status: 'completed', output_summary: 'second', tokens_in: 1e9 });
    expect(again.body.action).toMatchObject({ output_summary: 'first', tokens_in: 1e7, outcome_status: 'completed' });
    expect((await patch(id, { status: 'failed' })).body).toMatchObject({
      error: 'illegal_transition',
      current: 'completed',
    });
    expect((await patch(id, { status: 'failed', close_if_running: true })).body.action.status).toBe('completed');
    expect((await patch(id, {})).status).toBe(400);
    expect((await patch(id, { executed_despite: 'block' })).status).toBe(409);

    const pending = await held(api, requestFor());
    expect((await patch(pending, { status: 'running' })).status).toBe(409);
    expect((await patch(pending, { executed_despite: 'require_approval' })).status).toBe(200);
    await patch(pending, { status: 'cancelled' });
    expect((await allow(api.admin, pending)).status).toBe(409);
  });

  it('calls silence unknown, and an approval that was never claimed expired', async () => {
    const [silent, unclaimed] = [requestFor(), requestFor(undefined, { client_capabilities: ['execution_claims'] })];
    const ids = [await approved(api, silent), await approved(api, unclaimed), await running()] as const;
    await claim(api.member, ids[0], silent);
    await api.member.patch(`/api/actions/${ids[2]}`, { outcome_timeout_seconds: 3600 });
    api.advance(16 * MINUTE);
    await api.admin.get('/api/cron/outcome-sweep');
    expect(await Promise.all(ids.map((id) => actionOf(api, id)))).toMatchObject([
      { status: 'unknown', outcome_status: 'lost_confirmation' },
      { status: 'expired', outcome_status: 'pending' },
      { status: 'running' },
    ]);
  });

  it('keeps totals in step with changes and caps', async () => {
    const { member, workspace } = api.other;
    const add = async (fields: object) =>
      (await member.post('/api/actions', { agent_id: 'a', action_type: 'test', declared_goal: 'count', ...fields }))
        .body.action_id;
    const list = async (query = '') => (await member.get(`/api/actions?${query}`)).body;
    await add({ status: 'completed', risk_score: 80, cost_estimate: 1.5, swarm_id: 'swarm' });
    api.advance(48 * 60 * MINUTE);
    await report(await add({ risk_score: 20 }), { status: 'failed', error_message: 'no' }, member);
    api.advance(24 * 60 * MINUTE - MINUTE);
    await add({ agent_id: 'b', risk_score: 50 });
    expect((await list()).stats).toEqual({
      total: 3,
      completed: 1,
      failed: 1,
      running: 1,
      high_risk: 1,
      avg_risk: 50,
      total_cost: 1.5,
    });
    const totals = {
      'days=1': 2,
      'risk_min=50': 2,
      'agent_id=a': 2,
      'exclude_status=failed': 2,
      'swarm_id=swarm': 1,
      'outcome_status=failed': 1,
      'action_type=none': 0,
    };
    for (const [query, total] of Object.entries(totals)) {
      const found = await list(query);
      expect([query, found.total, found.actions.length]).toEqual([query, total, total]);
    }
    await pruneActions(workspace, { rows: 2, bytes: 1e9, days: 365 });
    expect((await list()).stats).toMatchObject({ total: 2, completed: 0 });
    await pruneActions(workspace, { rows: 2, bytes: 1, days: 365 });
    expect((await list()).actions).toMatchObject([{ status: 'running' }]);
  });
});
