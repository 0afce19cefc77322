import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Machine, UNSAVED } from '../../../../tooling/e2e/harness/machine.ts';
import { answer, scriptedServer } from '../../test/scripted-server.ts';
import { createGuard, governTool } from '../index.ts';

const shell = (command: string) => ({ kind: 'shell', command }) as const;
const FORCE_PUSH = shell('git push --force');

it('sees the unsaved work of the real project', async () => {
  const machine = new Machine();
  onTestFinished(() => machine.close());
  const guard = createGuard({ cwd: machine.project });
  const decisionOn = async (command) => (await guard.check(shell(command))).decision;
  expect(await decisionOn(`git checkout -- ${UNSAVED.path}`)).toBe('require_approval');
  machine.git('commit', '-qam', 'save');
  expect(await decisionOn(`git checkout -- ${UNSAVED.path}`)).toBe('allow');
});

it("honours the user's controls from the next call on, and a job's fence", async () => {
  const machine = new Machine();
  vi.stubEnv('HOME', machine.home);
  onTestFinished(() => vi.unstubAllEnvs() && machine.close());
  const decisionOf = async (guard) => (await guard.check(shell('make'))).decision;
  const guard = createGuard({ cwd: machine.project });
  expect([await decisionOf(guard), await decisionOf(createGuard({ job: 'web' }))]).toEqual(['allow', 'block']);
  machine.write('~/.checkrein/controls.json', JSON.stringify({ presets: [{ preset: 'auto' }] }));
  expect(await decisionOf(guard)).toBe('require_approval');
  machine.write('~/.checkrein/halts.json', JSON.stringify({ halts: [{}] }));
  expect(await decisionOf(guard)).toBe('block');
  machine.write('~/.checkrein/halts.json', '{');
  await expect(decisionOf(guard)).rejects.toThrow('halts.json is damaged');
});

it.each([
  ['no onAsk', undefined, { name: 'ApprovalRequiredError' }],
  ['a no', () => false, { name: 'ApprovalDeniedError' }],
  ['no answer', () => {}, { name: 'ApprovalDeniedError' }],
  ['the text "no"', () => 'no', { name: 'ApprovalDeniedError' }],
  ['feedback', () => ({ decision: 'deny', reasoning: 'Rebase' }), { feedback: 'Rebase' }],
  [
    'an edit that it cannot take',
    () => ({ decision: 'allow', act: shell('git push') }),
    { name: 'ApprovalEditedError' },
  ],
  ['an edit that is denied', () => ({ decision: 'allow', act: shell('sudo git push') }), { name: 'GuardBlockedError' }],
])('runs nothing on %s', async (_, onAsk, error) => {
  const effect = vi.fn();
  await expect(createGuard({ onAsk }).runGoverned(FORCE_PUSH, effect)).rejects.toMatchObject(error);
  expect(effect).not.toHaveBeenCalled();
});

it('runs what was judged, whatever the caller changes meanwhile', async () => {
  const act = { ...FORCE_PUSH };
  const onDecision = vi.fn();
  const onAsk = (asked) => {
    act.command = asked.act.command = 'changed';
    return true;
  };
  expect(await createGuard({ onAsk, onDecision }).runGoverned(act, (approved) => approved)).toEqual(FORCE_PUSH);
  expect(onDecision.mock.calls).toMatchObject([[{ decision: 'require_approval' }]]);
});

it('stops waiting for an answer on abort', async () => {
  const guard = createGuard({ onAsk: () => new Promise(() => {}) });
  await guard.ready;
  const run = guard.runGoverned(FORCE_PUSH, vi.fn(), { signal: AbortSignal.timeout(50) });
  await expect(run).rejects.toMatchObject({ name: 'TimeoutError' });
});

it.each([[{ denylist: ['npm publish*'] }], ['\uFEFF# ours\r\ndenylist:\r\n  - npm publish*\r\n']])(
  'takes the policy %j',
  async (policy) => {
    await expect(createGuard({ policy }).runGoverned(shell('env A=1 npm publish'), vi.fn())).rejects.toThrow(
      'denylist',
    );
  },
);

