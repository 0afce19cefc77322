import type { ActiveRule, Situation } from '../decision/policy.ts';
import type { Grant } from '../decision/relief.ts';
import { fenceAround, jobGrants } from './jobs.ts';
import { PRESET_RULES } from './presets.ts';
import { RULE_IDS } from './rule-ids.ts';

const haltRule = (why: string, byTeam = false): ActiveRule => ({
  id: RULE_IDS.halt,
  decision: 'deny',
  floor: true,
  reason: `The ${byTeam ? 'team' : 'user'} has halted this agent.`,
  instead: `Stop and make no more calls. ${byTeam ? 'Only the team can lift the halt.' : 'The user can lift the halt with "checkrein resume".'}`,
  on: ['call'],
  match: () => why,
});

/** The halt, a job's fence and the preset. */
export function controlRules({
  controls: { halt, haltedByTeam, job, preset = 'seatbelt' },
  policy,
}: Situation): ActiveRule[] {
  return [
    ...(halt === undefined ? [] : [haltRule(halt, haltedByTeam)]),
    ...(job === undefined ? [] : fenceAround(job, policy)),
    ...PRESET_RULES[preset],
  ];
}

export const fromTeam = (grant: Grant): Grant => ({ ...grant, team: true });

export function controlGrants({ controls, policy }: Pick<Situation, 'controls' | 'policy'>): Grant[] {
  const { grants = [], job, paused, preset, team } = controls;
  return [
    ...grants,
    ...(job === undefined ? [] : jobGrants(job, policy)),
    ...(paused ? [{ id: 'pause' }] : []),
    ...(preset === 'yolo' ? [{ id: 'yolo', highRisk: true }] : []),
    ...(team
      ? controlGrants({ controls: team, policy: policy.filter(({ name }) => name === 'team') }).map(fromTeam)
      : []),
  ];
}
