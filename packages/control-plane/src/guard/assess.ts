import type { Grant } from '@checkrein/hooks-core';
import { callOf, isIncognito } from '@checkrein/sdk/acts';
import type { Proposal } from '@checkrein/sdk/wire';
import { callIdOf, exactActHash, placeHash } from '../approvals/binding.ts';
import { ApiError } from '../http/api-error.ts';
import { forbidsIncognito } from '../incognito/hosts.ts';
import { identityOf } from '../pairings/pairings.ts';
import { type PlanStanding, standingOf } from '../plans/standing.ts';
import type { Occasion } from '../policy/workspace-policies.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { Evaluation } from './evaluation.ts';

export interface Assessment {
  /** Without any grant of a single use. */
  evaluation: Evaluation;
  standing: PlanStanding;
}

interface Known {
  verified: boolean;
  occasion: Occasion;
  /** Of the caller's key. */
  owner?: string | null;
}

/** Judges a request under the present policy and the workspace's live plans. It records and spends nothing. */
export async function assess(workspace: Workspace, proposal: Proposal, known: Known): Promise<Assessment> {
  const standing = await standingOf(workspace, proposal, known.owner);
  const { verified, occasion } = known;
  // What is only previewed does not deviate from a plan.
  const deviations = occasion === 'preview' ? [] : standing.deviations;
  const { agent_id, tool, intel } = proposal;
  // Only a request that describes its tool can need a permission.
  const identity = agent_id && (tool || intel) ? await identityOf(workspace.store, agent_id) : undefined;
  const facts = { now: workspace.now().getTime(), verified, deviations, permissionLevel: identity?.permission_level };
  const callId =
    (workspace.guard.snapshots || proposal.session_id) &&
    callIdOf({ place_hash: placeHash(agent_id, proposal.cwd), exact_act_hash: exactActHash(proposal.act) });
  const call = { ...callOf(proposal, ''), advisory: !proposal.client_capabilities?.includes('execution_claims') };
  const evaluation = await workspace.guard.evaluate(call, {
    facts,
    layers: standing.layers,
    occasion,
    callId: callId || undefined,
  });
  if (occasion === 'call' && isIncognito(proposal.session_id) && forbidsIncognito(evaluation.setting.policy))
    throw new ApiError(403, 'The policy allows no incognito session', { code: 'INCOGNITO_FORBIDDEN' });
  return { evaluation, standing };
}

/** The evaluation under the plan steps that the call may use, and those of them that would settle it. */
export function underPlan({ evaluation, standing }: Assessment): { evaluation: Evaluation; stepIds: string[] } {
  if (evaluation.decision !== 'ask') return { evaluation, stepIds: standing.steps.map((step) => step.step_id) };
  const settling = standing.steps.flatMap(({ step_id, seen_rules }) => {
    const grant: Grant = { id: 'builtin:plan_grant', rules: JSON.parse(seen_rules) };
    const relieved = evaluation.given(grant);
    return relieved.decision === 'ask' ? [] : [{ step_id, relieved }];
  });
  return { evaluation: settling[0]?.relieved ?? evaluation, stepIds: settling.map(({ step_id }) => step_id) };
}
