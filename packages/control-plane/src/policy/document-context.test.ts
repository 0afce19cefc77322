import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';

onBothDatabases('what an editor of the policy is told', (api) => {
  it('lists each built-in rule as it is in force, and only names that a file can set', async () => {
    await api.admin.post('/api/policy', { text: 'mode: observe\nrules: { git-force-push: allow }' });
    const { rules } = (await api.admin.get('/api/policy/context')).body;
    const states = (floor) => new Set(rules.filter((rule) => rule.floor === floor).map(({ in_force }) => in_force));
    expect([states(true), states(false)]).toEqual([new Set(['deny']), new Set(['observe', 'allow'])]);
    const edits = rules.map(({ id, floor }) => ({ path: ['rules', id], value: floor ? 'deny' : 'warn' }));
    expect((await api.admin.post('/api/policy/preview', { edits })).body.problems).toEqual([]);
  });

  it('replays a change of preset, except for an agent that has its own', async () => {
    await api.admin.post('/api/policy', { text: '' });
    await api.admin.post('/api/controls/preset', { agent: 'own', preset: 'seatbelt' });
    for (const agent_id of ['own', 'plain'])
      await api.member.post('/api/guard', { action_type: 'other', agent_id, act: { kind: 'shell', command: 'make' } });
    const { replay } = (await api.admin.post('/api/policy/preview', { preset: 'read-only', days: 1 })).body;
    expect(replay.changes).toMatchObject([{ agent_id: 'plain', before: 'allow', after: 'block', rule: 'preset' }]);
  });
});
