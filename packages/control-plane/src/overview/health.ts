import type { Health } from '@checkrein/sdk/wire';
import { sql } from 'kysely';
import { version } from '../../package.json';
import { type Answer, reply } from '../http/route.ts';
import type { Site } from '../http/site.ts';
import { isSqlite } from '../storage/dialect.ts';

/** It is public, so it tells nothing of any workspace, and not why a check fails. */
export async function answerHealth({ workspaces, closing }: Site): Promise<Answer> {
  const started = performance.now();
  const reachable = await sql`select 1`.execute(workspaces.db).then(
    () => true,
    () => false,
  );
  const statusOf = (ok: boolean) => (ok ? 'healthy' : 'degraded');
  const isHealthy = reachable && !closing.aborted;
  const health: Health = {
    status: statusOf(isHealthy),
    timestamp: new Date().toISOString(),
    version,
    checks: {
      database: { status: statusOf(reachable), latency_ms: Math.round(performance.now() - started) },
      runtime: { status: statusOf(!closing.aborted), uptime_seconds: Math.round(process.uptime()) },
      realtime: {
        status: statusOf(workspaces.cluster.isLinked && !closing.aborted),
        backend: isSqlite(workspaces.db) ? 'memory' : 'postgres',
      },
    },
  };
  return reply(health, isHealthy ? 200 : 503);
}
