import type { Retro } from '@checkrein/sdk/wire';
import { assumptionsOf } from '../assumptions/assumptions.ts';
import type { Store } from '../storage/schema.ts';
import { findingsOf, type Reviewed } from './retro-findings.ts';
import { actionsOf, findSession, withTotals } from './sessions.ts';

const MAX_ACTIONS = 1000;
const COLUMNS = [
  'action_id',
  'action_type',
  'declared_goal',
  'risk_score',
  'status',
  'guard_decision_id',
  'findings',
  'created_at',
] as const;

function timelineOf(actions: Reviewed[]): Retro['goal_timeline'] {
  const goals = new Map<string, Retro['goal_timeline'][number]>();
  for (const { declared_goal: goal, action_id } of actions) {
    const entry = goals.get(goal) ?? { goal, first_action_id: action_id, action_count: 0 };
    entry.action_count++;
    goals.set(goal, entry);
  }
  return [...goals.values()];
}

async function fabricationRules({ db, workspace }: Store): Promise<Set<string>> {
  const policies = db.selectFrom('policies').select('id').where('workspace_id', '=', workspace);
  return new Set((await policies.where('policy_type', '=', 'non_fabrication').execute()).map(({ id }) => id));
}

/** A session's review of itself, from its first thousand actions. */
export async function retroOf(store: Store, sessionId: string): Promise<Retro> {
  const session = await findSession(store, sessionId);
  const { id, agent_id, status, created_at, ended_at, action_count } = await withTotals(store, session);
  const { named, unnamed } = actionsOf(store, session);
  const own = named.select(COLUMNS).unionAll(unnamed.select(COLUMNS));
  const rows = await own.orderBy('created_at').limit(MAX_ACTIONS).execute();
  const actions = rows.map((row): Reviewed => ({ ...row, findings: JSON.parse(row.findings) }));
  const assumptions = await assumptionsOf(store, ...actions.map((action) => action.action_id));
  const findings = findingsOf(actions, assumptions, await fabricationRules(store));
  const count = (severity: string) => findings.filter((finding) => finding.severity === severity).length;
  const guarded = actions.filter((action) => action.guard_decision_id).length;
  const unflagged = findings.length > 0 ? 'review' : 'clean';
  return {
    session: { id, agent_id, status, created_at, ended_at, action_count },
    posture: count('high') > 0 ? 'flagged' : unflagged,
    counts: { high: count('high'), medium: count('medium'), low: count('low') },
    coverage: {
      actions_total: action_count,
      actions_analyzed: actions.length,
      actions_with_guard_decision: guarded,
      actions_with_shields_recorded: guarded,
    },
    goal_timeline: timelineOf(actions),
    findings,
  };
}
