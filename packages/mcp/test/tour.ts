import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { startService } from '../../control-plane/test/service.ts';

export const shell = (command: string) => ({
  action_type: 'cleanup',
  declared_goal: 'Tidy up',
  risk_score: 10,
  act: { kind: 'shell', command },
});

/** Uses the 17 tools and the 3 resources as an agent would, on a local daemon. `admin` plays the person. */
export async function tour({ call, read }, admin, agent_id: string) {
  const { session } = await call('dashclaw_session_start', { agent_id });
  const own = { agent_id, session_id: session.id };
  expect(await call('dashclaw_guard', { ...shell('ls'), agent_id })).toMatchObject({ decision: 'allow', agent_id });
  expect(await call('dashclaw_guard', shell('sudo id'))).toMatchObject({ decision: 'block' });

  const push = { ...shell('git push --force'), ...own };
  const { decision, action_id } = await call('dashclaw_guard', push);
  expect(decision).toBe('require_approval');
  const wait = (timeout_seconds) => call('dashclaw_wait_for_approval', { action_id, timeout_seconds });
  expect(await wait(0)).toMatchObject({ approved: false, timed_out: true, status_confirmed: true });
  const waiting = wait(50);
  await admin.post(`/api/approvals/${action_id}`, { decision: 'allow' });
  expect(await waiting).toMatchObject({ approved: true, denied: false });
  const closed = await call('dashclaw_record', { ...push, action_id, status: 'completed' });
  expect(closed.action.status).toBe('completed');

  const made = await call('dashclaw_record', { ...shell('ls'), ...own, status: 'completed', model: null });
  expect(made.action).toMatchObject(own);
  const assumed = await call('dashclaw_assumption_record', { action_id, assumption: 'Nobody else pushed' });
  expect(assumed.assumption.action_id).toBe(action_id);

  const service = await startService(({ body }) => JSON.parse(body));
  await admin.post('/api/capabilities', { name: 'Echo', invocation_schema: { endpoint: service.url } });
  const [{ capability_id }] = (await call('dashclaw_capabilities_list', { search: 'echo' })).capabilities;
  const invoked = await call('dashclaw_invoke', { capability_id, declared_goal: 'Greet', payload: { word: 'hi' } });
  expect(invoked).toMatchObject({ success: true, result: { word: 'hi' } });

  for (const name of ['One', 'Two']) {
    await admin.post('/api/policies', { name, policy_type: 'risk_threshold', rules: { threshold: 100 } });
  }
  expect((await call('dashclaw_policies_list', { limit: 1 })).policies).toHaveLength(1);
  expect((await call('dashclaw_decisions_recent', { decision: 'block' })).decisions).toMatchObject([
    { input: 'sudo id' },
  ]);

  const task_id = randomUUID();
  const task = { task_id, instruction: 'Ship', origin: 'claude-code', lead_agent: 'lead' };
  expect((await call('dashclaw_task_create', task)).task.id).toBe(task_id);
  const event = { task_id, from_agent: 'lead', to_agent: 'aide', type: 'delegation', summary: 'Test it' };
  expect((await call('dashclaw_task_event', event)).event.type).toBe('delegation');
  expect((await call('dashclaw_task_update', { task_id, status: 'in_progress' })).task.status).toBe('in_progress');

  const steps = [{ action_type: 'deploy', step_goal: 'Deploy' }];
  const { plan } = await call('dashclaw_plan_submit', { declared_goal: 'Release', steps });
  expect((await call('dashclaw_plan_status', { plan_id: plan.plan_id })).plan.status).toBe('pending');
  expect(await call('dashclaw_plan_status', { plan_id: 'none' })).toMatchObject({ _status: 404 });

  const pairing = call('dashclaw_pair', { agent_id, wait: true });
  const pending = async () => (await admin.get('/api/pairings')).body.pairings;
  await expect.poll(pending).toHaveLength(1);
  await admin.post(`/api/pairings/${(await pending())[0].id}/approve`, {});
  expect(await pairing).toMatchObject({ status: 'approved' });
  expect((await call('dashclaw_guard', { ...shell('ls'), agent_id })).verification_status).toBe('verified');

  expect((await call('dashclaw_session_retro', own)).retro).toBeTruthy();
  expect((await call('dashclaw_session_end', { ...own, status: 'completed' })).session.status).toBe('completed');

  expect((await read('dashclaw://policies')).policies).toHaveLength(2);
  expect((await read('dashclaw://status')).health.status).toBe('healthy');
  expect((await read(`dashclaw://agent/${agent_id}/history`)).actions).toContainEqual(
    expect.objectContaining({ action_id }),
  );
  await expect(read('dashclaw://other')).rejects.toMatchObject({ code: -32602 });
}
