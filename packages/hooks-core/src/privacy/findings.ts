import type { Finding } from '../decision/verdict.ts';
import type { RiskRule } from './risk-rules.ts';
import { higher, stricter, type Treatment } from './terms.ts';

/** All the hits of one rule. It holds none of the text, so it can go on the ledger. */
export interface RiskFinding extends Pick<RiskRule, 'category' | 'severity' | 'finds' | 'level'> {
  rule: string;
  action: Exclude<Treatment, 'off'>;
  count: number;
}

/** One finding for each rule, from those of several texts. */
export function joinFindings(findings: readonly RiskFinding[]): RiskFinding[] {
  const byRule = new Map<string, RiskFinding>();
  for (const finding of findings) {
    const known = byRule.get(finding.rule) ?? { ...finding, count: 0 };
    const top = stricter(known.action, finding.action) === known.action ? known : finding;
    byRule.set(finding.rule, { ...top, level: higher(known.level, finding.level), count: known.count + finding.count });
  }
  return [...byRule.values()];
}

/** Why a text is blocked, as in "a payment card number (card)". */
export const blockedFor = (findings: readonly RiskFinding[]): string =>
  findings.flatMap(({ action, finds, rule }) => (action === 'block' ? [`${finds} (${rule})`] : [])).join(', ');

const DONE = { warn: 'passed on', pseudonymise: 'pseudonymised', redact: 'masked', block: 'blocked' };

export const ledgerFinding = ({ rule, finds, action, count, severity }: RiskFinding): Finding => ({
  rule,
  decision: action === 'block' ? 'deny' : 'warn',
  reason: `The text holds ${finds}.`,
  subject: `${count} ${DONE[action]}, ${severity} severity`,
  layer: 'built-in',
  // A warning is for the ledger. Code is full of addresses, and the agent can do nothing about them.
  observed: action === 'warn' || undefined,
});
