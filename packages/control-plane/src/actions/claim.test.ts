import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import {
  actionOf,
  addPolicy,
  approved,
  claim,
  held,
  historyOf,
  MINUTE,
  recorded,
  requestFor,
  setUserPolicy,
  shell,
  times,
} from '../../test/governed.ts';

const refusal = (claim_reason: string) => ({
  status: 422,
  body: { code: 'EXECUTION_CLAIM_UNAVAILABLE', claim_reason },
});

onBothDatabases('claims', (api) => {
  it('gives one of 50 concurrent claims the approval', async () => {
    const request = requestFor();
    const id = await approved(api, request);
    const replies = await times(50, () => claim(api.member, id, request));
    const winners = replies.filter(({ status }) => status === 200);
    expect(winners).toHaveLength(1);
    expect(replies.filter(({ status }) => status === 409 || status === 422)).toHaveLength(49);
    expect(await actionOf(api, id)).toMatchObject({
      execution_attempt_id: winners[0]?.body.attempt_id,
      approval_grant_used_at: winners[0]?.body.claimed_at,
    });
    expect((await historyOf(api, id)).filter(({ event }) => event === 'claimed')).toHaveLength(1);
  });

  it('passes one of 50 concurrent retries that guard and claim in one call', async () => {
    const request = requestFor();
    await approved(api, request);
    const retry = () =>
      api.member.post('/api/guard?record=true', { ...request, claim_execution: true, attempt_id: randomUUID() });
    expect((await times(50, retry)).filter(({ body }) => body.claimed)).toHaveLength(1);
    expect((await retry()).body).toMatchObject({ decision: 'require_approval' });
  });

  it.each([
    ['command', { act: shell('git push --force origin main') }],
    ['folder', { cwd: '/home/ada/other' }],
    ['agent', { agent_id: 'another' }],
    ['missing act', { act: undefined }],
    ['missing folder', { cwd: undefined }],
  ])('does not let an approval pass another %s', async (_, change) => {
    const request = requestFor();
    const id = await approved(api, request);
    expect(await claim(api.member, id, { ...request, ...change })).toMatchObject(refusal('no_candidate'));
    const { body } = await api.member.post('/api/guard', { ...request, ...change });
    expect(body.action_id).not.toBe(id);
    expect(body.matched_policies).not.toContain('builtin:operator_approval');
    expect((await claim(api.member, id, request)).status).toBe(200);
  });

  it.each([
    [
      'their secrets',
      `git push -f https://x:${'ghp_'}${'a1B2'.repeat(9)}@host/r`,
      `git push -f https://x:${'ghp_'}${'c3D4'.repeat(9)}@host/r`,
    ],
    ['the spelling of an accent', 'git push -f origin caf\u00e9', 'git push -f origin cafe\u0301'],
  ])('tells apart commands that differ only in %s', async (_, command, other) => {
    const request = requestFor(command);
    const id = await approved(api, request);
    expect(await claim(api.member, id, { ...request, act: shell(other) })).toMatchObject(refusal('no_candidate'));
    expect((await claim(api.member, id, request)).status).toBe(200);
  });

  it('refuses a claim that is early, late, repeated or by another credential', async () => {
    const [early, late] = [requestFor(), requestFor()];
    expect(await claim(api.member, await held(api, early), early)).toMatchObject(refusal('no_candidate'));
    const id = await approved(api, late);
    expect(await claim(api.admin, id, late)).toMatchObject(refusal('no_candidate'));
    expect((await claim(api.other.member, id, late)).status).toBe(404);
    api.advance(16 * MINUTE);
    expect(await claim(api.member, id, late)).toMatchObject(refusal('no_candidate'));

    const { agent_id, act, cwd, ...rest } = requestFor('ls');
    const free = await recorded(api.member, { agent_id, act, cwd, ...rest }, 'allow');
    const body = { claim_execution: true, attempt_id: randomUUID(), agent_id, act, cwd };
    expect((await api.member.patch(`/api/actions/${free}`, body)).status).toBe(200);
    expect(await api.member.patch(`/api/actions/${free}`, body)).toMatchObject(refusal('no_candidate'));
  });

  it.each([
    ['a block', () => addPolicy(api, 'block_action_type', { action_types: ['apply'] })],
    ['an ask that the approver never saw', () => addPolicy(api, 'require_approval', { action_types: ['apply'] })],
    ['the denylist', () => setUserPolicy(api, 'denylist: git push*')],
    ['an ask turned into a denial', () => setUserPolicy(api, 'rules: { git-force-push: deny }')],
  ])('stops at %s since the approval', async (_, tighten) => {
    const request = requestFor();
    const id = await approved(api, request);
    await tighten();
    expect(await claim(api.member, id, request)).toMatchObject(refusal('decision_not_permissive'));
    expect((await api.member.post('/api/guard', request)).body.decision).toMatch(/block|require_approval/);
    expect(await actionOf(api, id)).toMatchObject({ execution_attempt_id: null, approval_grant_used_at: null });
  });

  it('passes once the new ask is approved too', async () => {
    const request = requestFor();
    const first = await approved(api, request);
    await addPolicy(api, 'require_approval', { action_types: ['apply'] });
    const second = await approved(api, request);
    expect(second).not.toBe(first);
    expect((await claim(api.member, second, request)).status).toBe(200);
  });

  it('names what is wrong with a malformed claim', async () => {
    const patch = (fields: object) =>
      api.member.patch('/api/actions/any', { claim_execution: true, attempt_id: randomUUID(), ...fields });
    expect(await patch({})).toMatchObject({ status: 403, body: { code: 'AGENT_IDENTITY_REQUIRED' } });
    for (const fields of [{ attempt_id: 'short' }, { status: 'completed' }]) {
      const { status, body } = await patch({ agent_id: 'a', ...fields });
      expect([status, body.code]).toEqual([400, 'INVALID_EXECUTION_CLAIM']);
      expect(body.details[0]).toContain(Object.keys(fields)[0]);
    }
  });
});
