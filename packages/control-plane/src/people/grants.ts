import { storedAction } from '../actions/action-table.ts';
import type { Ask } from '../controls/lessons.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { rosterOf } from './approvers.ts';
import type { Answerer } from './owners.ts';

/** @throws a 403 unless `by` could have approved the earlier ask that is now to be allowed always. */
export async function requireGrantor(workspace: Workspace, by: Answerer, ask: Ask): Promise<void> {
  const roster = await rosterOf(workspace);
  if (!roster) return;
  const action = ask.about ? await storedAction(workspace.store, ask.about) : undefined;
  const createdBy = action?.created_by ?? ask.device?.id ?? ask.by?.id ?? '';
  await roster.require([{ createdBy, agent: ask.agent, rules: ask.profile.rules }], by);
}
