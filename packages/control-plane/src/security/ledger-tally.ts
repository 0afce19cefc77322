// A count by hour that a trigger kept would cost every hook. This reads each entry once instead, and only when asked.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { DecisionCounts, SecurityStatistics } from '@checkrein/sdk/wire';
import { sql } from 'kysely';
import { writersIn } from '../ledger/retention.ts';
import type { EntryRow } from '../storage/schema.ts';
import { HOUR_LENGTH, lastHours } from '../storage/times.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';

/** Hooks are answered between pages. */
const PAGE = 2000;
const MAX_AGENTS_AN_HOUR = 2000;
const TOP_AGENTS = 10;

type Group = Pick<EntryRow, 'kind' | 'decision_kind' | 'decision' | 'agent'> & { hour: string; n: number };

interface Hour {
  calls: DecisionCounts;
  kinds: Map<string, number>;
  agents: Map<string, DecisionCounts>;
}

const DECISIONS = ['allow', 'warn', 'ask', 'deny'] as const;
const noCalls = (): DecisionCounts => ({ allow: 0, warn: 0, ask: 0, deny: 0 });
const totalOf = ({ allow, warn, ask, deny }: DecisionCounts) => allow + warn + ask + deny;

function addCalls(agents: Hour['agents'], agent: string, decision: keyof DecisionCounts, n: number): void {
  const counts = agents.get(agent) ?? noCalls();
  counts[decision] += n;
  agents.set(agent, counts);
}

class LedgerTally {
  private readonly hours = new Map<string, Hour>();
  /** The last entry counted, by writer. */
  private readonly reached = new Map<string, number>();
  private reading: Promise<void> | undefined;

  constructor(private readonly workspace: Workspace) {}

  /** Callers that come together share one reading. */
  catchUp(): Promise<void> {
    this.reading ??= this.read().finally(() => {
      this.reading = undefined;
    });
    return this.reading;
  }

  get counts(): Pick<SecurityStatistics, 'hours' | 'kinds' | 'agents'> {
    const kinds: Hour['kinds'] = new Map();
    const agents: Hour['agents'] = new Map();
    const hours = lastHours(this.workspace.now()).map((at) => {
      const hour = this.hours.get(at.slice(0, HOUR_LENGTH));
      for (const [kind, n] of hour?.kinds ?? []) kinds.set(kind, (kinds.get(kind) ?? 0) + n);
      for (const [agent, counts] of hour?.agents ?? [])
        for (const decision of DECISIONS) addCalls(agents, agent, decision, counts[decision]);
      return { at, ...(hour?.calls ?? noCalls()) };
    });
    return {
      hours,
      kinds: Array.from(kinds, ([kind, count]) => ({ kind, count })).sort((a, b) => b.count - a.count),
      agents: Array.from(agents, ([agent, counts]) => ({ agent, ...counts }))
        .sort((a, b) => totalOf(b) - totalOf(a))
        .slice(0, TOP_AGENTS),
    };
  }

  private get entries() {
    return this.workspace.store.db.selectFrom('ledger_entries').where('workspace_id', '=', this.workspace.id);
  }

  private async read(): Promise<void> {
    const [since = ''] = lastHours(this.workspace.now());
    const firstHour = since.slice(0, HOUR_LENGTH);
    for (const hour of this.hours.keys()) if (hour < firstHour) this.hours.delete(hour);
    for (const writer of await writersIn(this.workspace.store)) {
      const chain = this.entries.where('writer', '=', writer);
      const newest = await chain.select(['seq', 'at']).orderBy('seq', 'desc').limit(1).executeTakeFirst();
      if (!newest || (newest.at < since && !this.reached.has(writer))) continue;
      let reached = this.reached.get(writer) ?? (await this.lastBefore(writer, since, newest.seq));
      while (reached < newest.seq) {
        const upTo = Math.min(reached + PAGE, newest.seq);
        const groups = await chain
          .where('seq', '>', reached)
          .where('seq', '<=', upTo)
          .select([sql<string>`substr(at, 1, ${sql.lit(HOUR_LENGTH)})`.as('hour'), 'kind', 'decision_kind'])
          .select(({ fn }) => ['decision', 'agent', fn.countAll<number>().as('n')])
          .groupBy(['hour', 'kind', 'decision_kind', 'decision', 'agent'])
          .execute();
        for (const group of groups) if (group.hour >= firstHour) this.note(group);
        reached = upTo;
        this.reached.set(writer, reached);
        await nextTurn();
      }
    }
  }

  /** Steps back a page at a time, to an entry from before that time. Spooled entries come late, so it takes two in a row. */
  private async lastBefore(writer: string, since: string, newest: number): Promise<number> {
    const chain = this.entries.select('at').where('writer', '=', writer).orderBy('seq', 'desc').limit(1);
    let [seq, older] = [newest, 0];
    while (seq > 0 && older < 2) {
      seq = Math.max(0, seq - PAGE);
      const entry = await chain.where('seq', '<=', seq).executeTakeFirst();
      if (!entry) break;
      older = entry.at < since ? older + 1 : 0;
      await nextTurn();
    }
    return seq;
  }

  private note({ hour: name, kind, decision_kind, decision, agent, n }: Group): void {
    const hour = this.hours.get(name) ?? { calls: noCalls(), kinds: new Map(), agents: new Map() };
    this.hours.set(name, hour);
    hour.kinds.set(decision_kind, (hour.kinds.get(decision_kind) ?? 0) + n);
    if (kind !== 'call') return;
    hour.calls[decision] += n;
    if (hour.agents.has(agent) || hour.agents.size < MAX_AGENTS_AN_HOUR) addCalls(hour.agents, agent, decision, n);
  }
}

export const ledgerTallyOf = perWorkspace((workspace) => new LedgerTally(workspace));
