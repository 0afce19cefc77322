import { counts } from '@checkrein/hooks-core';
import { ENDED_SESSION_STATUSES, type FleetDetail, type FleetSession, type TimelineEntry } from '@checkrein/sdk/wire';
import { sessionsIn } from '../agent-sessions/sessions.ts';
import { waitingTally } from '../inbox/waiting.ts';
import { callText } from '../ledger/call-text.ts';
import type { LedgerEntry } from '../ledger/entry.ts';
import { entryOf } from '../ledger/row.ts';
import type { Store } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { activityOf, MAX_SESSIONS, noActivity, type SessionActivity, sessionKey } from './activity.ts';
import { guardStatesOf } from './guard-states.ts';
import { stateOf } from './state.ts';

const MAX_LAST_CALL = 200;
const MAX_TIMELINE_INPUT = 2000;

async function entriesWith({ db, workspace }: Store, ids: string[]): Promise<Map<string, LedgerEntry>> {
  if (ids.length === 0) return new Map();
  const rows = db.selectFrom('ledger_entries').selectAll().where('workspace_id', '=', workspace).where('id', 'in', ids);
  return new Map((await rows.execute()).map((row) => [row.id, entryOf(row)]));
}

/** The sessions that made calls of late, that wait in the inbox or that were announced. With `key`, only that one. */
async function gather(
  workspace: Workspace,
  key?: string,
): Promise<{ activity: SessionActivity; shown: FleetSession }[]> {
  const { store } = workspace;
  const tally = await waitingTally(workspace);
  const announced = await sessionsIn(store).orderBy('created_at', 'desc').limit(MAX_SESSIONS).execute();
  const all = [
    ...announced.map(({ id, agent_id, created_at }) => noActivity(id, agent_id, created_at)),
    ...tally.askers.map(({ session_id, agent_id, latest }) => noActivity(session_id ?? '', agent_id, latest)),
    ...(await activityOf(workspace).sessions()),
  ];
  const byKey = new Map(all.map((activity) => [sessionKey(activity.session, activity.agent), activity]));
  const chosen = [...byKey].flatMap(([own, activity]) => ((key ?? own) === own ? activity : []));
  const lastCalls = await entriesWith(
    store,
    chosen.flatMap(({ lastCallId }) => lastCallId ?? []),
  );
  const guardStateOf = await guardStatesOf(
    workspace,
    chosen.flatMap(({ session }) => session || []),
  );

  return chosen.map((activity) => {
    const { session, agent, calls, asks, denials } = activity;
    const lastCall = lastCalls.get(activity.lastCallId ?? '');
    const record = announced.find(({ id }) => id === session);
    const { state, waits_in } = stateOf(activity, tally.sessions, workspace.now().getTime());
    const hasEnded = ENDED_SESSION_STATUSES.some((status) => status === record?.status);
    const shown: FleetSession = {
      ...{ session, agent, calls, asks, denials, waits_in },
      state: hasEnded && !waits_in ? 'ended' : state,
      is_announced: record !== undefined,
      laptop: lastCall?.device?.name ?? null,
      folder: lastCall?.project || lastCall?.cwd || record?.workspace || null,
      last_call: lastCall ? callText(lastCall).slice(0, MAX_LAST_CALL) : null,
      started_at: record?.created_at ?? activity.startedAt,
      seen_at: activity.seenAt,
      ...guardStateOf(session),
    };
    return { activity, shown };
  });
}

/** Newest first by their start, so that rows keep their places while agents work. */
export const readFleet = async (workspace: Workspace): Promise<FleetSession[]> =>
  (await gather(workspace)).map(({ shown }) => shown).sort((a, b) => b.started_at.localeCompare(a.started_at));

/** An approval at a host's prompt has none of a call's fields. */
function timelineEntry({
  id,
  at,
  kind,
  agent,
  decision,
  tool = '',
  input = '',
  findings = [],
  ...rest
}: LedgerEntry): TimelineEntry {
  const counted = findings.filter(counts);
  const text = input || rest.goal || '';
  return {
    ...{ id, at, kind, agent, decision, tool },
    input: text.length > MAX_TIMELINE_INPUT ? `${text.slice(0, MAX_TIMELINE_INPUT)}…` : text,
    decision_kind: rest.decisionKind,
    reasons: [...new Set(counted.map(({ reason }) => reason))],
    spans: counted.flatMap(({ span }) => span ?? []),
    event: rest.event ?? null,
    by: rest.by?.name ?? null,
    note: rest.note ?? null,
  };
}

export async function readSession(workspace: Workspace, session: string, agent: string): Promise<FleetDetail> {
  const [found] = await gather(workspace, sessionKey(session, agent));
  const ids = found?.activity.entryIds.toReversed() ?? [];
  const entries = await entriesWith(workspace.store, ids);
  return { session: found?.shown ?? null, timeline: ids.flatMap((id) => entries.get(id) ?? []).map(timelineEntry) };
}
