import type { Deviation, Plan, PlanStep } from '@checkrein/sdk/wire';

export interface PlanRow extends Omit<Plan, 'org_id'> {
  workspace_id: string;
  /** Of the agent and the folder as they were sent. A plan that names no folder holds in any. */
  place_hash: string;
}

type Lists = 'declared_paths' | 'declared_systems' | 'preview_reasons';

/** Lists and the act are JSON text. */
export interface StepRow extends Omit<PlanStep, Lists | 'act'>, Record<Lists, string> {
  workspace_id: string;
  act: string | null;
  goal_hash: string;
  exact_act_hash: string | null;
  /** The rules that asked in the preview. The step lowers no others. */
  seen_rules: string;
}

export interface DeviationRow extends Deviation {
  workspace_id: string;
  /** The same for one call however often it is sent. */
  fingerprint: string;
  /** The step that would have covered the call, as JSON. */
  amendment: string | null;
}
