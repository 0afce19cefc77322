import type { TaskEvent, TaskEventCreate, TaskRecord, TaskStatus, TaskUpdate } from '@checkrein/sdk/wire';
import { ApiError, notFound } from '../http/api-error.ts';
import { masked } from '../http/masking.ts';
import { refuseIfIncognito } from '../incognito/refusal.ts';
import { durably } from '../storage/durable.ts';
import { type Stored, shown } from '../storage/rows.ts';
import type { Store } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';

export interface TaskTables {
  team_tasks: Stored<TaskRecord>;
  team_task_events: Stored<TaskEvent>;
}

type NewTask = Pick<TaskRecord, 'id' | 'instruction' | 'origin' | 'lead_agent' | 'status' | 'max_exchanges'> & {
  stop_condition?: string;
  session_id?: string;
};

const ENDS: TaskStatus[] = ['done', 'failed', 'abandoned'];
const NEXT: Record<TaskStatus, TaskStatus[]> = {
  open: ['in_progress', 'awaiting_approval', ...ENDS],
  in_progress: ['awaiting_approval', ...ENDS],
  awaiting_approval: ['in_progress', ...ENDS],
  done: [],
  failed: [],
  abandoned: [],
};

const leadingTo = (status: TaskStatus) =>
  (Object.keys(NEXT) as TaskStatus[]).filter((from) => from === status || NEXT[from].includes(status));

export const tasksIn = ({ db, workspace }: Store) =>
  db.selectFrom('team_tasks').selectAll().where('workspace_id', '=', workspace);

const change = ({ db, workspace }: Store, id: string) =>
  db.updateTable('team_tasks').where('workspace_id', '=', workspace).where('id', '=', id);

export async function findTask(store: Store, id: string): Promise<TaskRecord> {
  const row = await tasksIn(store).where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('Task');
  return shown(row);
}

export async function createTask(
  { store, events, now }: Workspace,
  { session_id, ...given }: NewTask,
): Promise<TaskRecord> {
  refuseIfIncognito(session_id, 'team task');
  const at = now().toISOString();
  const { fields } = masked({ instruction: given.instruction, stop_condition: given.stop_condition });
  const row = await store.db
    .insertInto('team_tasks')
    .values({ ...given, ...fields, workspace_id: store.workspace, event_count: 0, created_at: at, updated_at: at })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!row) throw new ApiError(409, 'A task with this id exists');
  events.publish('team_task.created', shown(row));
  return shown(row);
}

export async function updateTask({ store, events, now }: Workspace, id: string, fields: TaskUpdate) {
  const row = await change(store, id)
    .set({ ...fields, updated_at: now().toISOString() })
    .where((task) => (fields.status ? task('status', 'in', leadingTo(fields.status)) : task.and([])))
    .returningAll()
    .executeTakeFirst();
  if (!row) {
    const { status: current } = await findTask(store, id);
    const message = `A task that is ${current} cannot become ${fields.status}`;
    throw new ApiError(409, 'illegal_transition', {
      message,
      current,
      requested: fields.status,
      allowed: NEXT[current],
    });
  }
  events.publish('team_task.updated', shown(row));
  return shown(row);
}

export async function addEvent(
  { store, events, now }: Workspace,
  id: string,
  { session_id, ...given }: TaskEventCreate,
) {
  refuseIfIncognito(session_id, 'task event');
  const at = now().toISOString();
  const { fields } = masked({ summary: given.summary, body: given.body });
  const row = await durably(store, async (transaction) => {
    const counted = await change(transaction, id)
      .set((task) => ({ event_count: task('event_count', '+', 1), updated_at: at }))
      .returning('event_count as seq')
      .executeTakeFirst();
    if (!counted) throw notFound('Task');
    return transaction.db
      .insertInto('team_task_events')
      .values({ ts: at, ...given, ...fields, ...counted, workspace_id: store.workspace, task_id: id, created_at: at })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
  events.publish('team_task.event', shown(row));
  return shown(row);
}

/** Oldest first. */
export async function eventsOf({ db, workspace }: Store, id: string, page: { limit: number; offset: number }) {
  const rows = db.selectFrom('team_task_events').where('workspace_id', '=', workspace).where('task_id', '=', id);
  return (await rows.selectAll().orderBy('ts').orderBy('seq').limit(page.limit).offset(page.offset).execute()).map(
    shown,
  );
}
