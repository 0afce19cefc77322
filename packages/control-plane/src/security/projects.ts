import type { Workspace } from '../workspaces/workspace.ts';

const MAX_PROJECTS = 20;

/** The projects in which sessions have begun, most recent first. A team server sees none. */
export async function recentProjects({ store, guard }: Workspace, since = ''): Promise<string[]> {
  if (guard.machine.remote) return [];
  const rows = await store.db
    .selectFrom('sessions')
    .select('project_root')
    .where('workspace_id', '=', store.workspace)
    .where('project_root', 'is not', null)
    .where('seen_at', '>', since)
    .groupBy('project_root')
    .orderBy((row) => row.fn.max('seen_at'), 'desc')
    .limit(MAX_PROJECTS)
    .execute();
  return rows.flatMap(({ project_root }) => project_root ?? []);
}
