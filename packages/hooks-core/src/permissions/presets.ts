import type { ActiveRule } from '../decision/policy.ts';
import type { Zone } from '../paths/location.ts';
import { NEEDY_KINDS, type Need, needOf } from './capability.ts';

export const PRESETS = {
  seatbelt: 'Only risky calls ask.',
  auto: 'Reads pass, and all else asks.',
  'accept-edits': 'Reads and edits in the project pass, and all else asks.',
  workspace: 'Files outside the project are off limits. Reads and edits in it pass, and all else asks.',
  hitl: 'Every call asks.',
  'read-only': 'Reads pass, and all else is denied.',
  yolo: 'Nothing asks. What is denied stays denied.',
} as const;

export type Preset = keyof typeof PRESETS;

export const PRESET_RULE = 'preset';

const WORK_ZONES = new Set<Zone>(['project', 'project-root', 'output', 'temp', 'cache']);

const isInside = ({ target }: Need) => !!target && !target.elsewhere && WORK_ZONES.has(target.zone);
const isOutside = (need: Need) => !!need.target && !isInside(need) && !(need.reads && need.target.zone === 'git');
const changes = (need: Need) => !need.reads;
const isBeyondEdits = (need: Need) => changes(need) && !isInside(need);

function holds(preset: Preset, decision: 'ask' | 'deny', applies: (need: Need) => boolean): ActiveRule {
  return {
    id: PRESET_RULE,
    decision,
    reason: `The preset is ${preset}. ${PRESETS[preset]}`,
    once: true,
    on: NEEDY_KINDS,
    match(evidence, { call }) {
      const need = needOf(evidence, call);
      return need && applies(need) && need.subject;
    },
  };
}

/** A preset speaks even where a rule has, so that a rule's ask never softens its denial. */
export const PRESET_RULES: Record<Preset, readonly ActiveRule[]> = {
  seatbelt: [],
  auto: [holds('auto', 'ask', changes)],
  'accept-edits': [holds('accept-edits', 'ask', isBeyondEdits)],
  workspace: [holds('workspace', 'deny', isOutside), holds('workspace', 'ask', isBeyondEdits)],
  hitl: [{ ...holds('hitl', 'ask', changes), on: ['call'], match: (_, { call }) => call.tool }],
  'read-only': [holds('read-only', 'deny', changes)],
  yolo: [],
};
