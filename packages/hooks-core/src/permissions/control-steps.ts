import type { ActiveRule, Situation } from '../decision/policy.ts';
import type { Grant } from '../decision/relief.ts';
import { fenceAround, jobGrants } from './jobs.ts';
import { PRESET_RULES } from './presets.ts';
import { RULE_IDS } from './rule-ids.ts';

const haltRule = (why: string): ActiveRule => ({
  id: RULE_IDS.halt,
  decision: 'deny',
  floor: true,
  reason: 'The user has halted this agent.',
  instead: 'Stop and make no more calls. The user can lift the halt with "checkrein resume".',
  on: ['call'],
  match: () => why,
});

/** The halt, a job's fence and the preset. */
export function controlRules({ controls: { halt, job, preset = 'seatbelt' }, policy }: Situation): ActiveRule[] {
  return [
    ...(halt === undefined ? [] : [haltRule(halt)]),
    ...(job === undefined ? [] : fenceAround(job, policy)),
    ...PRESET_RULES[preset],
  ];
}

export function controlGrants({ controls: { grants = [], job, paused, preset }, policy }: Situation): Grant[] {
  return [
    ...grants,
    ...(job === undefined ? [] : jobGrants(job, policy)),
    ...(paused ? [{ id: 'pause' }] : []),
    ...(preset === 'yolo' ? [{ id: 'yolo', highRisk: true }] : []),
  ];
}
