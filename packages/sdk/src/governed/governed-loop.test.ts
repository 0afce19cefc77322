import { statSync } from 'node:fs';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { type Api, startApi } from '../../../control-plane/test/api.ts';
import { answer, hangUp, scriptedServer } from '../../test/scripted-server.ts';
import { Checkrein, governTool } from '../index.ts';

let api: Api;
let agent: Checkrein;
let admin: Checkrein;
const clientWith = (key, options = {}) =>
  new Checkrein({ url: api.url, key, home: api.layout.home, env: {}, ...options });

beforeAll(async () => {
  api = await startApi();
  [agent, admin] = [clientWith(api.member.key), clientWith(api.admin.key)];
});
afterAll(() => api.close());

const shell = (command: string) => ({ kind: 'shell', command }) as const;
let branches = 0;
const held = () => shell(`git push --force origin b${++branches}`);
const answering = (reply) => ({ onPending: ({ actionId }) => admin.approvals.answer(actionId, reply) });
const latest = async () => (await agent.actions.list({ limit: 1 })).actions[0];

it.each([
  [new Error('broke \0 \uD83D'), 'failed'],
  [new DOMException('late', 'TimeoutError'), 'unknown'],
  [undefined, 'failed'],
])('passes on the error %s and records %s', async (error, status) => {
  await expect(agent.runGoverned(shell('ls'), () => Promise.reject(error))).rejects.toBe(error);
  expect(await latest()).toMatchObject({ status });
});

it('keeps an action running for as long as its effect takes', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  await agent.runGoverned(shell('ls'), async () => {
    const claimed = await latest();
    api.advance(14 * 60_000);
    onTestFinished(() => api.advance(-28 * 60_000));
    vi.advanceTimersByTime(60_000);
    await expect.poll(async () => (await latest()).updated_at, { timeout: 20_000 }).not.toBe(claimed.updated_at);
    api.advance(14 * 60_000);
  });
  expect(await latest()).toMatchObject({ status: 'completed' });
});

it('gives one effect to 50 who resume one approved call', async () => {
  const effect = vi.fn();
  const { pending } = await agent.runGoverned(held(), effect, { waitMs: 0 }).catch((error) => error);
  expect(await agent.waitForApproval(pending, { waitMs: 20 })).toMatchObject({ state: 'pending' });
  const runs = Array.from({ length: 50 }, () =>
    agent.resume(JSON.parse(JSON.stringify(pending)), effect).catch(({ name }) => name),
  );
  await admin.approvals.answer(pending.actionId, { decision: 'allow' });
  expect((await Promise.all(runs)).filter((end) => end === 'ExecutionClaimError')).toHaveLength(49);
  expect(effect).toHaveBeenCalledOnce();
});

it('runs nothing for a handle whose act was changed', async () => {
  const effect = vi.fn();
  const { pending } = await agent.runGoverned(held(), effect, { waitMs: 0 }).catch((error) => error);
  await admin.approvals.answer(pending.actionId, { decision: 'allow' });
  await expect(agent.resume({ ...pending, act: held() }, effect)).rejects.toMatchObject({
    name: 'ExecutionClaimError',
  });
  expect(effect).not.toHaveBeenCalled();
});

it('hands over an edited act only to a caller that accepts it', async () => {
  const edit = answering({ decision: 'allow', act: shell('git push') });
  const effect = vi.fn((act) => act);
  await expect(agent.runGoverned(held(), effect, edit)).rejects.toMatchObject({ edited: shell('git push') });
  expect(effect).not.toHaveBeenCalled();
  expect(await agent.runGoverned(held(), effect, { ...edit, acceptEdit: () => true })).toEqual(shell('git push'));
});

it("holds a tool by its own rule, and runs it with the approver's arguments", async () => {
  const rules = [{ when: ({ amount }) => amount > 100, decision: 'ask', reason: 'Over 100.' }];
  const onPending = ({ actionId, act }) =>
    admin.approvals.answer(actionId, { decision: 'allow', act: { ...act, arguments: { amount: 120 } } });
  const refund = governTool(agent, { name: 'refund', risk: 61, rules, onPending }, ({ amount }) => amount);
  expect([await refund({ amount: 100 }), await refund({ amount: 500 })]).toEqual([100, 120]);
  expect(await latest()).toMatchObject({ action_type: 'refund', risk_score: 61, status: 'completed' });
});

it.each([
  [answer(201), 'completed'],
  [answer(404), 'failed'],
  [answer(504), 'unknown'],
  [hangUp, 'unknown'],
])('records the end of fetch %#', async (step, status) => {
  const { url, seen } = await scriptedServer(step);
  await agent.guardedFetch(url, { method: 'POST', body: Buffer.alloc(9000, 0xff) }).catch(() => {});
  expect(await latest()).toMatchObject({ status });
  expect(seen).toHaveLength(1);
});

it('signs with a paired key', async () => {
  const signer = clientWith(api.member.key, { agentId: 'signer' });
  const { pairing } = await signer.pairings.create();
  await admin.pairings.approve(pairing.id);
  expect((await signer.pairings.create()).pairing.fingerprint).toBe(pairing.fingerprint);
  expect(statSync(`${api.layout.folder}/identity`).mode & 0o777).toBe(0o700);
  await clientWith(api.member.key, { agentId: 'signer' }).runGoverned(
    held(),
    () => {},
    answering({ decision: 'allow' }),
  );
  expect(await latest()).toMatchObject({ verified: true, status: 'completed' });
});

const claimed = answer(200, ({ attempt_id }) => ({
  decision: 'allow',
  recorded: true,
  action_id: 'a',
  claimed: true,
  attempt_id,
}));

async function runAgainst(...steps) {
  const { url } = await scriptedServer(...steps);
  const effect = vi.fn(() => 'result');
  const end = await clientWith('key', { url })
    .runGoverned(shell('ls'), effect)
    .catch((error) => error);
  return { end, runs: effect.mock.calls.length };
}

it.each([
  ['nothing', answer(200)],
  ['a bare allow', answer(200, { decision: 'allow' })],
  [
    'the claim of another attempt',
    answer(200, { decision: 'allow', recorded: true, action_id: 'a', claimed: true, attempt_id: 'b' }),
  ],
  ['a refused claim', answer(200, { decision: 'allow', recorded: true, action_id: 'a', claimed: false })],
])('runs nothing when the reply is %s', async (_, step) => {
  expect(await runAgainst(step)).toMatchObject({ end: { name: 'ExecutionClaimError' }, runs: 0 });
});

it('reports an outcome that cannot be stored, with the result', async () => {
  const end = { name: 'OutcomeConfirmationError', settled: { value: 'result' } };
  expect(await runAgainst(claimed, answer(500))).toMatchObject({ end, runs: 1 });
});
