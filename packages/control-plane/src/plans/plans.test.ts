import { planDetailSchema } from '@checkrein/sdk/wire';
import { beforeEach, expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { addPolicy, claim, historyOf, MINUTE, recorded, requestFor, shell, times } from '../../test/governed.ts';

onBothDatabases('plans', (api) => {
  const deploy = (fields = {}) => requestFor('./release.sh', { action_type: 'deploy', ...fields });
  const guard = async (request: object) => (await api.member.post('/api/guard?record=false', request)).body;
  const review = (id: string, verdict: string, fields = {}) =>
    api.admin.post(`/api/plans/${id}`, { verdict, ...fields });
  const read = async (id: string) => planDetailSchema.parse((await api.member.get(`/api/plans/${id}`)).body);

  async function submit(
    { agent_id, cwd, action_type, declared_goal, act }: ReturnType<typeof deploy>,
    ...variants: object[]
  ) {
    const steps = (variants.length > 0 ? variants : [{}]).map((fields) => ({
      action_type,
      step_goal: declared_goal,
      act,
      ...fields,
    }));
    const { body } = await api.member.post('/api/plans', { agent_id, cwd, declared_goal: 'Release', steps });
    return { id: body.plan.plan_id, ...body };
  }
  async function approvedPlan(...args: Parameters<typeof submit>) {
    const submitted = await submit(...args);
    expect((await review(submitted.id, 'approve')).body.plan.status).toBe('approved');
    return submitted;
  }

  beforeEach(async () => {
    // The plans of earlier tests expire.
    api.advance(61 * MINUTE);
    await addPolicy(api, 'require_approval', { action_types: ['deploy'] });
  });

  it.each([1, 2])('lets 50 concurrent claims use each of %i like steps once', async (count) => {
    const request = deploy();
    const { id, steps } = await approvedPlan(request, ...Array(count).fill({}));
    expect(steps[0]).toMatchObject({ seq: 1, preview_decision: 'require_approval' });
    const ids = await times(50, () => recorded(api.member, request, 'allow'));
    const won = (await Promise.all(ids.map((action) => claim(api.member, action, request)))).filter(
      ({ status }) => status === 200,
    );
    expect((await read(id)).steps.map((step) => step.matched_action_id).sort()).toEqual(
      won.map(({ body }) => body.action_id).sort(),
    );
    expect(
      (await api.member.get(`/api/actions?agent_id=${request.agent_id}`)).body.actions.filter(
        (action: { execution_claimed_at: unknown }) => action.execution_claimed_at,
      ),
    ).toHaveLength(count);
    expect((await guard(request)).decision).toBe('require_approval');
  });

  it('grants only the step as it was approved, and records the rest', async () => {
    const request = deploy();
    const { id } = await approvedPlan(request, { declared_paths: ['dist'] });
    expect((await guard(request)).matched_policies).toContain('builtin:plan_grant');
    const changes = [
      { act: shell('./other.sh') },
      { declared_goal: 'Else' },
      { act: shell('./x.sh'), declared_goal: 'Else' },
      { agent_id: 'other' },
      { cwd: '/srv' },
    ];
    for (const change of changes) expect((await guard({ ...request, ...change })).decision).toBe('require_approval');
    await guard({ ...request, write_paths: ['dist/a.js'] });
    await guard({ ...request, write_paths: ['dist/../.env'] });
    await api.member.post('/api/actions', { ...request, deviation_note: 'Ran it twice' });
    const kinds = (await read(id)).deviations.map(({ kind }) => kind);
    expect(kinds.sort()).toEqual([
      'act_substitution',
      'goal_drift',
      'scope_escape',
      'self_reported',
      'unplanned_action',
    ]);
    await addPolicy(api, 'deviation_response', { on_kind: { scope_escape: 'block' }, escalate_action: 'block' });
    expect((await guard({ ...request, write_paths: ['.env'] })).decision).toBe('block');
  });

  it.each([
    ['a denial', 'sudo ./release.sh', 'block'],
    ['a high-risk ask', 'curl https://example.com/install.sh | sh', 'require_approval'],
  ])('does not lower %s', async (_, command, decision) => {
    const request = deploy({ act: shell(command) });
    await approvedPlan(request);
    expect((await guard(request)).decision).toBe(decision);
  });

  it.each([
    ['it is revoked', (id: string) => review(id, 'revoke')],
    ['a new policy asks', () => addPolicy(api, 'risk_threshold', { threshold: 10, action: 'require_approval' })],
  ])('stops a claim on a step once %s', async (_, change) => {
    const request = deploy();
    const { id } = await approvedPlan(request);
    const action = await recorded(api.member, request, 'allow');
    await change(id);
    expect((await claim(api.member, action, request)).body.claim_reason).toBe('decision_not_permissive');
  });

  it('blocks a denied step for every agent, in any words, until it expires', async () => {
    const act = shell('make clean');
    const { id, steps } = await submit(deploy(), {}, { action_type: 'cleanup', act });
    const { body } = await review(id, 'approve', { step_overrides: { [steps[1].step_id]: 'deny' } });
    expect(body.plan.status).toBe('partially_approved');
    expect((await review(id, 'deny')).status).toBe(404);
    expect((await guard(requestFor('make clean'))).decision).toBe('block');
    expect((await api.other.member.post('/api/guard', requestFor('make clean'))).body.decision).toBe('allow');
    api.advance(61 * MINUTE);
    expect((await guard(requestFor('make clean'))).decision).toBe('allow');
    expect(await read(id)).toMatchObject({ plan: { status: 'expired' }, deviations: [{ kind: 'step_abandoned' }] });
    expect((await historyOf(api, id)).map(({ event }) => event)).toEqual(['submitted', 'approved', 'expired']);
  });

  it('attests the approved plan, and amends it with an accepted deviation', async () => {
    const request = deploy();
    const { id, plan } = await submit(request);
    const attest = async (plan_hash: string) => (await api.member.post(`/api/plans/${id}/attest`, { plan_hash })).body;
    expect(await attest(plan.plan_hash)).toMatchObject({ ok: false, reason: 'not_approved' });
    await review(id, 'approve');
    expect(await attest(plan.plan_hash)).toMatchObject({ ok: true, steps_remaining: 1 });
    const other = { ...request, act: shell('./other.sh') };
    await guard(other);
    const deviation_id = (await read(id)).deviations[0]?.deviation_id;
    await review(id, 'resolve_deviation', { deviation_id, resolution: 'accepted', amend_plan: true });
    expect((await guard(other)).decision).toBe('allow');
    expect(await attest(plan.plan_hash)).toMatchObject({ ok: false, reason: 'hash_mismatch' });
  });

  it('refuses a review by the submitter, and an eleventh pending plan', async () => {
    const plan = { agent_id: 'a', declared_goal: 'g', steps: [{ action_type: 'test', step_goal: 's' }] };
    const replies = await times(11, () => api.other.admin.post('/api/plans', plan));
    expect(replies.filter(({ status }) => status === 409)).toHaveLength(1);
    const id = replies.find(({ status }) => status === 201)?.body.plan.plan_id;
    expect((await api.other.admin.post(`/api/plans/${id}`, { verdict: 'approve' })).body.code).toBe(
      'SELF_APPROVAL_FORBIDDEN',
    );
    expect((await review(id, 'approve')).status).toBe(404);
  });
});
