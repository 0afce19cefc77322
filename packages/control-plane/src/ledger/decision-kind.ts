import { counts, type Finding, REVIEWER, undoIdOf } from '@checkrein/hooks-core';
import type { DecisionKind } from '@checkrein/sdk/acts';
import { type RawBuilder, sql } from 'kysely';
import type { Draft, Entry } from './entry.ts';

type Kinds = Partial<Record<string, DecisionKind>>;

/** What work that goes well leaves. These kinds are in no index, so that such work pays for none. */
export const EVERYDAY_KINDS: readonly DecisionKind[] = ['allowed', 'claimed', 'completed'];

/** A query that has this condition can use the index on kind and time. */
const isNotable = sql<boolean>`decision_kind not in (${sql.join(EVERYDAY_KINDS.map((kind) => sql.lit(kind)))})`;

/** The condition that a row has one of these kinds, written so that the index serves it where it can. */
export function ofKinds(kinds: readonly DecisionKind[]): RawBuilder<boolean> {
  const listed = sql<boolean>`decision_kind in (${sql.join(kinds)})`;
  return kinds.some((kind) => EVERYDAY_KINDS.includes(kind)) ? listed : sql`${isNotable} and ${listed}`;
}

const BY_BUILT_IN_RULE: Kinds = {
  halt: 'halted',
  'tainted-send': 'taint-raised',
  'budget-spent': 'limit-reached',
  'call-rate': 'limit-reached',
  'cool-down': 'limit-reached',
  'delegation-loop': 'loop-detected',
  'delegation-repeat': 'loop-detected',
  'skill-rejected': 'skill-quarantined',
  'reviewer-deny': 'reviewer-denied',
  'outbound-refused': 'outbound-refused',
  'credential-refused': 'credential-refused',
  'guard-disabled': 'tamper-blocked',
};

/** They are built in, and carry out what a policy says. */
const POLICY_RULE = /^(?:denylist|preset|capability|path-policy|domain|tool-denylist|tool-rule|job|learned)$/;
const SESSION_RULE = /^(?:subagent-|skill-|file-(?:conflict|unread)$)/;

const BY_RELIEF: Kinds = {
  [REVIEWER]: 'reviewer-allowed',
  pause: 'pause-relieved',
  yolo: 'pause-relieved',
  'builtin:plan_grant': 'plan-relieved',
  'builtin:operator_approval': 'approval-relieved',
};

const BY_ANSWER: Kinds = {
  approved: 'approved',
  'overrode the reviewer': 'override-once',
  edited: 'edited',
  expired: 'timed-out',
};

const BY_OUTCOME: Kinds = {
  completed: 'completed',
  failed: 'failed',
  partial: 'failed',
  'executed-despite': 'ran-despite',
};

/** By a change's name, or else by its first word. */
const BY_CHANGE: Kinds = {
  'sign-in.fail': 'sign-in-failed',
  'team.connect': 'device-changed',
  'team.disconnect': 'device-changed',
  'alert.raise': 'alert-raised',
  alert: 'alert-ended',
  'sign-in': 'signed-in',
  undo: 'undone',
  policy: 'policy-changed',
  config: 'policy-changed',
  grant: 'grant-changed',
  controls: 'controls-changed',
  device: 'device-changed',
};

const lookUp = (kinds: Kinds, name = '') => (Object.hasOwn(kinds, name) ? kinds[name] : undefined);

function ofRule({ rule, floor }: Finding): DecisionKind | undefined {
  if (floor && rule.startsWith('mcp-')) return 'mcp-refused';
  return rule.startsWith('loop-') ? 'loop-detected' : lookUp(BY_BUILT_IN_RULE, rule);
}

function ofAllowed(findings: readonly Finding[]): DecisionKind {
  if (findings.length === 0) return 'allowed';
  // A snapshot may be taken of a call that something else had to let through.
  const reliefs = findings.filter((finding) => finding.relievedBy && !undoIdOf([finding]));
  if (reliefs.length > 0)
    return reliefs.map(({ relievedBy }) => lookUp(BY_RELIEF, relievedBy)).find(Boolean) ?? 'grant-relieved';
  if (undoIdOf(findings)) return 'undo-relieved';
  return findings.some(({ observed }) => observed) ? 'observed' : 'allowed';
}

function ofCall({ decision, findings = [] }: Entry): DecisionKind {
  if (decision === 'allow') return ofAllowed(findings);
  const leading = findings.find(counts);
  const named = leading && ofRule(leading);
  if (named) return named;
  if (decision === 'warn') return 'warned';
  if (!leading || POLICY_RULE.test(leading.rule) || leading.layer !== 'built-in')
    return decision === 'ask' ? 'policy-asked' : 'policy-denied';
  if (decision === 'ask') return leading.highRisk ? 'high-risk-asked' : 'rule-asked';
  if (leading.floor) return 'floor-denied';
  return SESSION_RULE.test(leading.rule) ? 'session-denied' : 'policy-denied';
}

function ofScreening({ tool, decision, findings, note }: Entry): DecisionKind {
  const isBlocked = decision === 'deny';
  if (tool === 'skill') return isBlocked ? 'skill-quarantined' : 'skill-scanned';
  const leading = findings.find(counts);
  if (!leading && tool === 'credential') return 'credential-released';
  const rule = leading?.rule ?? '';
  if (rule.includes('injection')) return isBlocked ? 'injection-blocked' : 'injection-flagged';
  // Such an entry has a note only if the output could not be replaced.
  if (rule === 'secret-in-output' && !note) return 'secret-redacted';
  if (rule.startsWith('secret-in-')) return 'secret-flagged';
  return lookUp(BY_BUILT_IN_RULE, rule) ?? (isBlocked ? 'content-blocked' : 'content-flagged');
}

function ofPlan({ decision, event }: Entry): DecisionKind {
  if (decision === 'ask') return 'plan-submitted';
  if (decision === 'deny') return 'plan-denied';
  return event === 'approved' || event === 'amended' ? 'plan-approved' : 'plan-updated';
}

function ofChange({ tool, findings: [finding] }: Entry): DecisionKind {
  if (finding && tool.startsWith('device.')) return 'device-alert';
  if (finding?.decision === 'deny') return ofRule(finding) ?? 'tamper-blocked';
  return lookUp(BY_CHANGE, tool) ?? lookUp(BY_CHANGE, tool.split('.')[0]) ?? 'settings-changed';
}

/** Worked out when an entry is chained, which for a hook is after its reply. */
export function decisionKindOf(draft: Draft): DecisionKind {
  switch (draft.kind) {
    case 'call':
      return ofCall(draft);
    case 'screening':
      return ofScreening(draft);
    case 'approval':
      return 'approved';
    case 'request':
      return 'team-requested';
    case 'answer':
      return lookUp(BY_ANSWER, draft.event) ?? 'denied';
    case 'claim':
      return draft.decision === 'deny' ? 'claim-refused' : 'claimed';
    case 'outcome':
      return lookUp(BY_OUTCOME, draft.event) ?? 'abandoned';
    case 'plan':
      return ofPlan(draft);
    case 'config-change':
      return ofChange(draft);
    case 'bad-input':
      return 'unreadable';
  }
}
