import { type LedgerEntry, readBudgets, readLedger, scanCalls, waitingRequests } from '@checkrein/control-plane';
import { listSnapshots, type SnapshotSummary } from '@checkrein/control-plane/snapshots';
import type { StateLayout } from '@checkrein/sdk/local';
import { SELF_TEST_SESSION } from '@checkrein/sdk/local';

const MAX_STOPPED = 10_000;

/** Newest first. An agent that retries a call makes one line of it. */
function stoppedCalls(entries: LedgerEntry[]) {
  const calls = new Map<
    string,
    Pick<LedgerEntry, 'id' | 'at' | 'agent' | 'input' | 'decision'> & { rule?: string; times: number }
  >();
  for (const { id, at, agent, cwd, input, decision, findings } of entries) {
    const key = JSON.stringify([agent, cwd, input, decision]);
    const call = calls.get(key) ?? { id, at, agent, input, decision, rule: findings[0]?.rule, times: 0 };
    call.times++;
    calls.set(key, call);
  }
  return [...calls.values()];
}

/** Most recently changed first, each with the snapshots that hold an earlier version of it. */
function changedFiles(snapshots: SnapshotSummary[]) {
  const files = new Map<string, { path: string; undoIds: string[] }>();
  for (const { id, changed } of snapshots) {
    for (const path of changed?.paths ?? []) {
      const file = files.get(path) ?? { path, undoIds: [] };
      file.undoIds.push(id);
      files.set(path, file);
    }
  }
  return [...files.values()];
}

/** What happened on this machine from `since` on, read from the disk alone. */
export async function recapSince(layout: StateLayout, from: Date) {
  const since = from.toISOString();
  const sessions = new Set<string>();
  let calls = 0;
  await scanCalls(layout, since, (entry) => {
    if (!entry || entry.session.startsWith(SELF_TEST_SESSION)) return;
    calls++;
    sessions.add(`${entry.agent.split('/', 1)} ${entry.session}`);
  });
  const waiting = await waitingRequests(layout);
  const waitingIds = new Set(waiting.map(({ id }) => id));
  const query = { since, decisions: ['ask', 'deny'], exceptSessions: SELF_TEST_SESSION, limit: MAX_STOPPED } as const;
  const held = (await readLedger(layout, query)).filter(({ event }) => !event);
  const snapshots = (await listSnapshots(layout.folder, { since: from })).filter(
    ({ kind, session, undone }) => kind !== 'undo' && !undone && !session.startsWith(SELF_TEST_SESSION),
  );
  return {
    since,
    calls,
    sessions: sessions.size,
    approved: held.filter(({ approved }) => approved).length,
    waiting,
    stopped: stoppedCalls(held.filter(({ approved, about = '' }) => !approved && !waitingIds.has(about))),
    files: changedFiles(snapshots),
    /** Paths beyond the hundred that a snapshot names. */
    unnamedFiles: snapshots.reduce((sum, { changed }) => sum + (changed ? changed.count - changed.paths.length : 0), 0),
    snapshots,
    budgets: await readBudgets(layout, from),
  };
}

export type Recap = Awaited<ReturnType<typeof recapSince>>;
