import type { Judgement } from '../decision/decide.ts';
import { counts, type Finding, STRICTNESS, type Verdict } from '../decision/verdict.ts';
import { RULE_IDS } from '../permissions/rule-ids.ts';
import { needsReview } from './referral.ts';

export const REVIEWER = 'reviewer';

/** What came of a referral. Only the first three are the model's own word. */
export interface Review {
  outcome: 'allow' | 'deny' | 'unsure' | 'unavailable' | 'suspended' | 'skipped';
  reason: string;
  /** It was shown what the user asked for. */
  knewRequest?: boolean;
}

const OPENINGS: Record<Review['outcome'], string> = {
  allow: 'The reviewer allowed this',
  deny: 'The reviewer objects',
  unsure: 'The reviewer is unsure',
  unavailable: 'The reviewer gave no answer',
  suspended: 'The reviewer is suspended',
  skipped: 'The reviewer was not asked',
};

export const isReview = (rule: string): boolean =>
  Object.keys(OPENINGS).some((outcome) => rule === `${REVIEWER}-${outcome}`);

/** An ask that somebody wrote into a policy is a wish to be asked. With no request to go by, a rule's ask stands too. */
function maySettle(finding: Finding, { knewRequest }: Review): boolean {
  const { rule, layer, floor, highRisk, ungrantable, failed } = finding;
  if (floor || highRisk || ungrantable || failed) return false;
  return rule === RULE_IDS.preset || (!!knewRequest && layer === 'built-in');
}

function verdictUnder(judgement: Judgement, review: Review, isFinal: boolean, approval?: string): Verdict {
  const { outcome, reason } = review;
  const said: Finding = {
    rule: `${REVIEWER}-${outcome}`,
    decision: 'ask',
    reason: `${OPENINGS[outcome]}: ${reason}`,
    layer: 'built-in',
    ungrantable: true,
    relievedBy: approval,
  };
  let findings = judgement.verdict.findings;
  if (outcome === 'allow') {
    const asks = findings.filter((finding) => finding.decision === 'ask' && counts(finding));
    const settled = judgement.given({ id: REVIEWER, rules: asks.map(({ rule }) => rule) }).verdict;
    // It settles a call or leaves it whole, so that the person sees every ask.
    if (settled.decision === 'ask' || !asks.every((ask) => maySettle(ask, review))) return judgement.verdict;
    findings = settled.findings;
    Object.assign(said, { decision: 'allow', relievedBy: REVIEWER });
  } else if (outcome === 'deny' && isFinal) {
    const instead = 'Do not retry it. If it is needed, the user can run it.';
    Object.assign(said, { decision: 'deny', relievedBy: undefined, instead });
  }
  const weight = (finding: Finding) => (counts(finding) ? STRICTNESS[finding.decision] : 0);
  // A denial leads, so that it is the first thing that the person reads.
  const all = (outcome === 'deny' ? [said, ...findings] : [...findings, said]).sort((a, b) => weight(b) - weight(a));
  return { decision: all.find(counts)?.decision ?? 'allow', findings: all };
}

/** Step 6 of the decision list: the judgement with the reviewer's word in it. A call that was not its business is left alone. */
export function reviewed(judgement: Judgement, review: Review): Judgement {
  if (!needsReview(judgement)) return judgement;
  const { call, controls } = judgement.situation;
  const isFinal =
    controls.job !== undefined ||
    call.action.kind === 'spawn' ||
    judgement.verdict.findings.some((finding) => counts(finding) && finding.highRisk);
  const under = (base: Judgement, approval?: string): Judgement => ({
    ...base,
    verdict: verdictUnder(base, review, isFinal, approval),
    given: (grant) => under(base.given(grant), approval ?? (grant.ofThisCall ? grant.id : undefined)),
    alerted: (...added) => under(base.alerted(...added), approval),
    also: (effect) => under(base.also(effect), approval),
  });
  return under(judgement);
}
