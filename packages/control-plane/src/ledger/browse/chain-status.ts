import { setTimeout as sleep } from 'node:timers/promises';
import type { ChainStatus, LedgerReport } from '@checkrein/sdk/wire';
import { log } from '../../daemon/log.ts';
import { perWorkspace, type Workspace } from '../../workspaces/workspace.ts';

/** A check holds for longer the more it cost: an hour for a million entries. */
const FRESH_MS_PER_ENTRY = 3.6;
/** Enough for a small ledger, whose first status then has its result. */
const WAIT_MS = 200;

/** Remembers the last check of a workspace's whole ledger. */
class ChainChecks {
  private last: { report: LedgerReport; at: Date } | undefined;
  private running = 0;

  constructor(private readonly workspace: Workspace) {}

  async verify(): Promise<LedgerReport> {
    const at = this.workspace.now();
    this.running++;
    try {
      const report = await this.workspace.ledger.verify();
      if (!this.last || this.last.at <= at) this.last = { report, at };
      return report;
    } finally {
      this.running--;
    }
  }

  /** Starts a check in the background if the last one is stale. */
  async status(): Promise<ChainStatus> {
    const freshUntil = this.last ? this.last.at.getTime() + this.last.report.entries * FRESH_MS_PER_ENTRY : 0;
    const isStale = this.workspace.now().getTime() > freshUntil;
    if (isStale && this.running === 0) await Promise.race([this.verify().catch(log), sleep(WAIT_MS)]);
    const { last } = this;
    return { report: last?.report ?? null, checked_at: last?.at.toISOString() ?? null, checking: this.running > 0 };
  }
}

export const chainChecks = perWorkspace((workspace) => new ChainChecks(workspace));
