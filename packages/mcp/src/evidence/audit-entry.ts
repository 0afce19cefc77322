import type { Outcome } from '../server/call-tool.ts';

export const PROVIDERS = [
  ...['github', 'vercel', 'supabase', 'stripe', 'railway', 'namecheap', 'neon', 'upstash', 'cloudflare_r2'],
  ...['sentry', 'posthog', 'resend', 'twilio', 'clerk'],
];
const ENVIRONMENTS = ['production', 'staging', 'preview', 'development'];

/** One line of `audit.log`. It holds no act, payload or reply. */
export interface AuditEntry {
  timestamp: string;
  tool: string;
  actionSummary: string;
  policyDecision: 'allow' | 'block' | 'approval_required' | 'n/a';
  result: 'success' | 'error' | 'not_executed';
  projectSlug?: string;
  environment?: string;
  provider?: string;
  agent?: string;
  errorMessage?: string;
  dashclawDecisionId?: string;
  dashclawActionId?: string;
  dashclawOutcomeRecorded?: boolean;
  dashclawError?: string;
}

interface Call extends Outcome {
  tool: { name: string; title: string };
  fields: Record<string, unknown>;
  agent: string;
}

const text = (value: unknown) => (typeof value === 'string' ? value : undefined);
const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

function decisionIn({ decision, action, error, success, approved }: Call['result']): AuditEntry['policyDecision'] {
  const { status } = fieldsOf(action);
  if (decision === 'block' || status === 'blocked' || error === 'blocked_by_policy') return 'block';
  if (decision === 'require_approval' || [status, error].includes('pending_approval')) return 'approval_required';
  if (approved === false) return error ? 'n/a' : 'block';
  return decision || status || success ? 'allow' : 'n/a';
}

export function auditEntry({ tool, fields, agent, result }: Call, projectSlug: string): AuditEntry {
  const action = fieldsOf(result.action);
  const policyDecision = decisionIn(result);
  const isStopped = policyDecision === 'block' || policyDecision === 'approval_required';
  const fault = result.degraded ? text(result.reason) : isStopped ? undefined : text(result.error);
  const decisionId = text(result.decision_id ?? action.guard_decision_id);
  const actionId = text(result.action_id ?? action.action_id ?? fields.action_id);
  const systems = [fields.systems_touched].flat().map((system) => text(system)?.toLowerCase());
  return {
    timestamp: new Date().toISOString(),
    tool: tool.name,
    actionSummary: text(fields.declared_goal ?? action.declared_goal) ?? tool.title,
    policyDecision,
    result: isStopped ? 'not_executed' : fault || action.status === 'failed' ? 'error' : 'success',
    projectSlug,
    environment: ENVIRONMENTS.find((name) => systems.includes(name)),
    provider: PROVIDERS.find((name) => systems.includes(name)),
    agent,
    errorMessage: text(action.error_message ?? result.message),
    dashclawDecisionId: decisionId,
    dashclawActionId: actionId === decisionId ? undefined : actionId,
    dashclawOutcomeRecorded: result.success === true || action.status === 'completed' || action.status === 'failed',
    dashclawError: fault,
  };
}
