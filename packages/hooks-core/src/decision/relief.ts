import type { Situation } from './policy.ts';
import type { Finding } from './verdict.ts';

/** A person's yes, given ahead of the decision: an approval, a plan step or a standing grant. */
export interface Grant {
  /** Reported as `relievedBy` on each finding that it lowers. */
  id: string;
  /** A person saw this very call. Only that lowers an ungrantable ask. */
  ofThisCall?: boolean;
  /** It lowers high-risk asks too, as `yolo` does. */
  highRisk?: boolean;
  /** Without it, the grant is known to be for this call. */
  covers?(situation: Situation): boolean;
  /** The rules whose asks the person was shown. It lowers no others. */
  rules?: readonly string[];
  /** The team gave it. Only such a grant lowers the team's findings, and a standing one lowers no others. */
  team?: boolean;
}

function mayLower(grant: Grant, finding: Finding): boolean {
  if (grant.rules && !grant.rules.includes(finding.rule)) return false;
  if (finding.layer === 'team' ? !grant.team : grant.team && !grant.ofThisCall) return false;
  // What a person approved once keeps its warnings, while a standing grant is there to quieten them.
  if (finding.decision === 'warn') return grant.covers !== undefined && !finding.ungrantable;
  if (finding.decision !== 'ask') return false;
  return grant.ofThisCall || !(finding.ungrantable || finding.failed || (finding.highRisk && !grant.highRisk));
}

/** Marks what the grants lower. Standing grants go first, so that one for a single use is not spent needlessly. */
export function relieve(findings: Iterable<Finding>, given: readonly Grant[], situation: Situation): void {
  let grants: Grant[] | undefined;
  for (const finding of findings) {
    if (finding.observed) continue;
    grants ??= [...situation.policy.flatMap((layer) => (layer.trusted && layer.grants) || []), ...given].filter(
      (grant) => grant.covers?.(situation) ?? true,
    );
    const grant = grants.find((candidate) => mayLower(candidate, finding));
    if (grant) finding.relievedBy = grant.id;
  }
}
