import fc from 'fast-check';
import { expect, it } from 'vitest';
import { askingUnder, assumedWorld, checkShell, compileLayer, judge, needsReview, teamLayer } from '../index.ts';
import { groupsNeeded } from './approvers.ts';

const PLACE = { cwd: '/home/dev/shop', home: '/home/dev' };
const PUSH = 'git push --force origin topic';
const RULE = checkShell(PUSH, PLACE).findings[0].rule;

const layer = (approvers: object, name = 'workspace') => compileLayer({ approvers }, { name, trusted: true });
const judged = (policy) =>
  judge(
    { agent: 'bot', session: 's', cwd: PLACE.cwd, tool: 'Bash', action: { kind: 'shell', command: PUSH } },
    { world: assumedWorld(PLACE), policy },
  );

it('never needs fewer groups for one more rule, or for a declared id', () => {
  const name = fc.constantFrom('a', 'b', 'c', 'd');
  const named = fc.dictionary(name, name);
  const settings = fc.record({ default: name, rules: named, agents: named }, { requiredKeys: [] });
  fc.assert(
    fc.property(settings, fc.array(name, { minLength: 1 }), name, name, (given, rules, extra, agent) => {
      const plain = groupsNeeded([given], { rules, agent: 'other' });
      expect(groupsNeeded([given], { rules: [...rules, extra], agent })).toEqual(expect.arrayContaining(plain));
    }),
    { seed: 1 },
  );
});

it("keeps an assigned ask from the reviewer and from the host's prompt, whatever a project says", () => {
  const via = (policy) => askingUnder(policy, { prompts: true, maxHoldSeconds: 60 }).via;
  const assigned = { rules: { [RULE]: 'leads' } };
  expect([needsReview(judged([layer(assigned)])), via([layer(assigned)])]).toEqual([false, 'inbox']);
  expect([needsReview(judged([layer(assigned, 'project')])), via([layer(assigned, 'project')])]).toEqual([
    true,
    'host',
  ]);
  expect(needsReview(judged([layer({ default: 'leads' })]))).toBe(true);
});

it.each([
  [{ default: 'leads' }, 'team'],
  [{ ownerMayApprove: false }, 'team'],
  [{ rules: { [RULE]: 'leads' } }, 'team'],
  [{ rules: { other: 'leads' } }, 'built-in'],
])("under %j, a connected laptop's ask belongs to the layer %s", (approvers, owner) => {
  expect(judged([teamLayer({ approvers })]).verdict.findings[0].layer).toBe(owner);
});

it('closes changes of people and of the stream to agents', () => {
  const decisionOn = (words: string) => checkShell(`checkrein ${words}`, PLACE).decision;
  for (const words of [
    'people add list',
    'people link x',
    'groups add dba x',
    'ledger stream off',
    'ledger stream set -',
  ])
    expect(decisionOn(words), words).toBe('deny');
  for (const words of ['people', 'groups --json', 'ledger stream', 'ledger stream status', 'ledger verify --stream x'])
    expect(decisionOn(words), words).toBe('allow');
});
