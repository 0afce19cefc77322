import type { Decision, Finding } from '@checkrein/hooks-core';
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
