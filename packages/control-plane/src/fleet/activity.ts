// The ledger has no index by session, which every hook would pay for. This follows its end instead, while someone looks.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { SELF_TEST_SESSION } from '@checkrein/sdk/local';
import { RecentMap } from '@checkrein/sdk/world';
import { column } from '../ledger/draft.ts';
import type { EntryRow } from '../storage/schema.ts';
import { after, DAY_MS } from '../storage/times.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';

export const MAX_SESSIONS = 200;
const MAX_TIMELINE = 100;
const LOOK_BACK = { ms: 7 * DAY_MS, entries: 50_000 };
/** Hooks are answered between pages. */
const PAGE = 500;
const COLUMNS = ['seq', 'id', 'at', 'kind', 'agent', 'session', 'decision', 'ask_key'] as const;

type Row = Pick<EntryRow, (typeof COLUMNS)[number]>;

interface Turn {
  at: string;
  isOver: boolean;
}

export interface SessionActivity {
  session: string;
  agent: string;
  startedAt: string;
  seenAt: string;
  calls: number;
  asks: number;
  denials: number;
  lastCallId?: string;
  /** Its latest entry is an ask that the host puts to the user itself. */
  asksAtHost: boolean;
  /** The latest start or end of a turn, which the ledger does not hold. */
  turn?: Turn;
  /** Oldest first. */
  entryIds: string[];
}

/** The calls of an agent that name no session count as one. */
export const sessionKey = (session: string, agent: string): string => (session ? `s ${session}` : `a ${agent}`);

export const noActivity = (session: string, agent: string, at: string): SessionActivity => ({
  ...{ session, agent, startedAt: at, seenAt: at },
  ...{ calls: 0, asks: 0, denials: 0, asksAtHost: false, entryIds: [] },
});

/** A host's name for a call is a bare hash, and an action's id is not. */
const HOST_ASK_KEY = /^[\da-f]{32}$/;

class Activity {
  /** How many entries have been read. */
  entries = 0;
  private readonly recent = new RecentMap<string, SessionActivity>(MAX_SESSIONS);
  private readonly turns = new RecentMap<string, Turn>(MAX_SESSIONS);
  /** The last entry read, by writer. */
  private readonly reached = new Map<string, number>();
  private reading: Promise<unknown> = Promise.resolve();

  constructor(private readonly workspace: Workspace) {}

  async sessions(): Promise<SessionActivity[]> {
    const read = () => this.catchUp();
    this.reading = this.reading.then(read, read);
    await this.reading;
    return [...this.recent.values()].map((activity) => ({ ...activity, turn: this.turns.get(activity.session) }));
  }

  noteTurn(session: string, isOver: boolean): void {
    if (session) this.turns.set(column(session), { at: new Date().toISOString(), isOver });
  }

  private get ledger() {
    const { db, workspace } = this.workspace.store;
    return db.selectFrom('ledger_entries').where('workspace_id', '=', workspace);
  }

  private async catchUp(): Promise<void> {
    const since = after(new Date(), -LOOK_BACK.ms);
    let rows: Row[] = [];
    for (let writer = await this.writerAfter(''); writer; writer = await this.writerAfter(writer)) {
      rows = rows.concat(await this.unread(writer, since));
    }
    for (const row of rows.sort((a, b) => Number(a.at > b.at) - Number(a.at < b.at))) this.note(row);
  }

  /** One step along the primary key. DISTINCT would read all of it. */
  private async writerAfter(last: string): Promise<string | undefined> {
    const next = this.ledger.select('writer').where('writer', '>', last).orderBy('writer').limit(1);
    return (await next.executeTakeFirst())?.writer;
  }

  /** Oldest first. */
  private async unread(writer: string, since: string): Promise<Row[]> {
    const reached = this.reached.get(writer);
    const chain = this.ledger
      .select(COLUMNS)
      .where('writer', '=', writer)
      .where('seq', '>', reached ?? 0);
    const rows: Row[] = [];
    while (rows.length < LOOK_BACK.entries) {
      const below = rows.at(-1)?.seq ?? Number.MAX_SAFE_INTEGER;
      const page = await chain.where('seq', '<', below).orderBy('seq', 'desc').limit(PAGE).execute();
      rows.push(...page);
      if (page.length < PAGE || page.every(({ at }) => at < since)) break;
      await nextTurn();
    }
    if (rows[0]) this.reached.set(writer, rows[0].seq);
    return rows.filter(({ at }) => at >= since).reverse();
  }

  private note({ id, at, kind, agent, session, decision, ask_key }: Row): void {
    this.entries++;
    const key = sessionKey(session, agent);
    const known = this.recent.get(key);
    if (kind === 'config-change' || session.startsWith(SELF_TEST_SESSION)) return;
    if (!known && kind !== 'call') return;
    const activity = known ?? noActivity(session, agent, at);
    this.recent.set(key, activity);
    activity.seenAt = at;
    activity.asksAtHost = kind === 'call' && decision === 'ask' && HOST_ASK_KEY.test(ask_key ?? '');
    // A sub-agent's name starts with its parent's.
    if (activity.agent.startsWith(`${agent}/`)) activity.agent = agent;
    if (activity.entryIds.push(id) > MAX_TIMELINE) activity.entryIds.shift();
    if (kind !== 'call') return;
    activity.lastCallId = id;
    activity.calls++;
    if (decision === 'ask') activity.asks++;
    if (decision === 'deny') activity.denials++;
  }
}

export const activityOf = perWorkspace((workspace) => new Activity(workspace));
