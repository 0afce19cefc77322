import type { SessionState } from '@checkrein/hooks-core/session';
import type { FleetSession } from '@checkrein/sdk/wire';
import { RecentMap } from '@checkrein/sdk/world';
import { budgetRecord } from '../budget/budgets.ts';
import { stateKeyOf } from '../sessions/session-watch.ts';
import { stateTable } from '../sessions/state-table.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';
import { MAX_SESSIONS } from './activity.ts';

type GuardState = Pick<FleetSession, 'taints' | 'subagents' | 'budget'>;

const UNTRACKED: GuardState = { taints: [], subagents: 0, budget: null };

/** A session's state is large and hooks wait while it is parsed, so only one that has changed is read again. */
const summariesOf = perWorkspace(
  () => new RecentMap<string, { version: string; summary: GuardState }>(4 * MAX_SESSIONS),
);

/** What the session guards know of these sessions, as a look-up by name. */
export async function guardStatesOf(
  workspace: Workspace,
  sessions: string[],
): Promise<(session: string) => GuardState> {
  if (sessions.length === 0) return () => UNTRACKED;
  const { store, guard } = workspace;
  const summaries = summariesOf(workspace);
  await guard.watch.save();
  const rows = await store.db
    .selectFrom('session_states')
    .select(['id', 'seen_at', 'account'])
    .where((row) => row.and({ workspace_id: store.workspace, kind: 'session' }))
    .where('id', 'in', sessions.map(stateKeyOf))
    .execute();
  for (const { id, seen_at, account } of rows) {
    const version = seen_at + account;
    const row = summaries.get(id)?.version === version ? undefined : await stateTable(store).find('session', id);
    if (!row) continue;
    const state: SessionState = JSON.parse(row.state);
    const subagents = state.agents.slice(1).filter(({ status }) => status === 'live').length;
    summaries.set(id, {
      version,
      summary: { taints: state.taints, subagents, budget: budgetRecord('session', id, state.account) },
    });
  }
  return (session) => summaries.get(stateKeyOf(session))?.summary ?? UNTRACKED;
}
