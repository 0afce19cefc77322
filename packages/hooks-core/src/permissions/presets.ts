import type { ActiveRule } from '../decision/policy.ts';
import type { Zone } from '../paths/location.ts';
import { type Need, needRule } from './capability.ts';
import { RULE_IDS } from './rule-ids.ts';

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

const WORK_ZONES = new Set<Zone>(['project', 'project-root', 'output', 'temp', 'cache']);

export const isInside = ({ target }: Need): boolean => !!target && !target.elsewhere && WORK_ZONES.has(target.zone);
const isOutside = (need: Need) => !!need.target && !isInside(need) && !(need.reads && need.target.zone === 'git');
const changes = (need: Need) => !need.reads;
const isBeyondEdits = (need: Need) => changes(need) && !isInside(need);

const holds = (preset: Preset, decision: 'ask' | 'deny', applies: (need: Need) => boolean) =>
  needRule(
    { id: RULE_IDS.preset, decision, reason: `The preset is ${preset}. ${PRESETS[preset]}`, once: true },
    applies,
  );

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