it.each([
  [{ denylst: [] }, /valid\.\n.*denylist/],
  ['mode: enforce\nrules:\n  nope: allow', /Line 3: .*nope/],
])('refuses every call under the policy %j', async (policy, message) => {
  const guard = createGuard({ policy });
  await expect(guard.ready).rejects.toThrow(message);
  await expect(guard.runGoverned(shell('ls'), vi.fn())).rejects.toThrow(message);
});

it('names the field of a malformed act', async () => {
  await expect(createGuard().check({ kind: 'shell' })).rejects.toThrow('act.command');
});

const OVER_100 = { when: ({ amount }) => amount > 100, decision: 'ask', reason: 'Over 100.' } as const;
const REFUND_POLICY = `custom:
  - id: big-refund
    decision: ask
    reason: Over 100.
    match: { tool: refund, input: { amount: { over: 100 } } }
    examples: { match: [{ tool: refund, input: { amount: 101 } }] }`;

it.each([
  ['the tool', undefined, [OVER_100]],
  ['the policy', REFUND_POLICY, []],
])('asks for a refund over 100 by a rule of %s', async (_, policy, rules) => {
  const refund = governTool(createGuard({ policy }), { name: 'refund', rules }, () => 'ran');
  const property = fc.asyncProperty(fc.integer({ min: 0, max: 200 }), async (amount) => {
    expect(await refund({ amount }).catch(({ name }) => name)).toBe(amount > 100 ? 'ApprovalRequiredError' : 'ran');
  });
  await fc.assert(property, { seed: 1, examples: [[100], [101]] });
});

it("holds a tool's declared effects to the built-in rules", async () => {
  const effects = ({ statement }) => [{ kind: 'sql', statement }];
  const query = governTool(createGuard(), { name: 'query', effects }, (_, extra) => extra);
  expect(await query({ statement: 'select 1' }, 'context')).toBe('context');
  await expect(query({ statement: 'drop table users' })).rejects.toMatchObject({ name: 'ApprovalRequiredError' });
});

it('hands a tool edited arguments, unless they do what the guard has not seen', async () => {
  const refundAs = (edit) => {
    const onAsk = ({ act }) => ({ decision: 'allow', act: { ...act, arguments: { ...act.arguments, ...edit } } });
    const rules = [OVER_100, { when: ({ amount }) => amount > 900, decision: 'deny', reason: 'Never.' }];
    const effects = ({ path }) => [{ kind: 'file', file: { path } }];
    return governTool(
      createGuard({ onAsk }),
      { name: 'refund', rules, effects },
      (args) => args,
    )({ amount: 500, path: 'a' });
  };
  expect(await refundAs({ amount: 50 })).toEqual({ amount: 50, path: 'a' });
  await expect(refundAs({ amount: 1000 })).rejects.toMatchObject({ name: 'ApprovalEditedError' });
  await expect(refundAs({ path: 'b' })).rejects.toMatchObject({ name: 'ApprovalEditedError' });
});

const NO_ADMIN = `custom:
  - { id: no-admin, decision: deny, reason: No., match: { url: 127.0.0.1*/admin* }, examples: { match: [{ url: 'http://127.0.0.1:1/admin' }] } }`;

it('guards the target of a redirect', async () => {
  const { url, seen } = await scriptedServer(answer(307, {}, { location: '/admin' }));
  const sent = createGuard({ policy: NO_ADMIN }).guardedFetch(url, { method: 'POST', body: 'x' });
  await expect(sent).rejects.toMatchObject({ name: 'GuardBlockedError' });
  expect(seen).toHaveLength(1);
});

it.each([
  [307, { method: 'POST', body: 'é\0'.repeat(5000) }],
  [302, { method: 'GET', body: '' }],
])('follows %i as fetch does, and keeps credentials from another origin', async (status, expected) => {
  const target = await scriptedServer(answer(200, { ok: true }));
  const { url } = await scriptedServer(answer(status, {}, { location: target.url }));
  const request = new Request(url, {
    method: 'POST',
    body: 'é\0'.repeat(5000),
    headers: { authorization: 'a', 'x-b': 'b' },
  });
  expect(await (await createGuard().guardedFetch(request)).json()).toEqual({ ok: true });
  expect(target.seen).toMatchObject([{ ...expected, headers: { 'x-b': 'b' } }]);
  expect(target.seen[0].headers.authorization).toBeUndefined();
});
