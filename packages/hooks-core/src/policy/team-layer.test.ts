import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isTeamAsk } from '../decision/decide.ts';
import { checkShell } from '../decision/judge.ts';
import { STRICTNESS } from '../decision/verdict.ts';
import { alert } from '../session/alerts.ts';
import { newSession } from '../session/state.ts';
import { taintAlert } from '../session/taint.ts';
import { compileLayer } from './compile-layer.ts';
import { teamLayer } from './team-layer.ts';

const PLACE = { cwd: '/home/dev/app', home: '/home/dev' };
const user = (document) => compileLayer(document, { name: 'user', trusted: true });
const verdict = (command: string, team, { own = {}, ...rest } = {}) =>
  checkShell(command, { ...PLACE, policy: [teamLayer(team), user(own)], ...rest });
const asksTeam = (...given: Parameters<typeof verdict>) => verdict(...given).findings.some(isTeamAsk);

const DEPLOYS = { custom: [{ id: 'deploys', decision: 'ask', reason: 'Because.', match: { program: 'deploy' } }] };

const TEAMS_WORD = [
  ['deploy web', DEPLOYS],
  ['git push --force', { rules: { 'git-force-push': 'ask' } }],
  ['git push --force', { approvals: { via: 'inbox' } }],
  ['curl https://elsewhere.example', { domains: { allow: ['docs.example'] } }],
  ['touch notes', { preset: 'auto' }],
  ['touch notes', { preset: 'read-only' }],
  ['shred notes', { denylist: ['shred'] }],
] as const;

it("keeps the team's word, whatever is set or granted on the laptop", () => {
  const ids = ['deploys', 'git-force-push', 'domain', 'preset', 'denylist'];
  const own = fc.record(
    {
      mode: fc.constant('observe'),
      rules: fc.dictionary(fc.constantFrom(...ids), fc.constantFrom('allow', 'warn', 'observe', 'ask')),
      exceptions: fc.subarray(ids).map((some) => some.map((rule) => ({ rule }))),
      domains: fc.constant({ allow: ['elsewhere.example'] }),
    },
    { requiredKeys: [] },
  );
  const controls = fc.record({
    paused: fc.boolean(),
    preset: fc.constantFrom('yolo', 'seatbelt', 'hitl'),
    domains: fc.constant(['elsewhere.example']),
    grants: fc.subarray([{ id: 'always', highRisk: true, covers: () => true }]),
  });
  const grants = fc.subarray([{ id: 'approval', ofThisCall: true }, { id: 'reviewer' }]);
  fc.assert(
    fc.property(fc.constantFrom(...TEAMS_WORD), fc.record({ own, controls, grants }), ([command, team], laptop) => {
      const { decision } = verdict(command, team);
      expect(STRICTNESS[decision]).toBeGreaterThanOrEqual(STRICTNESS.ask);
      expect(verdict(command, team, laptop).decision).toBe(decision);
      if (decision === 'ask') expect(asksTeam(command, team, laptop)).toBe(true);
    }),
    { seed: 11, numRuns: 400 },
  );
});

it("lowers an ask for the team's approval, and lets the laptop tighten", () => {
  const grants = [{ id: 'approval', ofThisCall: true, team: true }];
  expect(verdict('deploy web', DEPLOYS, { grants }).decision).toBe('allow');
  expect(verdict('deploy web', DEPLOYS, { grants, own: { denylist: ['deploy'] } }).decision).toBe('deny');
  const relaxed = { rules: { 'git-force-push': 'allow' } };
  expect(verdict('git push --force', relaxed).decision).toBe('allow');
  expect(verdict('git push --force', relaxed, { own: { rules: { 'git-force-push': 'ask' } } }).decision).toBe('ask');
});

it('leaves to the laptop the asks on which the team is silent', () => {
  expect(asksTeam('git push --force', DEPLOYS)).toBe(false);
  expect(asksTeam('ls', { approvals: { via: 'inbox' } }, { controls: { preset: 'hitl' } })).toBe(false);
  expect(verdict('git push --force', DEPLOYS, { controls: { team: { preset: 'yolo' } } }).decision).toBe('ask');
});

it("applies the team's preset and pause to the team's asks", () => {
  expect(asksTeam('ls', {}, { own: { mode: 'observe' }, controls: { preset: 'yolo', team: { preset: 'hitl' } } })).toBe(
    true,
  );
  expect(verdict('deploy web', DEPLOYS, { controls: { team: { paused: true } } }).decision).toBe('allow');
});

it('keeps the rule behind a limit that the team sets', () => {
  const laptop = { own: { rules: { 'call-rate': 'allow' } }, alerts: [alert('call-rate', 'too many')] };
  expect(verdict('ls', {}, laptop).decision).toBe('allow');
  expect(verdict('ls', { rate: { callsPerMinute: 1 } }, laptop).decision).toBe('deny');
});

it("takes only the team's word for where a tainted session may send, if the team keeps that rule", () => {
  const effects = [{ kind: 'send', url: 'https://elsewhere.example' }];
  const alerts = [taintAlert({ ...newSession(0), taints: ['secret'] }, effects)];
  const approved = { domains: ['elsewhere.example'] };
  const kept = { rules: { 'tainted-send': 'ask' } };
  expect(verdict('ls', {}, { alerts, controls: approved }).decision).toBe('allow');
  expect(asksTeam('ls', kept, { alerts, controls: approved })).toBe(true);
  expect(verdict('ls', kept, { alerts, controls: { team: approved } }).decision).toBe('allow');
});

it("shows the team's ask among more of the laptop's than a verdict keeps", () => {
  const deletions = Array.from({ length: 80 }, (_, at) => `rm -rf ~/Documents/${at}`).join('; ');
  expect(asksTeam(`${deletions}; deploy web`, DEPLOYS)).toBe(true);
});
