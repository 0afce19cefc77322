import { asIncognito, isIncognito } from '@checkrein/sdk/acts';
import {
  ENDED_SESSION_STATUSES,
  type SessionCreate,
  type SessionEvent,
  type SessionRecord,
  type SessionRow,
  type SessionUpdate,
} from '@checkrein/sdk/wire';
import { ApiError, notFound } from '../http/api-error.ts';
import { masked } from '../http/masking.ts';
import { durably } from '../storage/durable.ts';
import { newId } from '../storage/ids.ts';
import { type Stored, shown } from '../storage/rows.ts';
import type { Store } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';

type Row = Stored<SessionRow>;

/** Sessions that agents announce over the API. Those of hosts' hooks are in `sessions/`. */
export interface AgentSessionTables {
  agent_sessions: Row;
  agent_session_events: Stored<SessionEvent>;
}

export const sessionsIn = ({ db, workspace }: Store) =>
  db.selectFrom('agent_sessions').selectAll().where('workspace_id', '=', workspace);

export async function findSession(store: Store, id: string): Promise<Row> {
  const row = await sessionsIn(store).where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('Session');
  return row;
}

/** The actions that name the session, and those of its agent that name none and began while it was open. */
export function actionsOf({ db, workspace }: Store, session: Row) {
  const actions = db.selectFrom('actions').where('workspace_id', '=', workspace);
  const unnamed = actions
    .where('agent_id', '=', session.agent_id)
    .where('session_id', 'is', null)
    .where('created_at', '>=', session.created_at);
  return {
    named: actions.where('session_id', '=', session.id),
    unnamed: session.ended_at ? unnamed.where('created_at', '<=', session.ended_at) : unnamed,
  };
}

export async function withTotals(store: Store, session: Row): Promise<SessionRecord> {
  const { named, unnamed } = actionsOf(store, session);
  const columns = ['cost_estimate', 'risk_score', 'updated_at'] as const;
  const { cost, risk, latest, action_count } = await store.db
    .selectFrom(named.select(columns).unionAll(unnamed.select(columns)).as('own'))
    .select(({ fn }) => [
      fn.countAll<number>().as('action_count'),
      fn.sum<number | null>('cost_estimate').as('cost'),
      fn.max<number | null>('risk_score').as('risk'),
      fn.max<string | null>('updated_at').as('latest'),
    ])
    .executeTakeFirstOrThrow();
  const last_activity = latest && latest > session.last_activity ? latest : session.last_activity;
  return { ...shown(session), last_activity, action_count, total_cost: cost ?? 0, max_risk: risk ?? 0 };
}

async function noteEvent({ db }: Store, session: Row, kind: string, detail?: string): Promise<Row> {
  const { workspace_id, id: session_id, event_count: seq, updated_at: created_at } = session;
  await db
    .insertInto('agent_session_events')
    .values({ workspace_id, session_id, seq, kind, detail, created_at })
    .execute();
  return session;
}

export function startSession(
  { store, now }: Workspace,
  { agent_id, incognito, ...place }: SessionCreate,
): Promise<Row> {
  const at = now().toISOString();
  const times = { status_since: at, last_activity: at, created_at: at, updated_at: at };
  const own = incognito ? { id: asIncognito(newId('sess', 12)) } : { id: newId('sess', 12), ...masked(place).fields };
  const fields = { ...own, agent_id, ...times, event_count: 1 };
  return durably(store, async (transaction) => {
    const session = await transaction.db
      .insertInto('agent_sessions')
      .values({ ...fields, workspace_id: store.workspace, status: 'running' })
      .returningAll()
      .executeTakeFirstOrThrow();
    return noteEvent(transaction, session, session.status);
  });
}

export function updateSession({ store, now }: Workspace, id: string, update: SessionUpdate): Promise<Row> {
  const at = now().toISOString();
  const { fields } = masked<SessionUpdate>(isIncognito(id) ? { status: update.status } : update);
  const { status } = fields;
  const hasEnded = ENDED_SESSION_STATUSES.some((ended) => ended === status);
  return durably(store, async (transaction) => {
    const session = await transaction.db
      .updateTable('agent_sessions')
      .set((row) => ({
        ...fields,
        ...(status && {
          status_since: row.case().when('status', '=', status).then(row.ref('status_since')).else(at).end(),
          ended_at: hasEnded ? row.fn.coalesce('ended_at', row.val(at)) : null,
        }),
        event_count: row('event_count', '+', 1),
        last_activity: at,
        updated_at: at,
      }))
      .where('workspace_id', '=', store.workspace)
      .where('id', '=', id)
      .where('status', '!=', 'closed')
      .returningAll()
      .executeTakeFirst();
    if (session) return noteEvent(transaction, session, status ?? 'updated', fields.summary ?? fields.blocked_reason);
    await findSession(transaction, id);
    throw new ApiError(409, 'The session is closed');
  });
}
