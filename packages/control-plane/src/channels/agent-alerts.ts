import { isIncognito } from '@checkrein/sdk/acts';
import { RecentMap } from '@checkrein/sdk/world';
import { ofKinds } from '../ledger/decision-kind.ts';
import { entryOf } from '../ledger/row.ts';
import { after, HOUR_MS, SECOND_MS } from '../storage/times.ts';
import type { WorkspaceEvent } from '../workspaces/event-bus.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type Alert, sendAlert } from './alerts.ts';
import type { Finish } from './finish.ts';

const TITLES = {
  finished: { en: 'an agent has finished.', zh: '智能体已完成任务。' },
  loop: { en: 'an agent is going round in a loop.', zh: '智能体陷入了循环。' },
  budget: { en: 'an agent has spent its budget.', zh: '智能体已用完预算。' },
  plan: { en: 'a plan waits for review in the console.', zh: '有计划等待在控制台审核。' },
  pairing: { en: 'an agent asks to be paired, in the console.', zh: '有智能体请求配对，请在控制台处理。' },
};
const ENTRIES = {
  loop: { kind: 'loop-detected', rule: '' },
  budget: { kind: 'limit-reached', rule: 'budget-spent' },
} as const;
/** An entry is dated before it is committed. */
const OVERLAP_MS = 10 * SECOND_MS;
const MAX_ENTRIES = 200;
/** A host may run the hooks of two scopes. */
const REPEAT_MS = 3 * SECOND_MS;
const MAX_SESSIONS = 500;

const placeOf = ({ agent, session, cwd }: Omit<Finish, 'isOver'>): string[] =>
  isIncognito(session) ? [] : [agent, cwd, session].flatMap((part) => part || []);

/** Turns what happens to agents into alerts. Loops and budgets are read from the ledger, which costs a hook nothing. */
export class AgentAlerts {
  private readAt = new Date();
  private readonly stopped = new RecentMap<string, number>(MAX_SESSIONS);

  constructor(private readonly workspace: Workspace) {}

  async hear({ name, data }: WorkspaceEvent): Promise<void> {
    const alert = name === 'agent.finished' ? this.finishOf(data as Finish) : waitingOf(name, data);
    if (alert) await sendAlert(this.workspace, alert);
  }

  async readLedger(kinds: ReadonlySet<string>): Promise<void> {
    const { db, workspace } = this.workspace.store;
    const since = after(this.readAt, -OVERLAP_MS);
    this.readAt = new Date();
    for (const kind of (['loop', 'budget'] as const).filter((wanted) => kinds.has(wanted))) {
      const rows = await db
        .selectFrom('ledger_entries')
        .selectAll()
        .where('workspace_id', '=', workspace)
        .where(ofKinds([ENTRIES[kind].kind]))
        .where('at', '>=', since)
        .where('body', 'like', `%"rule":"${ENTRIES[kind].rule}%`)
        .limit(MAX_ENTRIES)
        .execute();
      for (const entry of rows.map(entryOf)) {
        const key = `${entry.session || entry.agent} ${Math.floor(Date.parse(entry.at) / HOUR_MS)}`;
        await sendAlert(this.workspace, { kind, title: TITLES[kind], details: placeOf(entry), key });
      }
    }
  }

  /** A host that tells of each turn's end also tells of the session's, which is then no news. */
  private finishOf(finish: Finish): Alert | undefined {
    const last = this.stopped.get(finish.session);
    if (last !== undefined && (finish.isOver || performance.now() - last < REPEAT_MS)) return undefined;
    if (!finish.isOver) this.stopped.set(finish.session, performance.now());
    return { kind: 'finished', title: TITLES.finished, details: placeOf(finish) };
  }
}

function waitingOf(name: string, data: unknown): Alert | undefined {
  if (name !== 'plan.created' && name !== 'pairing.created') return undefined;
  const { status, agent_id } = data as { status: string; agent_id: string };
  const title = name === 'plan.created' ? TITLES.plan : TITLES.pairing;
  return status === 'pending' ? { kind: 'waiting', title, details: [agent_id] } : undefined;
}
