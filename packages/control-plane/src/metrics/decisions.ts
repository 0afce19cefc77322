import { setImmediate as nextTurn } from 'node:timers/promises';
import { writersIn } from '../ledger/retention.ts';
import type { Store } from '../storage/schema.ts';
import { perWorkspace } from '../workspaces/workspace.ts';
import type { Metric, Sample } from './exposition.ts';

/** Few enough that a hook never waits long behind one query. */
const PAGE = 1000;

/** Counts the entries that the ledger has gained at each scrape, so that writing one costs nothing more. */
class DecisionTally {
  private readonly reached = new Map<string, number>();
  private readonly samples = new Map<string, Sample>();
  private reading: Promise<void> = Promise.resolve();

  constructor(private readonly store: Store) {}

  async metric(): Promise<Metric> {
    const read = async () => {
      for (const writer of await writersIn(this.store)) while (await this.readPage(writer)) await nextTurn();
    };
    this.reading = this.reading.then(read, read);
    await this.reading;
    const help = "The workspace's ledger entries, by kind and decision.";
    return { name: 'checkrein_decisions_total', type: 'counter', help, samples: [...this.samples.values()] };
  }

  /** Tells whether more may follow. */
  private async readPage(writer: string): Promise<boolean> {
    const { db, workspace } = this.store;
    const page = db
      .selectFrom('ledger_entries')
      .select(['seq', 'decision_kind', 'decision'])
      .where('workspace_id', '=', workspace)
      .where('writer', '=', writer)
      .where('seq', '>', this.reached.get(writer) ?? 0)
      .orderBy('seq')
      .limit(PAGE);
    const groups = await db
      .selectFrom(page.as('page'))
      .select(({ fn }) => ['decision_kind', 'decision', fn.countAll<number>().as('count'), fn.max('seq').as('last')])
      .groupBy(['decision_kind', 'decision'])
      .execute();
    for (const { decision_kind: kind, decision, count, last } of groups) {
      const value = (this.samples.get(`${kind} ${decision}`)?.value ?? 0) + count;
      this.samples.set(`${kind} ${decision}`, { labels: { kind, decision }, value });
      this.reached.set(writer, Math.max(last, this.reached.get(writer) ?? 0));
    }
    return groups.reduce((sum, { count }) => sum + count, 0) === PAGE;
  }
}

export const decisionTallyOf = perWorkspace(({ store }) => new DecisionTally(store));
