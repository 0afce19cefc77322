import { randomUUID } from 'node:crypto';
import { Checkrein } from '@checkrein/sdk';
import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { actionOf, allow, MINUTE, setUserPolicy, times } from '../../test/governed.ts';

onBothDatabases('memories', (api) => {
  const memoriesOf = (agentId = `agent-${randomUUID()}`, key = api.member.key) =>
    new Checkrein({ url: api.url, key, agentId, home: api.layout.home }).memories;
  const writer =
    (memories) =>
    async (session_id, fields = {}) =>
      (await memories.write({ content: 'Prefers short answers.', session_id, ...fields })).memory;

  it('is usable only once a person has approved it and three sessions have written it', async () => {
    const memories = memoriesOf();
    const write = writer(memories);
    const first = await write('one');
    expect(first).toMatchObject({ state: 'pending', stage: 'candidate', usable: false });
    expect(await write('one')).toMatchObject({ stage: 'candidate', action_id: first.action_id });
    expect(await write('two', { content: 'prefers  SHORT answers' })).toMatchObject({
      id: first.id,
      stage: 'provisional',
    });
    expect(await write('three')).toMatchObject({ stage: 'active', usable: false });
    expect((await memories.list()).memories).toEqual([]);
    await allow(api.admin, first.action_id);
    expect((await memories.list()).memories).toMatchObject([{ content: 'Prefers short answers.', usable: true }]);
    expect((await actionOf(api, first.action_id)).status).toBe('completed');
  });

  it("gives a sub-agent what its memory mode allows, and never more than its parent's", async () => {
    const agentId = `agent-${randomUUID()}`;
    await memoriesOf(agentId, api.admin.key).write({ content: 'Uses tabs.', source: 'user' });
    const main = new Checkrein({ url: api.url, key: api.member.key, agentId, home: api.layout.home }).session();
    const reach = async ({ memories }) => [
      (await memories.list()).total,
      await memories.write({ content: 'Likes tea.' }).then(({ memory }) => memory.state, String),
    ];
    const under = (parent, memory, run = reach) => parent.spawn({ type: 'worker', task: randomUUID(), memory, run });
    expect(await under(main, 'collaborative')).toEqual([1, 'pending']);
    expect(await under(main, 'read-only')).toEqual([1, expect.stringContaining('read-only')]);
    for (const run of [reach, (child) => under(child, 'collaborative')])
      expect(await under(main, undefined, run)).toEqual([0, expect.stringContaining('ephemeral')]);
    for (const child of [`${agentId}/a`, `${agentId}:a`]) expect((await memoriesOf(child).list()).total).toBe(1);
  });

  it('opens one request for writes that arrive together', async () => {
    const write = writer(memoriesOf());
    const written = await times(6, (at) => write(`session-${at}`));
    expect(new Set(written.map(({ action_id }) => action_id)).size).toBe(1);
  });

  it('keeps a refusal, and asks again after a request has expired', async () => {
    const write = writer(memoriesOf());
    const { action_id } = await write('one');
    api.advance(25 * 60 * MINUTE);
    const again = await write('two');
    expect(again.action_id).not.toBe(action_id);
    await api.admin.post(`/api/approvals/${again.action_id}`, { decision: 'deny' });
    expect(await write('three')).toMatchObject({ state: 'rejected', usable: false, action_id: again.action_id });
  });

  it("stores the approver's edit, which later writes do not undo", async () => {
    const write = writer(memoriesOf());
    const act = { kind: 'tool', name: 'memory.write', arguments: { content: 'Prefers short code reviews.' } };
    await allow(api.admin, (await write('one')).action_id, { act });
    expect(await write('two', { priority: 'high' })).toMatchObject({ ...act.arguments, priority: 'normal' });
  });

  it("holds an agent's rules to high, and lets only an admin speak for the user", async () => {
    const rule = { kind: 'rule', priority: 'critical' };
    expect(await writer(memoriesOf())('one', rule)).toMatchObject({ priority: 'high' });
    await expect(writer(memoriesOf())('one', { source: 'user' })).rejects.toMatchObject({ status: 403 });
    const own = await writer(memoriesOf('lead', api.admin.key))('one', { ...rule, source: 'user' });
    expect(own).toMatchObject({ priority: 'critical', usable: true });
    expect((await memoriesOf('lead/child').list()).total).toBe(1);
    expect((await memoriesOf('leader').list()).total).toBe(0);
    await memoriesOf('lead', api.admin.key).delete(own.id);
    expect((await memoriesOf('lead').list()).total).toBe(0);
  });

  it('stores no secret and no hidden text', async () => {
    const { memory, security } = await memoriesOf().write({
      content: `Use\u{e0041}\u202e ghp_${'a1B2c3D4e5F6'.repeat(3)}`,
    });
    expect(memory.content).toMatch(/^Use \[REDACTED:[\w-]+\]$/);
    expect(security.clean).toBe(false);
  });

  it('obeys the policy, and asks even in observe mode', async () => {
    setUserPolicy(api, 'tools:\n  deny: memory.write\n');
    await expect(writer(memoriesOf())('one')).rejects.toMatchObject({ status: 403 });
    setUserPolicy(api, 'mode: observe\n');
    expect(await writer(memoriesOf())('one')).toMatchObject({ state: 'pending' });
  });

  it('leaves room in the inbox', async () => {
    const write = writer(memoriesOf(undefined, api.other.member.key));
    for (let at = 0; at < 100; at++) await write('one', { content: `Fact ${at}` });
    await expect(write('one')).rejects.toMatchObject({ status: 409 });
  });
});
