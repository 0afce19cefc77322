import { screenMemory } from '@checkrein/hooks-core/injection';
import { memoryContent } from '@checkrein/sdk/wire';
import { type ActionRow, fromJson } from '../actions/action-row.ts';
import { changeAction, storedAction } from '../actions/action-table.ts';
import { closedAs } from '../actions/closing.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { changeMemory, type MemoryRow } from './memory-table.ts';

function answerIn(action: ActionRow | undefined): Partial<MemoryRow> {
  if (action?.denied_by) return { state: 'rejected' };
  if (!action?.approved_by) return { state: 'expired' };
  if (!action.original_act) return { state: 'approved' };
  const { content } = screenMemory(memoryContent.safeParse(fromJson(action.act).arguments?.content).data ?? '');
  return content ? { state: 'approved', content } : { state: 'rejected' };
}

/** Carries the inbox's answers over to the memories that wait for them. */
export async function takeAnswers(workspace: Workspace): Promise<void> {
  const { store } = workspace;
  const at = workspace.now().toISOString();
  const answered = await store.db
    .selectFrom('memories')
    .leftJoin('actions', (join) =>
      join
        .onRef('actions.workspace_id', '=', 'memories.workspace_id')
        .onRef('actions.action_id', '=', 'memories.action_id'),
    )
    .selectAll('memories')
    .where('memories.workspace_id', '=', store.workspace)
    .where('memories.state', '=', 'pending')
    .where((is) =>
      is('actions.status', 'is', null).or('actions.status', '!=', 'pending_approval').or('actions.due_at', '<=', at),
    )
    .execute();
  for (const row of answered) {
    const action = await storedAction(store, row.action_id ?? '');
    await changeMemory(workspace, row, answerIn(action));
    if (action?.status !== 'running') continue;
    await changeAction(workspace, action.action_id, {
      when: (stored) => stored('status', '=', 'running'),
      set: closedAs('completed', 'outcome', at),
      happening: { kind: 'outcome', decision: 'allow', event: 'completed' },
    });
  }
}
