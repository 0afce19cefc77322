import type { Policy } from '../decision/policy.ts';
import { builtInRuling } from '../decision/ruling.ts';
import type { Finding } from '../decision/verdict.ts';
import { CONTENT_RULES } from './rules.ts';

/** What the policy makes of a rule's match. There is none if it turns the rule off. */
export function contentFinding(rule: keyof typeof CONTENT_RULES, policy: Policy): Finding | undefined {
  const declared = CONTENT_RULES[rule];
  const ruling = builtInRuling({ id: rule, decision: declared.decision }, policy);
  return ruling.decision === 'allow' ? undefined : { rule, ...declared, ...ruling };
}

export const counts = (finding: Finding | undefined): boolean => finding !== undefined && !finding.observed;

export const stops = (finding: Finding): boolean =>
  !finding.observed && (finding.decision === 'ask' || finding.decision === 'deny');

const MAX_NAMED = 8;

export const named = (kinds: Iterable<string>): string => [...new Set(kinds)].slice(0, MAX_NAMED).join(', ');
