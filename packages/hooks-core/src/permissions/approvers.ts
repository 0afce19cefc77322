import type { Policy } from '../decision/policy.ts';
import type { ApproverSettings } from '../policy/file/approvers-schema.ts';
import { isOrDescendsFrom } from '../policy/workspace/call-traits.ts';

export interface Asked {
  /** The rules that ask. */
  rules: readonly string[];
  /** As the caller declared it. */
  agent: string;
  /** The names that it has proved: its key's, and its id if that came with a paired signature. */
  provenAs?: readonly string[];
}

/** An approver must be in one group of each list. */
export type NeededGroups = string[][];

/** What the reviewer adds to an ask is no further reason to ask. */
const REVIEWERS_WORD = /^reviewer(?:-(?:deny|unsure|unavailable|suspended|skipped))?$/;

/** A project's file has no say in who approves, and a team's is applied on its server. */
export const approverSettings = (policy: Policy): ApproverSettings[] =>
  policy.flatMap(({ name, approvers }) =>
    approvers && (name === 'workspace' || name === 'user') && Object.keys(approvers).length > 0 ? approvers : [],
  );

const listed = (named: ApproverSettings['rules'] = {}, fits: (key: string) => boolean): NeededGroups =>
  Object.entries(named).flatMap(([key, groups]) => (fits(key) ? [[groups].flat()] : []));

const ofRule = ({ rules }: ApproverSettings, rule: string) =>
  listed(rules, (key) => key.toLowerCase() === rule.toLowerCase());

const ofAgent = ({ agents }: ApproverSettings, names: readonly string[]) =>
  listed(agents, (key) => names.some((name) => isOrDescendsFrom(name.toLowerCase(), key.toLowerCase())));

function neededUnder(settings: ApproverSettings, { rules, agent, provenAs = [] }: Asked): NeededGroups {
  const reasons = rules.filter((rule) => !REVIEWERS_WORD.test(rule));
  const isAllNamed = reasons.length > 0 && reasons.every((rule) => ofRule(settings, rule).length > 0);
  // Anyone can declare an id, so that may add a group and never take the default's place.
  const isReplaced = isAllNamed || ofAgent(settings, provenAs).length > 0;
  return [
    ...rules.flatMap((rule) => ofRule(settings, rule)),
    ...ofAgent(settings, [agent, ...provenAs]),
    ...(settings.default && !isReplaced ? [[settings.default].flat()] : []),
  ];
}

export function groupsNeeded(settings: readonly ApproverSettings[], asked: Asked): NeededGroups {
  const needed = settings.flatMap((layer) => neededUnder(layer, asked));
  return [...new Map(needed.map((groups) => [[...groups].sort().join(), groups])).values()];
}

/** Whether the policy gives this very rule or agent to a group. No model settles such an ask. */
export const isAssigned = (policy: Policy, asked: Asked): boolean =>
  approverSettings(policy).some(({ rules, agents }) => neededUnder({ rules, agents }, asked).length > 0);

export const barsOwner = (settings: readonly ApproverSettings[]): boolean =>
  settings.some(({ ownerMayApprove }) => ownerMayApprove === false);

/** Whether a rule's ask may be for named people. Which agent asks is not known where this is needed. */
export const mayNameApprovers = (settings: ApproverSettings, rule: string): boolean =>
  barsOwner([settings]) ||
  Object.keys(settings.agents ?? {}).length > 0 ||
  neededUnder(settings, { rules: [rule], agent: '' }).length > 0;

export const groupsNamed = (settings: readonly ApproverSettings[]): string[] => [
  ...new Set(
    settings.flatMap((layer) =>
      [layer.default ?? [], Object.values(layer.rules ?? {}), Object.values(layer.agents ?? {})].flat(2),
    ),
  ),
];
