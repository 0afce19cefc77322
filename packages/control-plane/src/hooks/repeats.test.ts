import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Repeats } from './repeats.ts';

const call = { agent: 'copilot', session: 'one', cwd: '/p', tool: 'bash', action: { kind: 'shell', command: 'ls' } };

/** A hook's visits, answered with the given decisions in turn. Each answer's message counts the judgements. */
function visits(fields, decisions = []) {
  const repeats = new Repeats();
  let count = 0;
  const judge = async () => ({ decision: decisions[count] ?? 'allow', message: `${++count}` });
  return async (hook, more = {}) => (await repeats.answer({ call, ...fields, ...more }, hook, judge, () => {})).message;
}

it('judges equal calls once each, in whichever order their hooks run', async () => {
  const hooks = ['own', 'project', 'borrowed'];
  const orders = fc.shuffledSubarray([...hooks, ...hooks, ...hooks], { minLength: 9 });
  const decisions = fc.array(fc.constantFrom('allow', 'ask', 'deny'), { minLength: 3 });
  const property = fc.asyncProperty(orders, decisions, async (order, decided) => {
    const visit = visits({ batch: 1 }, decided);
    const told = { own: [], project: [], borrowed: [] };
    for (const hook of order) told[hook].push(await visit(hook));
    expect(Object.values(told)).toEqual(hooks.map(() => ['1', '2', '3']));
  });
  await fc.assert(property, { seed: 1 });
});

it('shares a judgement that is still under way', async () => {
  const visit = visits({ callId: 'a' });
  expect(await Promise.all([visit('own'), visit('project')])).toEqual(['1', '1']);
});

it('judges again when the same hook returns, or the call is another', async () => {
  const visit = visits({ callId: 'a' });
  expect([await visit('own'), await visit('own'), await visit('project', { callId: 'b' })]).toEqual(['1', '2', '3']);
});

it('does not give a retry the denial that its second hook never saw', async () => {
  const visit = visits({}, ['deny']);
  expect([await visit('own'), await visit('own'), await visit('project')]).toEqual(['1', '2', '2']);
});
