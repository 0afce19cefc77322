import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import {
  actionOf,
  allow,
  approved,
  claim,
  held,
  MINUTE,
  requestFor,
  setUserPolicy,
  times,
} from '../../test/governed.ts';

onBothDatabases('controls', (api) => {
  const set = async (name: string, body: object) =>
    expect((await api.admin.post(`/api/controls/${name}`, body)).status).toBe(200);
  const decision = async (request: object) => (await api.member.post('/api/guard', request)).body.decision;
  const listed = async () => (await api.member.get('/api/controls/grants')).body;

  /** An agent of its own, under a preset. */
  async function agentUnder(preset: string) {
    const agent = `agent-${randomUUID()}`;
    await set('preset', { agent, preset });
    return { agent, run: (command: string, fields = {}) => requestFor(command, { agent_id: agent, ...fields }) };
  }

  it('lets the narrowest preset win', async () => {
    const { agent, run } = await agentUnder('read-only');
    await set('preset', { agent, session: 's', preset: 'auto' });
    const requests = [run('make'), run('make', { agent_id: `${agent}:child` }), run('make', { session_id: 's' })];
    expect(await Promise.all([...requests, requestFor('make')].map(decision))).toEqual([
      'block',
      'block',
      'require_approval',
      'allow',
    ]);
  });

  it('refuses the claim of an approved call while its agent is halted', async () => {
    const request = requestFor();
    const id = await approved(api, request);
    await set('halt', { agent: request.agent_id });
    expect((await claim(api.member, id, request)).status).toBe(422);
    expect(await decision(requestFor('ls'))).toBe('allow');
    await set('resume', { agent: request.agent_id });
    expect((await claim(api.member, id, request)).status).toBe(200);
  });

  it("cancels the killed agent's requests and approvals, and no others", async () => {
    const { agent, run } = await agentUnder('auto');
    const ids = [await held(api, run('make')), await approved(api, run('npm test')), await held(api, requestFor())];
    await set('halt', { agent, kill: true });
    const statuses = await Promise.all(ids.map(async (id) => (await actionOf(api, id)).status));
    expect(statuses).toEqual(['cancelled', 'cancelled', 'pending_approval']);
  });

  it('loses none of 20 changes that come at once, and refuses a scope that it does not know', async () => {
    await times(20, (at) => set('halt', { session: `many-${at}` }));
    const { halts } = (await api.member.get('/api/controls')).body;
    expect(halts.filter(({ session }) => session?.startsWith('many-'))).toHaveLength(20);
    expect((await api.admin.post('/api/controls/preset', { agent_id: 'a', preset: 'yolo' })).status).toBe(400);
  });

  it('always allows until the grant is revoked', async () => {
    const { run } = await agentUnder('auto');
    const { body } = await allow(api.admin, await held(api, run('cargo build')), { always: 'pattern' });
    expect((await listed()).grants).toContainEqual(expect.objectContaining({ covers: 'cargo build *' }));
    expect(await decision(run('cargo build -q'))).toBe('allow');
    expect(await decision(run('cargo build && make'))).toBe('require_approval');
    await set('revoke', { id: body.grant.id });
    expect(await decision(run('cargo build -q'))).toBe('require_approval');
  });

  it('leaves a request waiting when always is not on offer', async () => {
    const { run } = await agentUnder('auto');
    for (const command of ['make && make install', 'claude --bare -p x']) {
      const id = await held(api, run(command));
      expect((await allow(api.admin, id, { always: 'exact' })).body.code).toBe('ALWAYS_NOT_OFFERED');
      expect((await actionOf(api, id)).status).toBe('pending_approval');
    }
  });

  it('learns from refusals and edits, and nothing from silence', async () => {
    const { agent, run } = await agentUnder('seatbelt');
    const learned = async () => (await listed()).learned.filter((rule) => rule.agent === agent);
    const push = (branch: string) => run(`git push --force origin ${branch}`);
    await times(4, (at) => held(api, push(`ignored-${at}`)));
    api.advance(30 * MINUTE);
    await api.admin.get('/api/cron/outcome-sweep');
    expect(await learned()).toEqual([]);

    await allow(api.admin, await held(api, push('z')), { act: { kind: 'shell', command: 'git push origin z' } });
    expect(await learned()).toMatchObject([{ denies: false, lesson: expect.stringContaining('git push origin z') }]);
    for (const branch of 'abc')
      await api.admin.post(`/api/approvals/${await held(api, push(branch))}`, { decision: 'deny' });
    expect(await decision(push('d'))).toBe('block');
    await set('revoke', { id: (await learned())[0].id });
    expect(await decision(push('d'))).toBe('require_approval');
  });

  it('suggests a grant after three approvals, and points out a flood', async () => {
    const { run } = await agentUnder('auto');
    for (const name of 'abc') await approved(api, run(`go test ./${name}`));
    await times(10, (at) => decision(run(`make ${at}`)));
    const advice = (await listed()).advice.join('\n');
    expect(advice).toMatch(/The rule preset has asked \d+ times/);
    await set('grant', { id: /"go test \*" 3 times.* approve (\w+)/.exec(advice)?.[1], grain: 'pattern' });
    expect(await decision(run('go test ./d'))).toBe('allow');
  });

  it('remembers an approved domain for that session', async () => {
    setUserPolicy(api, 'domains: { allow: a.example }');
    const visit = (path: string, session_id: string) => requestFor(`curl https://b.example/${path}`, { session_id });
    await approved(api, visit('x', 'one'));
    expect([await decision(visit('y', 'one')), await decision(visit('y', 'two'))]).toEqual([
      'allow',
      'require_approval',
    ]);
  });

  it('ends a pause by itself', async () => {
    const request = (await agentUnder('auto')).run('make');
    await set('pause', { agent: request.agent_id, seconds: 900 });
    expect(await decision(request)).toBe('allow');
    api.advance(16 * MINUTE);
    expect(await decision(request)).toBe('require_approval');
  });
});
