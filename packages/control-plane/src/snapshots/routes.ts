import {
  snapshotListSchema,
  undoPreviewSchema,
  undoRequestSchema,
  undoResultSchema,
  undoTargetSchema,
} from '@checkrein/sdk/wire';
import { ApiError } from '../http/api-error.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import type { Site } from '../http/site.ts';
import type { Workspace } from '../workspaces/workspace.ts';

interface Caller {
  workspace: Workspace;
  site: Site;
}

/** The files are those of the daemon's user, whatever other workspaces its keys name. */
const hasFiles = ({ workspace, site }: Caller) =>
  Boolean(workspace.guard.snapshots) && workspace.id === site.homeWorkspace;

function undoing(caller: Caller) {
  if (hasFiles(caller)) return import('./served-undo.ts');
  throw new ApiError(409, 'This server has no snapshots. Run "checkrein undo" on the machine that has the files', {
    code: 'UNDO_UNAVAILABLE',
  });
}

export const undoDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/undo/snapshots',
      summary: 'List the snapshots that undo can restore, newest first',
      admin: true,
      responses: { 200: snapshotListSchema },
      async handle(asked) {
        const available = hasFiles(asked);
        const snapshots = available ? await (await undoing(asked)).newestSnapshots(asked.workspace) : [];
        return reply({ available, snapshots });
      },
    }),
    defineRoute({
      method: 'post',
      path: '/api/undo/preview',
      summary: 'Show what undoing a snapshot or a session would change',
      admin: true,
      body: undoTargetSchema,
      responses: { 200: undoPreviewSchema },
      handle: async (asked) => reply(await (await undoing(asked)).preview(asked.workspace, asked.body)),
    }),
    defineRoute({
      method: 'post',
      path: '/api/undo/restore',
      summary: 'Save the present state, then make the changes of a preview',
      admin: true,
      body: undoRequestSchema,
      responses: { 200: undoResultSchema },
      handle: async (asked) =>
        reply(await (await undoing(asked)).restore(asked.workspace, asked.principal, asked.body)),
    }),
  ],
};
