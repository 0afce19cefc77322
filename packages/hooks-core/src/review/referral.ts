import type { Judgement } from '../decision/decide.ts';
import { counts } from '../decision/verdict.ts';
import { isAssigned } from '../permissions/approvers.ts';

/**
 * Whether a call goes to the reviewer: an ask does, and so does a delegation under `auto` and `accept-edits`.
 * Those presets ask about unknown commands already. Under `hitl` the person has chosen to decide everything.
 */
export function needsReview({
  verdict: { decision, findings },
  situation: { call, controls, policy },
}: Judgement): boolean {
  if (decision === 'deny' || (decision !== 'ask' && call.action.kind !== 'spawn')) return false;
  const presets = [controls, ...policy].map(({ preset }) => preset);
  if (presets.includes('hitl')) return false;
  const rules = findings.filter((finding) => finding.decision === 'ask' && counts(finding)).map(({ rule }) => rule);
  if (decision === 'ask' && isAssigned(policy, { rules, agent: call.agent })) return false;
  return decision === 'ask' || (!controls.paused && (presets.includes('auto') || presets.includes('accept-edits')));
}
