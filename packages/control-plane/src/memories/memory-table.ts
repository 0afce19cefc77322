import { stageOf } from '@checkrein/hooks-core';
import type { Memory } from '@checkrein/sdk/wire';
import type { Store } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';

export interface MemoryRow extends Omit<Memory, 'stage' | 'usable'> {
  workspace_id: string;
  /** A JSON list with a hash for each session that wrote it. */
  sightings: string;
}

export const memoriesIn = ({ db, workspace }: Store) =>
  db.selectFrom('memories').selectAll().where('workspace_id', '=', workspace);

export function memoryOf({ workspace_id, sightings, ...row }: MemoryRow): Memory {
  const stage = stageOf(row.source, JSON.parse(sightings).length);
  return { ...row, stage, usable: stage === 'active' && row.state === 'approved' };
}

/** Returns nothing if another request has changed the memory since `row` was read. */
export function changeMemory({ store, now }: Workspace, row: MemoryRow, set: Partial<MemoryRow>) {
  const { workspace_id, id, state, source, sightings, action_id } = row;
  return store.db
    .updateTable('memories')
    .set({ ...set, updated_at: now().toISOString() })
    .where((is) => is.and({ workspace_id, id, state, source, sightings, action_id }))
    .returningAll()
    .executeTakeFirst();
}
