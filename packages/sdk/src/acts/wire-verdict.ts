import type { Decision, Finding } from '@checkrein/hooks-core';
import type { ActionRecord } from '../wire/actions.ts';
import type { WireDecision, WireFinding } from '../wire/guard.ts';

export const WIRE_DECISIONS = {
  allow: 'allow',
  warn: 'warn',
  ask: 'require_approval',
  deny: 'block',
} as const satisfies Record<Decision, WireDecision>;

/** The findings that counted toward a verdict, as the wire spells them. */
export function wireFindings(findings: readonly Finding[]): WireFinding[] {
  return findings
    .filter((finding) => !finding.observed && !finding.relievedBy)
    .map(({ rule, decision, reason, subject, instead, highRisk, layer }) => ({
      rule,
      decision: WIRE_DECISIONS[decision],
      reason,
      subject,
      instead,
      high_risk: highRisk,
      team: layer === 'team' || undefined,
    }));
}

export const asksTeam = (findings: readonly WireFinding[]): boolean =>
  findings.some(({ team, decision }) => team && decision === 'require_approval');

export const isFromLaptop = ({ created_by }: Pick<ActionRecord, 'created_by'>): boolean =>
  !!created_by?.startsWith('dev_');

/** It is a laptop's own copy of a team's ask, which can only be denied there. */
export const awaitsTeam = (action: Pick<ActionRecord, 'findings' | 'created_by'>): boolean =>
  asksTeam(action.findings) && !isFromLaptop(action);

/** Who asks. On a team's server that includes the laptop and its owner. */
export const askerOf = (action: Pick<ActionRecord, 'agent_id' | 'agent_name' | 'created_by'>): string =>
  (isFromLaptop(action) && action.agent_name) || action.agent_id;
