import type { HealthCheck, HealthReport } from '@checkrein/sdk/wire';
import { log } from '../daemon/log.ts';
import { after, DAY_MS, MINUTE_MS, SECOND_MS } from '../storage/times.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';
import type { Workspaces } from '../workspaces/workspaces.ts';

const LOOK_MS = 30 * SECOND_MS;
const SAMPLE_MS = 3 * MINUTE_MS;
const KEPT_MS = 7 * DAY_MS;

// They load with the first look, after start-up.
const loadChecks = () => import('./checks.ts');

const lastOf = perWorkspace(() => ({ sampledAt: Number.NEGATIVE_INFINITY, state: '' }));

/** Runs the checks. It keeps a sample if one is due or a check has changed, and then tells the consoles. */
export async function lookAtHealth(workspace: Workspace): Promise<void> {
  const { checkHealth, isFaulty } = await loadChecks();
  const { score, checks } = await checkHealth(workspace);
  const last = lastOf(workspace);
  const now = workspace.now();
  const state = checks.map(({ status }) => status).join();
  // Half a look early, or a timer's jitter would put every other sample off by a whole one.
  if (state === last.state && now.getTime() - last.sampledAt < SAMPLE_MS - LOOK_MS / 2) return;
  Object.assign(last, { sampledAt: now.getTime(), state });
  const { db } = workspace.store;
  const sample = { score, memory_mb: Math.round(process.memoryUsage.rss() / 1e6) };
  const faults = checks.filter(isFaulty).map(({ name }) => name);
  try {
    await db
      .insertInto('health_samples')
      .values({ workspace_id: workspace.id, created_at: now.toISOString(), ...sample, faults: faults.join() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await db
      .deleteFrom('health_samples')
      .where('workspace_id', '=', workspace.id)
      .where('created_at', '<', after(now, -KEPT_MS))
      .execute();
  } finally {
    workspace.events.publish('health.updated', { ...sample, faults });
  }
}

/** Looks twice a minute for as long as this instance leads. */
export function watchHealth(workspaces: Workspaces): void {
  workspaces.whileLeading((workspace, lost) => {
    const timer = setInterval(() => lookAtHealth(workspace).catch(log), LOOK_MS).unref();
    lost.addEventListener('abort', () => clearInterval(timer));
  });
}

export async function healthReportOf(workspace: Workspace): Promise<HealthReport> {
  const present = await (await loadChecks()).checkHealth(workspace);
  const rows = await workspace.store.db
    .selectFrom('health_samples')
    .select(['created_at as at', 'score', 'memory_mb', 'faults'])
    .where('workspace_id', '=', workspace.id)
    .where('created_at', '>=', after(workspace.now(), -KEPT_MS))
    .orderBy('created_at')
    .execute();
  const samples = rows.map((row) => ({
    ...row,
    faults: row.faults.split(',').filter(Boolean) as HealthCheck['name'][],
  }));
  return { ...present, sample_seconds: SAMPLE_MS / SECOND_MS, samples };
}
