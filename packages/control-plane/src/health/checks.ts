import { statfs } from 'node:fs/promises';
import { getHeapStatistics } from 'node:v8';
import { redact } from '@checkrein/hooks-core';
import { stateLayout } from '@checkrein/sdk/local';
import type { HealthCheck } from '@checkrein/sdk/wire';
import { channelsIn } from '../channels/channel-table.ts';
import { reviewerOf } from '../reviewer/referrals.ts';
import { recentProjects } from '../security/projects.ts';
import { countSpooled } from '../spool/spool.ts';
import { after, DAY_MS, SECOND_MS } from '../storage/times.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';

type Result = Omit<HealthCheck, 'name'>;

const SLOW_QUERY_MS = 2000;
/** A checkpoint is due every two seconds. */
const SIGNING_DELAY_MS = 20 * SECOND_MS;
const FREE_BYTES = { warning: 1e9, failing: 1e8 };
const MEMORY_SHARE = { warning: 0.85, failing: 0.95 };
const MAX_FAULT = 1000;

const UNUSED: Result = { status: 'unused' };

async function database({ store: { db, workspace } }: Workspace): Promise<Result> {
  const started = performance.now();
  await db.selectFrom('ledger_entries').select('seq').where('workspace_id', '=', workspace).limit(1).execute();
  const value = Math.ceil(performance.now() - started);
  return value < SLOW_QUERY_MS ? { status: 'ok', value } : { status: 'warning', value, fault: 'It answers slowly.' };
}

/** An entry that was unsigned at an earlier look, and when that was. */
const awaitedOf = perWorkspace(() => ({ seq: 0, since: 0 }));

function ledger(workspace: Workspace): Result {
  const { written, signed } = workspace.ledger.progress;
  const awaited = awaitedOf(workspace);
  const now = workspace.now().getTime();
  if (awaited.seq <= signed) Object.assign(awaited, { seq: written, since: now });
  if (now - awaited.since < SIGNING_DELAY_MS) return { status: 'ok', value: written };
  return { status: 'failing', value: written, fault: `No checkpoint covers the entries after number ${signed}.` };
}

async function policy(workspace: Workspace): Promise<Result> {
  const problems = new Set<string>();
  for (const project of [undefined, ...(await recentProjects(workspace, after(workspace.now(), -DAY_MS)))])
    for (const problem of await workspace.guard.policyProblemsIn(project)) problems.add(problem);
  return problems.size === 0 ? { status: 'ok' } : { status: 'failing', fault: [...problems].join('\n') };
}

function spool({ guard: { machine } }: Workspace): Result {
  if (machine.remote) return UNUSED;
  const layout = stateLayout(machine.home);
  const { waiting, isStuck } = countSpooled(layout);
  if (!isStuck) return { status: 'ok', value: waiting };
  return { status: 'failing', value: waiting, fault: `Files in ${layout.spool} do not reach the database.` };
}

async function disk({ folder }: Workspace): Promise<Result> {
  const { bavail, bsize } = await statfs(folder);
  const value = bavail * bsize;
  if (value >= FREE_BYTES.warning) return { status: 'ok', value };
  const status = value < FREE_BYTES.failing ? 'failing' : 'warning';
  return { status, value, fault: `The disk that holds ${folder} is nearly full.` };
}

function memory(): Result {
  const { used_heap_size, heap_size_limit } = getHeapStatistics();
  const value = process.memoryUsage.rss();
  const containerLimit = process.constrainedMemory() || Number.POSITIVE_INFINITY;
  const share = Math.max(used_heap_size / heap_size_limit, value / containerLimit);
  if (share < MEMORY_SHARE.warning) return { status: 'ok', value };
  const status = share < MEMORY_SHARE.failing ? 'warning' : 'failing';
  return { status, value, fault: `It uses ${Math.round(100 * share)}% of the memory that it may.` };
}

async function reviewer(workspace: Workspace): Promise<Result> {
  const configured = await reviewerOf(workspace);
  if (!configured) return UNUSED;
  const fault = await configured.fault();
  return fault ? { status: 'failing', fault } : { status: 'ok' };
}

async function channels({ store }: Workspace): Promise<Result> {
  const enabled = (await channelsIn(store)).filter((channel) => channel.enabled);
  if (enabled.length === 0) return UNUSED;
  const faults = enabled.flatMap(({ name, send_fault, listen_fault }) => {
    const fault = send_fault ?? listen_fault;
    return fault ? `${name}: ${fault}` : [];
  });
  const value = enabled.length;
  if (faults.length === 0) return { status: 'ok', value };
  return { status: faults.length < value ? 'warning' : 'failing', value, fault: faults.join('\n') };
}

/** Each check, and the points that its failure costs. A warning costs half. */
const CHECKS: [HealthCheck['name'], cost: number, run: (workspace: Workspace) => Result | Promise<Result>][] = [
  ['database', 60, database],
  ['ledger', 50, ledger],
  ['policy', 30, policy],
  ['spool', 30, spool],
  ['disk', 50, disk],
  ['memory', 30, memory],
  ['reviewer', 20, reviewer],
  ['channels', 20, channels],
];

export const isFaulty = ({ status }: Result): boolean => status === 'warning' || status === 'failing';

/** Sends nothing over the network, but to the database. A check that throws has failed. */
export async function checkHealth(workspace: Workspace): Promise<{ score: number; checks: HealthCheck[] }> {
  const checks: HealthCheck[] = [];
  let lost = 0;
  for (const [name, cost, run] of CHECKS) {
    const result = await (async () => run(workspace))().catch(
      (error: Error): Result => ({ status: 'failing', fault: error.message }),
    );
    checks.push({ name, ...result, fault: result.fault && redact(result.fault).slice(0, MAX_FAULT) });
    if (isFaulty(result)) lost += result.status === 'failing' ? cost : cost / 2;
  }
  return { score: Math.max(0, 100 - lost), checks };
}
