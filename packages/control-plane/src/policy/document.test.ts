import { Checkrein } from '@checkrein/sdk';
import { beforeEach, expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';

const DENY_DEPLOYS = '# Deploys go through CI.\ndenylist:\n  - make deploy*\n';

onBothDatabases("the workspace's policy file", (api) => {
  const policy = () => new Checkrein({ url: api.url, key: api.admin.key }).policy;
  const guard = async (command: string, client = api.member) =>
    (await client.post('/api/guard', { action_type: 'other', agent_id: 'a', act: { kind: 'shell', command } })).body;
  beforeEach(() => policy().push({ text: '' }));

  it('holds from the next call, in its own workspace, until it is rolled back', async () => {
    const { policy: saved } = await policy().push({ text: DENY_DEPLOYS, note: 'freeze' });
    expect((await guard('make deploy')).decision).toBe('block');
    expect((await guard('make deploy', api.other.member)).decision).not.toBe('block');
    await policy().rollback({ version: saved.version - 1 });
    expect((await guard('make deploy')).decision).not.toBe('block');
    expect((await policy().history({ limit: 2 })).versions).toMatchObject([
      { version: saved.version + 1, note: `Back to version ${saved.version - 1}` },
      { version: saved.version, note: 'freeze', created_by: 'a admin' },
    ]);
    expect((await policy().get({ version: saved.version })).policy.text).toBe(DENY_DEPLOYS);
    await expect(policy().get({ version: 9999 })).rejects.toThrow('Policy version 9999 not found');
  });

  it('saves one of several changes to the same version', async () => {
    const { version } = (await policy().get()).policy;
    const pushes = [...'abcdefgh'].map((name) =>
      api.admin.post('/api/policy', { text: `denylist: ${name}`, base_version: version }),
    );
    const statuses = (await Promise.all(pushes)).map(({ status }) => status);
    expect(statuses.toSorted()).toEqual([200, 409, 409, 409, 409, 409, 409, 409]);
  });

  it.each([
    ['denylst: x', /line 1.*denylist/],
    ['tests:\n  - { call: ls, expect: deny }', /expects deny, but gets allow/],
    ['undo: { keepDays: 1 }', /user's own/],
  ])('refuses %j', async (text, cause) => {
    const { status, body } = await api.admin.post('/api/policy', { text });
    expect([status, body.details[0]]).toEqual([400, expect.stringMatching(cause)]);
    expect((await policy().get()).policy.text).toBe('');
  });

  it('edits a draft without losing its comments', async () => {
    const draft = await policy().preview({
      text: `${DENY_DEPLOYS}Approvals:\n  via: inbox\n`,
      edits: [
        { path: ['denylist', 1], value: '*: odd' },
        { path: ['approvals', 'via'] },
        { path: ['rules', 'git-force-push'], value: 'deny' },
        { path: ['never', 'there'] },
      ],
    });
    expect(draft.text).toBe(`${DENY_DEPLOYS}  - "*: odd"\nrules:\n  git-force-push: deny\n`);
    expect(draft.diff).toContain('+denylist:');
    const first = await policy().preview({ edits: [{ path: ['preset'], value: 'hitl' }] });
    expect(first).toMatchObject({ text: 'preset: hitl\n', document: { preset: 'hitl' } });
    const emptied = await policy().preview({ text: first.text, edits: [{ path: ['preset'] }] });
    expect(emptied).toMatchObject({ problems: [], document: {} });
    await expect(policy().preview({ text: 'mode: x', edits: [{ path: ['mode', 'a'], value: 1 }] })).rejects.toThrow(
      /edits/,
    );
  });

  it('replays recent calls, and lists those that would change', async () => {
    await policy().push({ text: 'denylist: cargo bench' });
    for (const command of ['cargo bench', 'cargo doc', 'cargo test']) await guard(command);
    const { replay } = await policy().preview({ text: 'denylist: cargo doc', days: 1 });
    expect(replay).toMatchObject({ stricter: 1, looser: 1 });
    expect(replay.changes).toMatchObject([
      { input: 'cargo doc', before: 'allow', after: 'block', rule: 'denylist' },
      { input: 'cargo bench', before: 'block', after: 'allow' },
    ]);
  });
});
