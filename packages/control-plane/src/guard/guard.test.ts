import { guardResponseSchema } from '@checkrein/sdk/wire';
import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { actionOf, allow, approved, held, requestFor, shell } from '../../test/governed.ts';
import { HookService } from '../hooks/hook-service.ts';

onBothDatabases('the guard route', (api) => {
  const guard = async (request: object, query = '') => (await api.member.post(`/api/guard${query}`, request)).body;

  it.each([
    ['allow', shell('npm test')],
    ['allow', { kind: 'argv', argv: ['echo', 'a; rm -rf ~'] }],
    ['block', { kind: 'argv', argv: ['sh', '-c', 'rm -rf ~'] }],
    ['require_approval', { kind: 'sql', statement: 'drop table users' }],
    ['allow', { kind: 'file', file: { path: 'src/a.ts' } }],
    ['require_approval', { kind: 'file', file: { path: '~/.ssh/id_rsa', operation: 'read' } }],
    ['allow', { kind: 'http', request: { method: 'GET', url: 'https://example.com' } }],
    ...['/home/ada/shop/src/a.ts', '/Users/ada/Documents/shop/a.ts', '/app/src/a.ts'].map((path) => [
      'allow',
      { kind: 'file', file: { path } },
    ]),
    ...[
      '/home/ada/.bashrc',
      '/home/ada/shop/../.profile',
      '/home/ada/Documents/tax.ods',
      '/home/ada/code/shop/.git/hooks/pre-commit',
      '/Users/ada/Library/LaunchAgents/a.plist',
      '/etc/hosts',
    ].map((path) => ['require_approval', { kind: 'file', file: { path } }]),
    ['require_approval', { kind: 'http', request: { method: 'delete', url: 'https://api.github.com/repos/a/b' } }],
    ['require_approval', { kind: 'http', request: { method: 'POST', url: 'http://es:9200/logs/_delete_by_query' } }],
    ['allow', { kind: 'http', request: { method: 'DELETE', url: 'http://localhost:3000/todos/1' } }],
    ['allow', { kind: 'tool', name: 'lookup', arguments: { id: 1 } }],
    ['block', { kind: 'tool', name: 'tidy', effects: [{ kind: 'file', file: { path: '~', operation: 'delete' } }] }],
  ])('answers %s to %j', async (decision, act) => {
    const response = await guard({ action_type: 'other', act });
    expect(guardResponseSchema.parse(response)).toMatchObject({ decision, action_id: response.decision_id });
  });

  it('takes the older field names, and names a bad field', async () => {
    expect(await guard({ action: 'deploy', intent: 'ship', riskScore: 90, confidence: 'high' })).toMatchObject({
      risk_score: 90,
    });
    expect((await guard({})).details[0]).toMatch(/^action_type/);
    expect((await guard({ action_type: 'x', act: shell('a\0b') })).details[0]).toMatch(/^act.command/);
    expect((await guard({ action_type: 'x', cwd: 'relative' })).details[0]).toMatch(/^cwd/);
  });

  it('opens one pending action for an ask, unless told not to', async () => {
    const request = requestFor();
    expect((await guard(request, '?record=false')).recorded).toBeUndefined();
    expect((await guard({ ...request, self_test: true })).recorded).toBeUndefined();
    const { action_id } = await guard(request);
    expect((await guard(request)).action_id).toBe(action_id);
    expect((await api.member.post('/api/actions', request)).body.action_id).toBe(action_id);
  });

  it('replays a stop only while it stands', async () => {
    const request = requestFor(undefined, { idempotency_key: 'key' });
    const { decision_id, action_id } = await guard(request);
    expect(await guard(request)).toMatchObject({ decision_id, action_id, idempotent_replay: true });
    await allow(api.admin, action_id);
    expect(await guard(request)).toMatchObject({
      decision: 'allow',
      action_id,
      matched_policies: expect.arrayContaining(['builtin:operator_approval']),
    });
  });

  it('spends no approval on a guard call', async () => {
    const request = requestFor();
    const id = await approved(api, request);
    expect([(await guard(request)).decision, (await guard(request)).decision]).toEqual(['allow', 'allow']);
    expect((await actionOf(api, id)).approval_grant_used_at).toBeNull();
  });

  it('stores no secret', async () => {
    const token = `ghp_${'Zx81'.repeat(9)}`;
    const text = `uses ${token}`;
    const request = requestFor(`git push -f https://x:${token}@host/r`, {
      declared_goal: text,
      content: text,
      metadata: { text },
    });
    expect((await guard(request)).secret_scan.detected).toBe(true);
    await allow(api.admin, await held(api, request), { reasoning: text });
    await api.member.post('/api/plans', {
      ...request,
      steps: [{ action_type: 'apply', step_goal: text, act: request.act }],
    });
    for (const table of ['actions', 'ledger_entries', 'plans', 'plan_steps'] as const) {
      const stored = JSON.stringify(await api.workspace.store.db.selectFrom(table).selectAll().execute());
      expect(stored).toContain('[REDACTED:');
      expect(stored).not.toContain(token);
    }
  });

  it("lists decisions by agent, type, decision and time, hooks' included", async () => {
    const list = async (query: string) => (await api.readonly.get(`/api/guard/decisions?${query}`)).body;
    await guard(requestFor('ls', { agent_id: 'lister', action_type: 'review' }));
    await new Promise((resolve) => setTimeout(resolve, 5));
    const { evaluated_at, decision_id } = await guard(
      requestFor('sudo ls', { agent_id: 'lister', agent_name: 'Lister' }),
    );
    const payload = { hook_event_name: 'PreToolUse', cwd: '/work', tool_name: 'Bash', tool_input: { command: 'pwd' } };
    await new HookService(api.workspace.guard).answer(
      { host: 'claude-code', mode: 'blocking' },
      Buffer.from(JSON.stringify(payload)),
    );

    const blocked = {
      total: 1,
      decisions: [{ id: decision_id, decision: 'block', agent_name: 'Lister', declared_goal: 'Publish the branch' }],
    };
    expect(await list('agent_id=lister')).toMatchObject({ total: 2, stats: { allow: 1, block: 1 } });
    expect(await list('agent_id=lister&action_type=apply')).toMatchObject(blocked);
    expect(await list('agent_id=lister&decision=block')).toMatchObject(blocked);
    expect(await list(`agent_id=lister&since=${evaluated_at}`)).toMatchObject(blocked);
    expect(await list('agent_id=lister&since=2001-01-01&offset=1')).toMatchObject({
      total: 2,
      decisions: [{ input: 'ls' }],
    });
    expect(await list('since=2999-01-01')).toMatchObject({ total: 0, decisions: [] });
    expect((await list('agent_id=claude-code')).decisions).toMatchObject([{ input: 'pwd' }]);
    expect((await api.other.admin.get('/api/guard')).body).toMatchObject({ total: 0, limit: 20 });
  });
});
