import { needsReview } from '@checkrein/hooks-core';
import { Evaluation } from '../guard/evaluation.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';
import { storedSettings } from './reviewer-tables.ts';
import type { Referral, WorkspaceReviewer } from './workspace-reviewer.ts';

const loaded = perWorkspace((): { reviewer?: WorkspaceReviewer } => ({}));

/** The reviewer as it is stored now. A workspace without one never loads its code. */
export async function reviewerOf(workspace: Workspace): Promise<WorkspaceReviewer | undefined> {
  const settings = await storedSettings(workspace);
  const state = loaded(workspace);
  if (!settings) {
    state.reviewer = undefined;
    return undefined;
  }
  const { WorkspaceReviewer } = await import('./workspace-reviewer.ts');
  if (!state.reviewer?.isFor(settings)) state.reviewer = new WorkspaceReviewer(workspace, settings);
  return state.reviewer;
}

/** The evaluation after the reviewer's turn. A hook's call that is not its business costs no query. */
export async function refer(workspace: Workspace, evaluation: Evaluation, referral: Referral): Promise<Evaluation> {
  const { setting, judgement } = evaluation;
  const userMessages = typeof referral.said === 'string' ? undefined : referral.said;
  const isReferred = needsReview(judgement);
  const reviewer = isReferred || userMessages ? await reviewerOf(workspace) : loaded(workspace).reviewer;
  const settled =
    isReferred && reviewer ? new Evaluation(setting, await reviewer.settle(judgement, referral)) : evaluation;
  // A rule whose asks nobody sees floods nobody.
  if (settled !== evaluation && settled.decision !== 'ask') setting.floods.length = 0;
  reviewer?.sessions.note(setting.call, userMessages);
  return settled;
}
