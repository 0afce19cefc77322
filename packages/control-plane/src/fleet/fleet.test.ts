import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { draftEntry } from '../ledger/draft.ts';
import { MINUTE_MS } from '../storage/times.ts';

onBothDatabases('the fleet and the inbox', (api) => {
  const sessionOf = async (session) => (await api.admin.get(`/api/fleet/session?session=${session}`)).body;
  const ask = (command, session_id) => {
    const request = { agent_id: 'bot', action_type: 'auto', declared_goal: 'Work', session_id, cwd: '/srv/app' };
    return api.member.post('/api/guard?record=true', { ...request, act: { kind: 'shell', command } });
  };

  it('counts each entry once, however often it is read, and keeps the latest hundred', async () => {
    const call = { kind: 'call', agent: 'codex', session: 'busy', cwd: '/srv', tool: 'Bash', findings: [] };
    const append = (count) =>
      Promise.all(
        [...Array(count).keys()].map((n) =>
          api.workspace.ledger.append(draftEntry({ ...call, input: `ls ${n}`, decision: 'allow' })),
        ),
      );
    await append(1200);
    await Promise.all([sessionOf('busy'), sessionOf('busy')]);
    await append(3);
    const { session, timeline } = await sessionOf('busy');
    expect(session).toMatchObject({ calls: 1203, state: 'working', last_call: 'ls 2' });
    expect(timeline).toHaveLength(100);
  });

  it("names a session's laptop, and the tool of a call that is no command", async () => {
    const call = { kind: 'call', agent: 'codex', session: 'far', cwd: '/srv', decision: 'allow', findings: [] };
    const device = { id: 'dev_1', name: 'lab' };
    await api.workspace.ledger.append({
      ...draftEntry({ ...call, action: 'mcp', tool: 'mcp__db__ping', input: '{}' }),
      device,
    });
    expect((await sessionOf('far')).session).toMatchObject({ laptop: 'lab', last_call: 'mcp__db__ping {}' });
  });

  it('marks what the rules object to, checks an edit, and follows the session from waiting to idle', async () => {
    const { action_id } = (await ask('npm test && git push --force', 'pusher')).body;
    const [{ lines, spans, editable, high_risk, offer }] = (await api.admin.get('/api/inbox')).body.requests;
    expect(spans.map(({ start, end }) => lines[0].slice(start, end))).toEqual(['git push --force']);
    expect([editable, high_risk, offer.offers]).toEqual(['npm test && git push --force', true, []]);
    expect((await sessionOf('pusher')).session).toMatchObject({ state: 'waiting', waits_in: 'inbox', asks: 1 });

    const check = async (text) => (await api.admin.post(`/api/approvals/${action_id}/check`, { text })).body;
    expect(await check('git push')).toEqual({ act: { kind: 'shell', command: 'git push' }, fault: null, findings: [] });
    expect(await check('sudo true')).toMatchObject({ act: null, findings: [{ decision: 'block' }] });
    expect(await check(' ')).toMatchObject({ act: null, fault: 'the edit is empty.' });

    await api.admin.post(`/api/approvals/${action_id}`, { decision: 'deny' });
    api.advance(5 * MINUTE_MS);
    expect((await sessionOf('pusher')).session.state).toBe('idle');
    expect((await api.admin.get('/api/inbox')).body.total).toBe(0);
  });
});
