import type { Decision } from './verdict.ts';

/** Least first. */
export const PERMISSION_LEVELS = ['readonly', 'workspace_write', 'danger', 'prompt', 'allow'] as const;
export const SEVERITIES = ['info', 'low', 'medium', 'high'] as const;

export const DEVIATION_KINDS = [
  'act_substitution',
  'scope_escape',
  'goal_drift',
  'unplanned_action',
  'budget_overrun',
  'step_abandoned',
  'self_reported',
] as const;

export interface WebhookAnswer {
  decision: Decision;
  reason: string;
}

/** What the server knows about a call. Unlike its intent, none of this comes from the caller. */
export interface Facts {
  /** Milliseconds since the epoch. Without it, a grant that expires counts as expired. */
  now?: number;
  /** The agent's earlier evaluations, by the length in minutes of the window that they fall in. */
  recentCalls?: ReadonlyMap<number, number>;
  /** From the agent's pairing. */
  permissionLevel?: (typeof PERMISSION_LEVELS)[number];
  /** The request was signed with the key that the agent, or its parent, paired. */
  verified?: boolean;
  /** How the call departs from the agent's approved plan. */
  deviations?: readonly { kind: string; severity: (typeof SEVERITIES)[number] }[];
  /** The kinds of sensitive or untrusted data that the session has read. */
  taints?: readonly string[];
  /** By the id of the policy that asked. */
  webhookAnswers?: ReadonlyMap<string, WebhookAnswer>;
}
