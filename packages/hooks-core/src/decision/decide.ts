import { gatherEvidence } from './evidence.ts';
import { collectFindings, locate } from './findings.ts';
import type { Situation } from './policy.ts';
import { type Grant, relieve } from './relief.ts';
import { weight } from './ruling.ts';
import type { Finding, Verdict } from './verdict.ts';

/** A glob or a loop can raise thousands of findings. The strictest ones are kept. */
const MAX_FINDINGS = 50;

const precedence = (finding: Finding) =>
  finding.relievedBy ? 0 : weight(finding) * 10 + (finding.floor ? 2 : 0) + (finding.highRisk ? 1 : 0);

/** The ordered list: floors deny, grants lower what they may, the strictest finding left wins, and none passes. */
export function decide(situation: Situation, grants: readonly Grant[]): Verdict {
  const found = collectFindings(gatherEvidence(situation.effects), situation);
  relieve(found.keys(), grants, situation);
  const findings = [...found]
    .sort(([a], [b]) => precedence(b) - precedence(a))
    .slice(0, MAX_FINDINGS)
    .map(([finding, evidence]) => locate(finding, evidence));
  const strictest = findings.find(({ observed, relievedBy }) => !observed && !relievedBy);
  return { decision: strictest?.decision ?? 'allow', findings };
}
