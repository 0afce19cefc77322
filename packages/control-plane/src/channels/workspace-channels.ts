import { log } from '../daemon/log.ts';
import { keepNewest } from '../storage/keep-newest.ts';
import { after, DAY_MS, HOUR_MS, SECOND_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { AgentAlerts } from './agent-alerts.ts';
import type { Channel } from './channel-table.ts';
import { Courier } from './courier.ts';

/** No event tells that a request has expired. */
const TICK_MS = 3 * SECOND_MS;
/** Services deliver again for a day at most. */
const KEPT = { ms: 7 * DAY_MS, rows: 20_000 };

/** Runs the channels of one workspace. */
export class WorkspaceChannels {
  private readonly couriers = new Map<string, Courier>();
  private readonly alerts: AgentAlerts;
  private readonly unsubscribe: () => void;
  private readonly timer = setInterval(() => this.tick(), TICK_MS).unref();
  private wanted = new Set<string>();
  private prunedAt = Number.NEGATIVE_INFINITY;
  private work: Promise<unknown> = Promise.resolve();
  private isTicking = false;

  constructor(private readonly workspace: Workspace) {
    this.alerts = new AgentAlerts(workspace);
    this.unsubscribe = workspace.events.subscribe((event) => {
      const { name, data } = event;
      const wasHeld = name.startsWith('action.') && (data as { approval_expires_at?: string }).approval_expires_at;
      // The agent has its reply first.
      if (wasHeld || name === 'alert.queued') setTimeout(() => this.wake());
      else if (/^(?:agent|plan|pairing)\./.test(name)) this.inTurn(() => this.alerts.hear(event));
    });
  }

  /** Starts and stops couriers, so that exactly these channels run. */
  async run(channels: readonly Channel[]): Promise<void> {
    this.wanted = new Set(channels.flatMap(({ alerts }) => alerts));
    for (const [id, courier] of this.couriers) {
      if (channels.some(({ connection }) => connection === courier.channel.connection)) continue;
      this.couriers.delete(id);
      await courier.stop();
    }
    for (const { id, kind, connection } of channels) {
      if (!this.couriers.has(id)) this.couriers.set(id, new Courier(this.workspace, { id, kind, connection }));
    }
    this.wake();
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    this.unsubscribe();
    await this.run([]);
    await this.work;
  }

  private wake(): void {
    for (const courier of this.couriers.values()) courier.wake();
  }

  private inTurn(step: () => Promise<void>): void {
    this.work = this.work.then(step).catch(log);
  }

  private tick(): void {
    this.wake();
    if (this.isTicking) return;
    this.isTicking = true;
    this.inTurn(async () => {
      this.isTicking = false;
      await this.alerts.readLedger(this.wanted);
      if (performance.now() - this.prunedAt > HOUR_MS) await this.prune();
    });
  }

  private async prune(): Promise<void> {
    const { store, id, now } = this.workspace;
    this.prunedAt = performance.now();
    for (const table of ['channel_messages', 'channel_events'] as const) {
      const old = store.db.deleteFrom(table).where('workspace_id', '=', id);
      const age = table === 'channel_messages' ? 'closed_at' : 'created_at';
      await old.where(age, '<', after(now(), -KEPT.ms)).execute();
      await keepNewest(store, table, KEPT.rows);
    }
  }
}
