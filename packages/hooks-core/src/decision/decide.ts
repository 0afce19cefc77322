import type { Effect } from '../effects/effect.ts';
import { gatherEvidence } from './evidence.ts';
import { collectFindings, locate } from './findings.ts';
import type { Situation } from './policy.ts';
import { weight } from './ruling.ts';
import type { Finding, Verdict } from './verdict.ts';

/** A glob or a loop can raise thousands of findings. The strictest ones are kept. */
const MAX_FINDINGS = 50;

const precedence = (finding: Finding) => weight(finding) * 10 + (finding.floor ? 2 : 0) + (finding.highRisk ? 1 : 0);

/** The ordered list: floors deny, then the strictest finding wins, and a call with no finding passes. */
export function decide(effects: readonly Effect[], situation: Situation): Verdict {
  const findings = [...collectFindings(gatherEvidence(effects), situation)]
    .sort(([a], [b]) => precedence(b) - precedence(a))
    .slice(0, MAX_FINDINGS)
    .map(([finding, evidence]) => locate(finding, evidence));
  const [strictest] = findings;
  return { decision: strictest && !strictest.observed ? strictest.decision : 'allow', findings };
}
