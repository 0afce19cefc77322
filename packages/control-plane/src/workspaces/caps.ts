import { setImmediate as nextTurn } from 'node:timers/promises';
import { retentionUnder, writersIn } from '../ledger/retention.ts';
import { sessionTable } from '../sessions/session-table.ts';
import { settingsTable } from '../sessions/settings-table.ts';
import { stateTable } from '../sessions/state-table.ts';
import type { Workspace } from './workspace.ts';

/** Enough to keep up with the fastest writer. */
const MAX_PRUNED_BATCHES = 50;

async function pruneLedger({ ledger, guard }: Workspace, batches: number, writer?: string): Promise<void> {
  const retention = retentionUnder(await guard.policyAt({ session: '', cwd: '' }));
  for (let batch = 0; batch < batches && (await ledger.prune(retention, writer)); batch++) await nextTurn();
}

/** Signs the ledger's new entries and enforces its caps. */
export async function settleLedger(workspace: Workspace): Promise<void> {
  if (workspace.ledger.isSigned) return;
  await workspace.ledger.checkpoint();
  await pruneLedger(workspace, MAX_PRUNED_BATCHES);
}

/** Enforces the caps of what the guard remembers, and the age of chains that nobody writes to. */
export async function forgetOldIn(workspace: Workspace): Promise<void> {
  const { store } = workspace;
  for (const writer of await writersIn(store)) await pruneLedger(workspace, Number.POSITIVE_INFINITY, writer);
  await sessionTable(store).prune();
  await settingsTable(store).prune();
  await stateTable(store).prune();
}
