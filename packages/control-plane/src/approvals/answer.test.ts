import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import {
  actionOf,
  allow,
  claim,
  held,
  historyOf,
  MINUTE,
  recorded,
  requestFor,
  shell,
  times,
} from '../../test/governed.ts';

onBothDatabases('approvals', (api) => {
  const deny = (id: string, reasoning?: string) =>
    api.admin.post(`/api/approvals/${id}`, { decision: 'deny', reasoning });
  const answersTo = async (id: string) => (await historyOf(api, id)).filter(({ kind }) => kind === 'answer');

  it('takes the first of 50 answers, and names who gave it', async () => {
    const id = await held(api, requestFor());
    const replies = await times(50, (at) => (at % 2 ? allow(api.admin, id) : deny(id)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(49).fill(409)]);
    expect((await actionOf(api, id)).status).toBe(replies.find(({ status }) => status === 200)?.body.action.status);
    expect(await answersTo(id)).toMatchObject([{ by: { id: api.admin.id, name: 'a admin' } }]);
  });

  it.each([0, 2, 10, 25, 500])('has one winner when 50 approvers race a timeout that is %i ms away', async (ms) => {
    const request = requestFor();
    const id = await held(api, request);
    const expiry = Date.parse((await actionOf(api, id)).approval_expires_at);
    api.advance(expiry - api.workspace.now().getTime() - ms);
    const [replies] = await Promise.all([
      times(50, () => allow(api.admin, id)),
      times(10, () => api.admin.get('/api/cron/outcome-sweep')),
    ]);
    const wins = replies.filter(({ status }) => status === 200).length;
    expect(replies.filter(({ status }) => status === 409)).toHaveLength(50 - wins);
    expect([wins, (await actionOf(api, id)).status]).toEqual(wins === 0 ? [0, 'expired'] : [1, 'running']);
    expect(await answersTo(id)).toMatchObject([{ event: wins ? 'approved' : 'expired' }]);
    expect((await claim(api.member, id, request)).status).toBe(wins ? 200 : 422);
  });

  it('lets no credential approve its own request, and no member approve at all', async () => {
    for (const asker of [api.operator, api.admin]) {
      const id = await recorded(asker, requestFor(), 'require_approval');
      expect(await allow(asker, id)).toMatchObject({ status: 403, body: { code: 'SELF_APPROVAL_FORBIDDEN' } });
      expect((await allow(api.member, id)).status).toBe(403);
      expect((await allow(api.other.admin, id)).status).toBe(404);
    }
  });

  it('refuses to answer what was never held', async () => {
    const id = await recorded(api.member, requestFor('sudo reboot'), 'block');
    expect(await allow(api.admin, id)).toMatchObject({ status: 400, body: { code: 'illegal_transition' } });
  });

  it('gives the waiter, and a later retry, the feedback of a denial', async () => {
    const request = requestFor();
    const id = await held(api, request);
    expect((await api.member.get(`/api/approvals/${id}/wait?timeout_seconds=0`)).body.state).toBe('pending');
    const waiting = api.member.get(`/api/approvals/${id}/wait`);
    await deny(id, 'Open a pull request');
    expect((await waiting).body).toMatchObject({
      state: 'denied',
      action: { status: 'failed', error_message: 'Open a pull request', denied_by: api.admin.id },
    });
    expect((await api.member.post('/api/guard', request)).body.warnings.join()).toContain('Open a pull request');
  });

  it('lets a denial stand for 15 minutes against a rerun, and forgets it once a later request is approved', async () => {
    const request = requestFor(undefined, { client_capabilities: ['execution_claims'] });
    const rerun = async () => (await api.member.post('/api/guard?record=true', request)).body;
    const id = await held(api, request);
    api.advance(19 * MINUTE);
    await deny(id, 'Not today');
    api.advance(14 * MINUTE);
    expect(await rerun()).toMatchObject({ action_id: id, action_status: 'failed' });
    api.advance(2 * MINUTE);
    const second = await held(api, request);
    expect(second).not.toBe(id);

    await deny(second, 'Not yet');
    const third = await held(api, { ...request, client_capabilities: [] });
    await allow(api.admin, third);
    await claim(api.member, third, request);
    expect(await rerun()).toMatchObject({ action_status: 'pending_approval', warnings: [] });
  });

  it('shows the approver all that an approval is bound to, and says what is left out', async () => {
    const declared = { target: 'orders-db', write_paths: ['db/orders.sql'], content: 'Dear customer' };
    expect(await actionOf(api, await held(api, requestFor(undefined, declared)))).toMatchObject({
      declared,
      not_shown: [],
    });
    const act = { kind: 'file', file: { path: '/etc/hosts', content_excerpt: 'é', bytes: 12 } };
    const { not_shown } = await actionOf(api, await held(api, requestFor(undefined, { act })));
    expect(not_shown).toEqual(['The last 10 bytes of the content are not shown.']);
  });

  it('tells a waiter of expiry', async () => {
    const id = await held(api, requestFor());
    const waiting = api.member.get(`/api/approvals/${id}/wait`);
    api.advance(21 * MINUTE);
    expect((await waiting).body.state).toBe('expired');
  });

  it('passes the edited act and not the original', async () => {
    const request = requestFor();
    const act = shell('git push --force-with-lease origin topic');
    const id = await held(api, request);
    expect((await allow(api.admin, id, { act })).body.action).toMatchObject({ act, original_act: request.act });
    expect((await claim(api.member, id, request)).body.error).toContain('edited');
    const retry = (await api.member.post('/api/guard', request)).body;
    expect(retry).toMatchObject({
      decision: 'require_approval',
      action_id: id,
      warnings: expect.arrayContaining([expect.stringContaining('edited')]),
    });
    expect((await claim(api.member, id, { ...request, act })).status).toBe(200);
    expect(await answersTo(id)).toMatchObject([{ event: 'edited', input: act.command }]);
  });

  it.each([
    [shell('sudo git push'), 422],
    [shell('git push https://x:[REDACTED:github-token]@host/r'), 400],
    [{ kind: 'sql', statement: 'select 1' }, 400],
  ])('leaves a request pending after the edit %j', async (act, status) => {
    const id = await held(api, requestFor());
    expect((await allow(api.admin, id, { act })).status).toBe(status);
    expect((await actionOf(api, id)).status).toBe('pending_approval');
  });

  it('holds an action that asks to be held, and passes its retry once', async () => {
    const request = requestFor('ls', { status: 'pending_approval' });
    const { status, body } = await api.member.post('/api/actions', request);
    expect(status).toBe(202);
    await api.admin.post(`/api/actions/${body.action_id}/approve`, { decision: 'allow' });
    expect(await api.member.post('/api/actions', request)).toMatchObject({
      status: 201,
      body: { action_id: body.action_id },
    });
    await claim(api.member, body.action_id, request);
    expect((await api.member.post('/api/actions', request)).status).toBe(202);
  });
});
