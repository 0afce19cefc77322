import type { Workspace } from '../workspaces/workspace.ts';
import { changeAction } from './action-table.ts';
import { closedAs } from './closing.ts';

/** Cancels a request, or an approval that nobody has used. `note` says why. */
export const cancelUnclaimed = (workspace: Workspace, id: string, source: string, note: string) =>
  changeAction(workspace, id, {
    when: (row) => row('status', 'in', ['pending_approval', 'running']).and('execution_attempt_id', 'is', null),
    set: { ...closedAs('cancelled', source, workspace.now().toISOString()), error_message: note },
    happening: { kind: 'outcome', decision: 'deny', event: 'cancelled', note },
  });
