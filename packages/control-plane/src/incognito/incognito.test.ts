import { Checkrein } from '@checkrein/sdk';
import { expect, it, vi } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { placesOf } from '../../test/stored.ts';

const shell = (command: string) => ({ kind: 'shell', command }) as const;

onBothDatabases('an incognito session', (api) => {
  const client = (more = {}) => new Checkrein({ url: api.url, key: api.member.key, env: {}, ...more });
  const waiting = () =>
    vi.waitFor(async () => {
      const [action] = (await api.admin.get('/api/actions?status=pending_approval')).body.actions;
      return { id: action.action_id, act: action.act };
    }, 20_000);
  async function left(word: string) {
    await api.workspace.guard.watch.save();
    return placesOf(api, word);
  }

  it('records decisions without content, on a ledger that verifies', async () => {
    const agent = client().session({ incognito: true, cwd: '/srv/zebra' });
    expect(await agent.runGoverned(shell('cat zebra.txt'), () => 'zebra')).toBe('zebra');
    await expect(agent.runGoverned(shell('sudo rm zebra'), () => {})).rejects.toThrow(/root|sudo|privilege/i);
    await client({ incognito: true }).guard({ action_type: 'read', declared_goal: 'zebra', content: 'zebra' });

    const { decisions } = (await api.admin.get('/api/guard/decisions')).body;
    expect(decisions.map(({ decision }) => decision)).toEqual(['allow', 'block', 'allow']);
    expect((await api.admin.get('/api/actions')).body).toMatchObject({ actions: [], total: 0 });
    expect((await api.admin.get(`/api/actions?session_id=${agent.sessionId}`)).body.total).toBe(2);
    expect(await left('zebra')).toEqual([]);
    expect(await api.workspace.ledger.verify()).toMatchObject({ ok: true });

    await client().runGoverned(shell('cat okapi.txt'), () => {});
    expect(await left('okapi')).toContain('ledger_entries.body');
    expect((await api.admin.get('/api/actions')).body.total).toBe(1);
  });

  it.each([
    ['an approval', { decision: 'allow' }, 'git push --force origin lemur'],
    ['an edit', { decision: 'allow', act: shell('git push origin lemur') }, 'git push origin lemur'],
    ['a denial', { decision: 'deny', reasoning: 'not lemur' }, /not lemur/],
  ])('shows a request while it waits, and learns and keeps nothing of %s', async (_, answer, result) => {
    const agent = client().session({ incognito: true });
    const run = agent
      .runGoverned(shell('git push --force origin lemur'), ({ command }) => command, { acceptEdit: () => true })
      .catch((error) => error.message);
    const { id, act } = await waiting();
    expect(act.command).toContain('lemur');
    expect((await api.admin.post(`/api/approvals/${id}`, { decision: 'allow', always: 'exact' })).status).toBe(409);
    expect((await api.admin.post(`/api/approvals/${id}`, answer)).status).toBe(200);
    expect(await run).toMatch(result);
    await agent.cancel();
    expect(await left('lemur')).toEqual([]);
    expect(await api.workspace.guard.records.controls.read()).toMatchObject({ learned: [], approvals: [] });
  });

  it('stays out of the list, writes no memory, and is gone once it ends', async () => {
    const { session } = await client().sessions.create({ incognito: true, workspace: '/srv/tapir', branch: 'tapir' });
    const who = { agent_id: 'sdk', session_id: session.id };
    expect((await api.admin.get('/api/sessions')).body.sessions).toEqual([]);
    const memory = await api.member.post('/api/memories', { ...who, kind: 'fact', content: 'tapir' });
    expect(memory).toMatchObject({ status: 409, body: { code: 'INCOGNITO' } });
    await client().guard({ ...who, action_type: 'git', declared_goal: 'tapir', act: shell('git push -f o tapir') });
    const { id } = await waiting();

    await client().sessions.update(session.id, { status: 'completed', summary: 'tapir' });
    expect((await api.admin.get(`/api/actions/${id}`)).body.action.status).toBe('cancelled');
    expect((await api.admin.get(`/api/sessions/${session.id}`)).status).toBe(404);
    expect(await api.workspace.guard.watch.accountOf(session.id, Date.now())).toBeUndefined();
    expect(await left('tapir')).toEqual([]);
  });

  it('is refused where the policy says never', async () => {
    await api.admin.post('/api/policy', { text: 'incognito: never' });
    await expect(client({ incognito: true }).guard({ action_type: 'read' })).rejects.toThrow(/no incognito/);
  });
});
