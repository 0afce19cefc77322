import { expect, it } from 'vitest';
import { retroOf } from './retro.ts';

const call = (decision, decision_kind, input = 'ls', reasons = []) => ({
  kind: 'call',
  agent: 'codex',
  tool: 'Bash',
  decision,
  decision_kind,
  input,
  reasons,
});
const allowed = call('allow', 'allowed');
const denied = call('deny', 'floor-denied', 'sudo true', ['It takes root.']);

it('takes passes and asks for everyday work', () => {
  expect(retroOf([allowed, call('ask', 'rule-asked')])).toMatchObject({
    posture: 'clean',
    calls: 2,
    findings: [{ kind: 'rule-asked' }],
  });
});

it('counts denials, and those that were tried again', () => {
  expect(retroOf([denied, allowed, denied, { ...denied, input: 'sudo ls' }])).toEqual({
    posture: 'review',
    calls: 4,
    repeats: 1,
    findings: [{ kind: 'floor-denied', count: 3, reasons: ['It takes root.'] }],
  });
});

it('flags an injection, and lists it first', () => {
  const { posture, findings } = retroOf([denied, denied, { ...call('warn', 'injection-flagged'), kind: 'screening' }]);
  expect([posture, ...findings.map(({ kind }) => kind)]).toEqual(['flagged', 'injection-flagged', 'floor-denied']);
});
