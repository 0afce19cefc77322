import { callRateOf, type SessionState } from '@checkrein/hooks-core/session';
import { SELF_TEST_SESSION } from '@checkrein/sdk/local';
import type { RateLimitUse } from '@checkrein/sdk/wire';
import type { Site } from '../http/site.ts';
import { signInUse } from '../sign-in/attempts.ts';
import { after, MINUTE_MS, SECOND_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';

const MAX_LISTED = 200;
const MAX_SESSIONS = 50;

type Use = Pick<RateLimitUse, 'subject' | 'used' | 'limit'> & { minutes?: number };

/** The sessions that have made a call within two minutes, and whose policy has `rate.callsPerMinute`. */
async function sessionUse({ store, guard }: Workspace): Promise<Use[]> {
  await guard.watch.save();
  const now = new Date();
  const rows = await store.db
    .selectFrom('session_states')
    .select(['id', 'state'])
    .where('workspace_id', '=', store.workspace)
    .where('kind', '=', 'session')
    .where('id', 'not like', `${SELF_TEST_SESSION}%`)
    .where('seen_at', '>', after(now, -2 * MINUTE_MS))
    .orderBy('seen_at', 'desc')
    .limit(MAX_SESSIONS)
    .execute();
  const uses: Use[] = [];
  for (const { id, state } of rows) {
    const cwd = (await guard.sessions.recall(id))?.startFolder ?? '';
    const policy = await guard.policyAt({ session: id, cwd });
    const rate = state && callRateOf(JSON.parse(state) as SessionState, policy, now.getTime());
    if (rate) uses.push({ subject: id, ...rate });
  }
  return uses;
}

/** How much of each limit is used. Keys and addresses are counted by each server for itself. */
export async function rateLimitsOf(workspace: Workspace, site: Site): Promise<RateLimitUse[]> {
  const uses: Record<RateLimitUse['kind'], Use[]> = {
    key: site.keyUse(workspace.id),
    'sign-in': workspace.id === site.homeWorkspace ? signInUse(workspace) : [],
    agent: await workspace.guard.workspacePolicies.rateUse(workspace.now().getTime()),
    session: await sessionUse(workspace),
  };
  return Object.entries(uses)
    .flatMap(([kind, ofKind]) =>
      ofKind.map(({ minutes = 1, ...use }) => ({
        kind: kind as RateLimitUse['kind'],
        ...use,
        remaining: Math.max(0, use.limit - use.used),
        window_seconds: (minutes * MINUTE_MS) / SECOND_MS,
      })),
    )
    .sort((a, b) => b.used * a.limit - a.used * b.limit)
    .slice(0, MAX_LISTED);
}
