import { isOnDrive } from '@checkrein/hooks-core';
import { ruleFileList } from '@checkrein/sdk/wire';
import { scanWithImports, statOf } from '@checkrein/sdk/world';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { flaggedAmong } from './rule-file-watch.ts';
import { ruleFilesOf } from './session-files.ts';

const MAX_FOLDERS = 20;

/** A team server has none: the files are on its members' machines. */
async function recentFiles({ store, guard }: Workspace): Promise<Set<string>> {
  if (guard.machine.remote) return new Set();
  const folders = await store.db
    .selectFrom('sessions')
    .select(['start_folder', 'project_root'])
    .where('workspace_id', '=', store.workspace)
    .groupBy(['start_folder', 'project_root'])
    .orderBy((row) => row.fn.max('seen_at'), 'desc')
    .limit(MAX_FOLDERS)
    .execute();
  const loaded = folders
    .filter(({ start_folder }) => !isOnDrive(start_folder))
    .flatMap(({ start_folder: startFolder, project_root }) =>
      ruleFilesOf({ startFolder, projectRoot: project_root ?? undefined }, guard.machine.home),
    );
  return new Set([...loaded, ...[...guard.ruleFiles.written.keys()].filter((path) => statOf(path))]);
}

export const ruleFilesDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/rule-files',
      summary: 'List the findings in the rule and memory files of recent sessions, as the files are now',
      admin: true,
      responses: { 200: ruleFileList },
      async handle({ workspace }) {
        const scans = await scanWithImports(await recentFiles(workspace), workspace.guard.machine.home);
        return reply({ scanned: scans.size, files: flaggedAmong(scans) });
      },
    }),
  ],
};
