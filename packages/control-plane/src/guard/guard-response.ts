import type { Finding } from '@checkrein/hooks-core';
import { undoIdOf } from '@checkrein/hooks-core';
import { WIRE_DECISIONS, wireFindings } from '@checkrein/sdk/acts';
import type { DecisionRecord, GuardResponse, Proposal, WireFinding } from '@checkrein/sdk/wire';
import { masked } from '../http/masking.ts';
import { decisionKindOf } from '../ledger/decision-kind.ts';
import type { Entry, LedgerEntry } from '../ledger/entry.ts';
import type { Evaluation } from './evaluation.ts';

export const DECISION_PREFIX = 'act_gd_';

const sentence = ({ reason, subject, instead }: WireFinding) =>
  [reason, subject && `(${subject})`, instead].filter(Boolean).join(' ');

const sentences = (findings: readonly WireFinding[]) => [...new Set(findings.map(sentence))];

/** Why a call is stopped, a sentence for each finding. */
export const reasonsOf = (findings: readonly WireFinding[]): string[] =>
  sentences(findings.filter(({ decision }) => decision !== 'warn'));

function matchedPolicies(findings: readonly Finding[]): string[] {
  const ids = findings.flatMap(({ rule, layer, observed, relievedBy }) =>
    observed ? [] : [layer === 'built-in' ? `builtin:${rule}` : rule, ...(relievedBy ? [relievedBy] : [])],
  );
  return [...new Set(ids)];
}

function secretScan(content: string | undefined): GuardResponse['secret_scan'] {
  const categories = content ? masked({ content }).security.categories : [];
  if (categories.length === 0) return undefined;
  return {
    detected: true,
    recommendation: 'Take the secrets out of the content before it is sent.',
    findings: categories.map((pattern) => ({ pattern, category: 'secret', severity: 'critical' })),
  };
}

export function guardResponse(
  proposal: Proposal,
  evaluation: Evaluation,
  entry: Entry,
  verified: boolean,
): GuardResponse {
  const { score, source, breakdown } = evaluation.judgement.risk();
  const findings = wireFindings(entry.findings);
  const reasons = reasonsOf(findings);
  const warnings = [
    ...sentences(findings.filter(({ decision }) => decision === 'warn')),
    ...evaluation.setting.policyProblems,
  ];
  const id = DECISION_PREFIX + entry.id;
  return {
    decision: WIRE_DECISIONS[entry.decision],
    decision_id: id,
    action_id: id,
    reason: reasons.join('; ') || null,
    reasons,
    warnings,
    signals: [...warnings, ...reasons],
    matched_policies: matchedPolicies(entry.findings),
    findings,
    risk_score: score,
    agent_risk_score: proposal.risk_score ?? null,
    risk_breakdown: { ...breakdown },
    intent_source: source,
    verification_status: verified ? 'verified' : 'unverified',
    agent_id: proposal.agent_id ?? null,
    agent_name: proposal.agent_name ?? null,
    evaluated_at: entry.at,
    execution_claim_required: true,
    claim_protocol: 1,
    derived_action_type: breakdown.evidence_derived?.derived_action_type,
    evidence_mismatch: breakdown.evidence_derived?.mismatch,
    degraded: entry.findings.some((finding) => finding.failed) || undefined,
    undo_id: undoIdOf(entry.findings),
    secret_scan: secretScan(proposal.content),
  };
}

export function decisionRecord(entry: Entry & Partial<LedgerEntry>): DecisionRecord {
  return {
    id: DECISION_PREFIX + entry.id,
    agent_id: entry.agent || null,
    agent_name: entry.agentName ?? null,
    session_id: entry.session || null,
    action_type: entry.actionType ?? '',
    declared_goal: entry.goal ?? null,
    input: entry.input,
    cwd: entry.cwd || null,
    decision: WIRE_DECISIONS[entry.decision],
    decision_kind: entry.decisionKind ?? decisionKindOf(entry),
    reason: reasonsOf(wireFindings(entry.findings)).join('; ') || null,
    matched_policies: matchedPolicies(entry.findings),
    risk_score: entry.risk ?? null,
    created_at: entry.at,
    device: entry.device,
  };
}
