import type { Controls } from '../decision/controls.ts';
import type { ActiveRule } from '../decision/policy.ts';
import type { Grant } from '../decision/relief.ts';
import { PRESET_RULES } from './presets.ts';

export const HALT_RULE = 'halt';

const haltRule = (why: string): ActiveRule => ({
  id: HALT_RULE,
  decision: 'deny',
  floor: true,
  reason: 'The user has halted this agent.',
  instead: 'Stop and make no more calls. The user can lift the halt with "checkrein resume".',
  on: ['call'],
  match: () => why,
});

/** The halt, then the preset. */
export function controlRules({ halt, preset = 'seatbelt' }: Controls): readonly ActiveRule[] {
  return halt === undefined ? PRESET_RULES[preset] : [haltRule(halt), ...PRESET_RULES[preset]];
}

export function controlGrants({ grants = [], paused, preset }: Controls): Grant[] {
  return [
    ...grants,
    ...(paused ? [{ id: 'pause' }] : []),
    ...(preset === 'yolo' ? [{ id: 'yolo', highRisk: true }] : []),
  ];
}
