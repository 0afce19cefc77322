import { afterAll, beforeAll, expect, it } from 'vitest';
import { type Api, startApi } from '../../../../control-plane/test/api.ts';
import { answer, scriptedServer } from '../../../test/scripted-server.ts';
import { Checkrein } from '../../index.ts';

let api: Api;
let agent: Checkrein;
let admin: Checkrein;

beforeAll(async () => {
  api = await startApi();
  [agent, admin] = [api.member, api.admin].map(
    ({ key }) => new Checkrein({ url: api.url, key, home: api.layout.home, env: {} }),
  );
});
afterAll(() => api.close());

const REVIEW = { action_type: 'review', declared_goal: 'Read the code' };

it('walks a session with its action and assumption', async () => {
  const { session } = await agent.sessions.create();
  const { action_id } = await agent.actions.create({ ...REVIEW, session_id: session.id });
  const { assumption } = await agent.assumptions.create({ action_id, assumption: 'It builds' });
  await agent.assumptions.update(assumption.assumption_id, { validated: true });
  await agent.actions.reportOutcome(action_id, { status: 'completed' });
  await agent.sessions.update(session.id, { status: 'completed' });

  expect(await agent.assumptions.get(assumption.assumption_id)).toMatchObject({ assumption: { validated: 1 } });
  expect(await agent.assumptions.list({ action_id })).toMatchObject({ total: 1 });
  expect(await agent.actions.outcome(action_id)).toMatchObject({ status: 'completed' });
  expect(await agent.sessions.get(session.id)).toMatchObject({ session: { agent_id: 'sdk', action_count: 1 } });
  expect(await agent.sessions.list({ status: 'completed' })).toMatchObject({ sessions: [{ id: session.id }] });
  expect((await agent.sessions.events(session.id)).events.at(-1)).toMatchObject({ kind: 'completed' });
  expect(await agent.sessions.retro(session.id)).toMatchObject({ retro: { posture: 'clean' } });
  expect(await agent.decisions.list({ action_type: 'review' })).toMatchObject({ total: 1 });
  expect(await agent.overview.agents()).toMatchObject({ agents: [{ agent_id: 'sdk' }] });
  expect(await agent.overview.operations()).toMatchObject({ pending_approvals: 0 });
  expect(await agent.overview.signals()).toMatchObject({ signals: [] });
  expect(await agent.overview.doctor()).toMatchObject({ status: 'healthy' });
  expect(await admin.actions.sweep()).toEqual({ swept: 0 });
});

it('walks a task', async () => {
  const id = 'team/1 é';
  await agent.tasks.create({ id, instruction: 'Ship', origin: 'claude-code', lead_agent: 'a' });
  await agent.tasks.addEvent(id, { from_agent: 'a', to_agent: 'b', type: 'delegation', summary: 'Test it' });
  await agent.tasks.update(id, { status: 'in_progress' });
  expect(await agent.tasks.get(id)).toMatchObject({ task: { id, status: 'in_progress' } });
  expect(await agent.tasks.events(id)).toMatchObject({ events: [{ summary: 'Test it' }] });
  expect((await agent.tasks.list()).tasks).toHaveLength(1);
});

it('runs a held act once under an approved plan', async () => {
  const act = { kind: 'sql', statement: 'alter table orders add note text' } as const;
  const steps = [{ action_type: 'migrate', step_goal: 'Tidy', act }];
  const { plan } = await agent.plans.submit({ declared_goal: 'Migrate', cwd: process.cwd(), steps });
  await admin.plans.review(plan.plan_id, { verdict: 'approve' });
  expect(await agent.plans.attest(plan.plan_id, plan)).toMatchObject({ steps_remaining: 1 });
  const run = () => agent.runGoverned(act, () => 'ran', { action_type: 'migrate', declared_goal: 'Tidy', waitMs: 0 });
  expect(await run()).toBe('ran');
  await expect(run()).rejects.toMatchObject({ name: 'ApprovalPendingError' });
  expect(await admin.approvals.pending()).toMatchObject({ total: 1 });
  expect((await agent.plans.get(plan.plan_id)).steps[0].grant_used_at).toBeTruthy();
  expect((await agent.plans.list()).plans).toHaveLength(1);
});

it('manages policies, capabilities, secrets and keys', async () => {
  const rule = { policy_type: 'block_action_type', rules: { action_types: ['post'] } };
  const { policy } = await admin.policies.create({ name: 'No posts', ...rule });
  expect(await agent.guard({ action_type: 'post' })).toMatchObject({ decision: 'block' });
  expect(await admin.policies.simulate(rule)).toMatchObject({ summary: { block: 1 } });
  await admin.policies.update(policy.id, { active: false });
  expect(await agent.policies.list()).toMatchObject({ policies: [{ active: 0 }] });
  expect(await admin.policies.delete(policy.id)).toMatchObject({ deleted: true });

  const id = (await admin.capabilities.create({ name: 'Sign off', source_type: 'human_approval' })).capability
    .capability_id;
  await admin.capabilities.update(id, { category: 'people' });
  expect(await agent.capabilities.list({ category: 'people' })).toEqual({
    capabilities: [(await agent.capabilities.get(id)).capability],
  });
  await expect(agent.capabilities.invoke(id, {})).rejects.toMatchObject({ body: { error: 'not_invocable' } });
  expect(await admin.capabilities.delete(id)).toMatchObject({ deleted: true });

  await admin.vault.set({ name: 'TOKEN', value: 'a secret value' });
  expect(await admin.vault.list()).toMatchObject({ secrets: [{ name: 'TOKEN' }] });
  expect(await admin.vault.delete('TOKEN')).toMatchObject({ deleted: true });

  const key = await admin.keys.create({ role: 'readonly' });
  expect((await admin.keys.revoke(key.id)).revoked_at).toBeTruthy();
  await expect(agent.keys.list()).rejects.toMatchObject({ name: 'PermissionError' });
});

it('follows the event stream', async () => {
  const names = [];
  for await (const { name } of agent.events.follow()) {
    names.push(name);
    if (name === 'connected') await agent.guard(REVIEW);
    else break;
  }
  expect(names).toEqual(['connected', 'guard.decision.created']);
});

it('takes a broken stream up after its last event, and gives up on a refusal', async () => {
  const { url, seen } = await scriptedServer(
    (response) => response.write('id: 7\ndata: 1\n\n', () => response.destroy()),
    answer(401),
  );
  const events = new Checkrein({ url, key: 'k' }).events.follow();
  expect((await events.next()).value).toMatchObject({ id: '7', data: 1 });
  await expect(events.next()).rejects.toMatchObject({ name: 'AuthenticationError' });
  expect(seen[1].url).toBe('/api/stream?lastEventId=7');
});
