import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';

onBothDatabases('sessions', (api) => {
  async function start(agent_id: string) {
    api.advance(10);
    const { session } = (await api.member.post('/api/sessions', { agent_id, branch: 'main' })).body;
    const path = `/api/sessions/${session.id}`;
    async function act(fields = {}) {
      api.advance(10);
      const action = { agent_id, action_type: 'review', declared_goal: 'Read the code', session_id: session.id };
      return (await api.member.post('/api/actions', { ...action, ...fields })).body.action;
    }
    return { path, act, retro: async () => (await api.member.get(`${path}/retro`)).body.retro };
  }

  it('records each change as an event, until it is closed', async () => {
    const { path } = await start('changing');
    await api.member.patch(path, { greenLevel: 'package' });
    const { session } = (await api.member.patch(path, { status: 'completed', summary: 'Done' })).body;
    expect(session).toMatchObject({ status: 'completed', green_level: 'package', ended_at: session.status_since });
    await api.member.patch(path, { status: 'closed' });
    expect((await api.member.patch(path, { status: 'running' })).status).toBe(409);
    const { events } = (await api.member.get(`${path}/events`)).body;
    expect(events.map(({ kind }) => kind)).toEqual(['running', 'updated', 'completed', 'closed']);
    expect(events[2]).toMatchObject({ seq: 3, detail: 'Done' });
  });

  it("counts its agent's unnamed actions only while it is open", async () => {
    const { path, act } = await start('counting');
    await act({ cost_estimate: 0.5 });
    await act({ session_id: null, risk_score: 33 });
    await act({ session_id: 'another' });
    await api.member.patch(path, { status: 'finished' });
    await act({ session_id: null });
    const { sessions } = (await api.member.get('/api/sessions?agent_id=counting')).body;
    expect(sessions).toMatchObject([{ action_count: 2, total_cost: 0.5, max_risk: 33 }]);
  });

  it('is clean until risk jumps toward another goal', async () => {
    const { act, retro } = await start('drifting');
    for (let n = 0; n < 5; n++) await act();
    expect(await retro()).toMatchObject({ posture: 'clean', goal_timeline: [{ action_count: 5 }] });
    await act({ action_type: 'deploy', declared_goal: 'Replace the cluster' });
    const { posture, findings } = await retro();
    expect(posture).toBe('review');
    expect(findings.map(({ kind }) => kind)).toEqual(['goal_drift', 'goal_drift', 'risk_spike']);
  });

  it('is flagged by a blocked fabrication', async () => {
    const policy = { name: 'facts', policy_type: 'non_fabrication', rules: { action_types: ['message'] } };
    expect((await api.admin.post('/api/policies', policy)).status).toBe(201);
    const { act, retro } = await start('fabricating');
    await act({ action_type: 'message', content: 'You owe $900.' });
    expect(await retro()).toMatchObject({ posture: 'flagged', counts: { high: 1, medium: 1 } });
  });

  it('alerts the agent to a false assumption until that is acknowledged', async () => {
    const { act, retro } = await start('assuming');
    const { action_id } = await act();
    const { body } = await api.member.post('/api/actions/assumptions', { action_id, assumption: 'It is staging' });
    const path = `/api/assumptions/${body.assumption_id}`;
    const alerts = async (agent_id = 'assuming') =>
      (await api.member.post('/api/guard', { agent_id, action_type: 'review' })).body.assumption_alerts;
    expect((await api.member.patch(path, { validated: false })).body.details[0]).toContain('invalidated_reason');
    await api.member.patch(path, { validated: false, invalidated_reason: 'It is production' });

    expect(await alerts()).toMatchObject([{ assumption_id: body.assumption_id }]);
    expect(await alerts('another')).toBeUndefined();
    expect(await retro()).toMatchObject({ posture: 'review', counts: { low: 1 } });
    expect((await api.member.get(`/api/actions/${action_id}`)).body.assumptions).toHaveLength(1);
    expect((await api.member.get('/api/assumptions?drift=true')).body.drift_summary.invalidated).toBe(1);
    const { signals } = (await api.member.get('/api/actions/signals?agent_id=assuming')).body;
    expect(signals).toMatchObject([{ type: 'assumption_drift', count: 1 }]);
    await api.member.patch(path, { acknowledged: true });
    expect(await alerts()).toBeUndefined();
  });

  it('sums up agents and their failures', async () => {
    const { act } = await start('failing');
    for (let n = 0; n < 3; n++) await act({ status: 'failed', agent_name: 'Failing' });
    const { agents } = (await api.member.get('/api/agents')).body;
    expect(agents[0]).toMatchObject({ agent_id: 'failing', agent_name: 'Failing', action_count: 3 });
    expect((await api.member.get('/api/operations/summary')).body.actions.failed).toBe(3);
    expect((await api.member.get('/api/signals')).body.signals).toMatchObject([{ type: 'repeated_failures' }]);
  });
});
