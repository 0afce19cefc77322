import { undoCapsUnder } from '@checkrein/hooks-core';
import { isIncognito } from '@checkrein/sdk/acts';
import type { UndoRequest, WireSnapshot, WireUndoPreview, WireUndoResult, WireUndoTarget } from '@checkrein/sdk/wire';
import { ApiError, invalid } from '../http/api-error.ts';
import { sha256 } from '../ledger/chain.ts';
import type { Signer } from '../ledger/entry.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { listSnapshots, type SnapshotSummary } from './listing.ts';
import { Undo, type UndoPreview, type UndoTarget } from './undo.ts';

const MAX_LISTED = 200;

const restoring = new WeakSet<Workspace>();

function wireSnapshot(summary: SnapshotSummary): WireSnapshot {
  const { id, at, kind, agent, session, project, cwd, tool, command, changed, undone } = summary;
  return {
    id,
    at,
    kind,
    agent,
    session,
    folder: project ?? cwd,
    tool,
    command,
    changed: changed?.count ?? null,
    undone,
  };
}

function targetOf({ id, session }: WireUndoTarget): UndoTarget {
  if (id && !session) return { id };
  if (session && !id) return { session };
  throw invalid('id: give either this or session');
}

const digestOf = ({ snapshots, changes }: UndoPreview) =>
  sha256(JSON.stringify([snapshots.map(({ id }) => id), changes]));

async function withUndo<Result>({ guard }: Workspace, use: (undo: Undo) => Promise<Result>): Promise<Result> {
  const undo = new Undo(guard.machine);
  try {
    return await use(undo);
  } catch (error) {
    // Its errors are written for the user, such as that a snapshot has expired.
    throw error instanceof ApiError ? error : new ApiError(409, (error as Error).message, { code: 'UNDO_FAILED' });
  } finally {
    undo.close();
  }
}

export async function newestSnapshots({ guard }: Workspace): Promise<WireSnapshot[]> {
  const snapshots = await listSnapshots(guard.machine.stateFolder, { limit: MAX_LISTED });
  return snapshots.filter(({ session }) => !isIncognito(session)).map(wireSnapshot);
}

export async function preview(workspace: Workspace, target: WireUndoTarget): Promise<WireUndoPreview> {
  const shown = await withUndo(workspace, (undo) => undo.preview(targetOf(target)));
  const conflicts = shown.changes.filter(({ laterEdit }) => laterEdit !== 'no');
  return {
    snapshots: shown.snapshots.slice(0, MAX_LISTED).map(wireSnapshot),
    changes: [...conflicts, ...shown.changes.filter(({ laterEdit }) => laterEdit === 'no')]
      .slice(0, MAX_LISTED)
      .map(({ laterEdit, ...change }) => ({ ...change, later_edit: laterEdit })),
    total: shown.changes.length,
    conflicts: conflicts.length,
    digest: digestOf(shown),
  };
}

export async function restore(
  workspace: Workspace,
  { id, name }: Signer,
  request: UndoRequest,
): Promise<WireUndoResult> {
  const target = targetOf(request);
  if (restoring.has(workspace)) throw new ApiError(409, 'Another undo is under way', { code: 'UNDO_BUSY' });
  restoring.add(workspace);
  try {
    const { changes, failures, undoId } = await withUndo(workspace, async (undo) => {
      if (digestOf(await undo.preview(target)) !== request.digest)
        throw new ApiError(409, 'The files have changed since the preview', { code: 'PREVIEW_OUTDATED' });
      return undo.restore(target, {
        agent: 'user',
        caps: undoCapsUnder(await workspace.guard.policyAt({ session: '', cwd: '' })),
        record: (entry) => workspace.ledger.append(Object.assign(entry, { by: { id, name } })),
      });
    });
    workspace.events.publish('undo.restored', { undo_id: undoId });
    return { restored: Math.max(0, changes.length - failures.length), failures, undo_id: undoId ?? null };
  } finally {
    restoring.delete(workspace);
  }
}
