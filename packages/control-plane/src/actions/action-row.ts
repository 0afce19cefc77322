import { omissionsIn } from '@checkrein/sdk/acts';
import type { ActionRecord, ActionStatus, Outcome } from '@checkrein/sdk/wire';

type Lists = 'systems_touched' | 'findings' | 'side_effects' | 'artifacts_created';
type Derived = 'org_id' | 'identity_verified' | 'execution_protocol' | 'declared' | 'not_shown';

/** Lists and acts are JSON text, and flags are 0 or 1. All text is redacted. */
export interface ActionRow
  extends Omit<ActionRecord, Lists | Derived | 'act' | 'explanation' | 'original_act' | 'reversible' | 'verified'>,
    Record<Lists, string> {
  workspace_id: string;
  act: string | null;
  original_act: string | null;
  explanation: string | null;
  /** The rules whose asks the reviewer settled, which its claim needs. */
  reviewed_rules: string | null;
  reversible: number | null;
  verified: number;
  /** The entrance that recorded it. */
  origin: 'hook' | 'guard' | 'record' | 'invoke';
  /** What was declared beside the act, kept until the claim for its fresh evaluation. */
  request: string | null;
  place_hash: string;
  exact_act_hash: string;
  original_act_hash: string | null;
  /** Set on an action that was held. */
  retry_key: string | null;
  idempotency_hash: string | null;
  /** The rules whose asks the approver is shown. */
  seen_rules: string;
  grant_expires_at: string | null;
  /** Its caller runs nothing without a claim, so while there is none the effect has not happened. */
  claims_first: number;
  /** The agent has been told of the denial or the edit. */
  answer_told: number;
  /** When the sweep closes it, unless something else does first. */
  due_at: string | null;
  outcome_at: string | null;
  progress: string | null;
  /** About how large it was when it was recorded, for the size cap. */
  bytes: number;
}

export type ActionCounts = { bucket: string; n: number } & Pick<
  ActionRow,
  'workspace_id' | 'agent_id' | 'action_type' | 'status' | 'outcome_status' | 'risk_score' | 'cost_estimate' | 'bytes'
>;

export const fromJson = (text: string | null) => JSON.parse(text ?? 'null');
export const toJson = (value: unknown): string | null => (value === undefined ? null : JSON.stringify(value));

/** What an approver must know beside the act. */
function forApprover(row: ActionRow): Pick<ActionRecord, 'declared' | 'not_shown'> {
  if (row.status !== 'pending_approval') return { declared: {}, not_shown: [] };
  const { target, write_paths, content, metadata } = fromJson(row.request) ?? {};
  return {
    declared: { target, write_paths, content, metadata },
    not_shown: row.act ? omissionsIn(fromJson(row.act)) : [],
  };
}

export function actionRecord(row: ActionRow): ActionRecord {
  const { workspace_id, origin, request, place_hash, exact_act_hash, original_act_hash, retry_key, ...rest } = row;
  const { idempotency_hash, seen_rules, grant_expires_at, claims_first, answer_told, due_at, ...others } = rest;
  const { outcome_at, progress, bytes, reviewed_rules, ...shown } = others;
  return {
    ...shown,
    ...forApprover(row),
    org_id: workspace_id,
    act: fromJson(row.act),
    explanation: fromJson(row.explanation),
    original_act: fromJson(row.original_act),
    systems_touched: fromJson(row.systems_touched),
    findings: fromJson(row.findings),
    side_effects: fromJson(row.side_effects),
    artifacts_created: fromJson(row.artifacts_created),
    reversible: row.reversible === null ? null : row.reversible === 1,
    verified: row.verified === 1,
    identity_verified: row.verified === 1,
    execution_protocol: 1,
  };
}

export function outcomeOf(row: ActionRow, now: Date): Outcome {
  return {
    action_id: row.action_id,
    status: row.outcome_status,
    outcome_at: row.outcome_at,
    summary: row.output_summary,
    error_message: row.error_message,
    progress: fromJson(row.progress),
    elapsed_ms: (row.outcome_at ? Date.parse(row.outcome_at) : now.getTime()) - Date.parse(row.created_at),
  };
}

const NEXT: Partial<Record<ActionStatus, ActionStatus[]>> = {
  running: ['completed', 'failed', 'cancelled'],
  pending: ['completed', 'failed'],
  pending_approval: ['cancelled'],
};

/** The statuses that an agent may set. Only an answer or the sweep sets the others. */
export const allowedNext = (status: ActionStatus): ActionStatus[] => NEXT[status] ?? [];
