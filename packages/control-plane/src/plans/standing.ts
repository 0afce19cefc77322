import { posix } from 'node:path';
import { barsOwner, compileLayer, exactGlob, isWithin, type Policy } from '@checkrein/hooks-core';
import { exactHash } from '@checkrein/sdk/acts';
import type { Deviation, Proposal } from '@checkrein/sdk/wire';
import { exactActHash, placeHash } from '../approvals/binding.ts';
import { approverSettingsOf } from '../people/approvers.ts';
import { onceATurn } from '../storage/once-a-turn.ts';
import { prepared } from '../storage/prepared.ts';
import type { Store } from '../storage/schema.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';
import type { PlanRow, StepRow } from './plan-rows.ts';

type LiveStep = StepRow & Pick<PlanRow, 'place_hash' | 'reviewed_by'>;
export type Departure = Pick<Deviation, 'kind' | 'severity' | 'detail'> & { step?: StepRow };

/** How a call stands to the plans that are reviewed and not yet over. */
export interface PlanStanding {
  /** The plan that its agent follows, if any. */
  planId?: string;
  /** The unused approved steps that it matches, first to last. */
  steps: StepRow[];
  deviations: Departure[];
  /** Policy that the plans add for this call. */
  layers: Policy;
}

const UNPLANNED: PlanStanding = { steps: [], deviations: [], layers: [] };

const DENIED_STEP = compileLayer(
  {
    custom: [
      {
        id: 'plan-step-denied',
        decision: 'deny',
        reason: 'A person denied this step of a plan.',
        instead: 'Leave it out. The denial lasts until the plan expires or is revoked.',
        match: { tool: '*' },
        examples: { match: [] },
      },
    ],
  },
  { name: 'workspace', trusted: false },
);

export const stepKeys = ({ declared_goal = '', act }: Proposal) => ({
  goal_hash: exactHash(declared_goal),
  exact_act_hash: act ? exactActHash(act) : null,
});

const liveQuery = perWorkspace(({ store }) =>
  prepared(store, ({ now }: { now: string }) =>
    store.db
      .selectFrom('plans')
      .innerJoin('plan_steps as step', (join) =>
        join.onRef('step.workspace_id', '=', 'plans.workspace_id').onRef('step.plan_id', '=', 'plans.plan_id'),
      )
      .selectAll('step')
      .select(['plans.place_hash', 'plans.reviewed_by'])
      .where('plans.workspace_id', '=', store.workspace)
      .where('plans.expires_at', '>', now)
      .orderBy('plans.expires_at')
      .orderBy('step.seq'),
  ),
);

const liveSteps = onceATurn((workspace: Workspace) => liveQuery(workspace)({ now: workspace.now().toISOString() }));

function beyondScope(step: StepRow, { write_paths = [], systems_touched = [], act, cwd = '/' }: Proposal): string[] {
  const [paths = [], systems = []]: string[][] = [step.declared_paths, step.declared_systems].map((list) =>
    JSON.parse(list),
  );
  const isDeclared = (path: string) =>
    paths.map((declared) => posix.resolve(cwd, declared)).some((root) => isWithin(path, root) || exactGlob(root)(path));
  const written = [...write_paths, ...(act?.kind === 'file' ? [act.file.path] : [])];
  const known = systems.map((system) => system.toLowerCase());
  return [
    ...(paths.length > 0 ? written.filter((path) => !isDeclared(posix.resolve(cwd, path))) : []),
    ...(known.length > 0 ? systems_touched.filter((system) => !known.includes(system.toLowerCase())) : []),
  ];
}

export async function standingOf(
  workspace: Workspace,
  request: Proposal,
  owner?: string | null,
): Promise<PlanStanding> {
  const live: LiveStep[] = await liveSteps(workspace);
  if (live.length === 0) return UNPLANNED;
  const keys = stepKeys(request);
  const hasType = (step: StepRow) => step.action_type === request.action_type;
  const hasGoal = (step: StepRow) => hasType(step) && step.goal_hash === keys.goal_hash;
  const hasAct = (step: StepRow) => step.exact_act_hash !== null && step.exact_act_hash === keys.exact_act_hash;
  const matches = (step: StepRow) => hasGoal(step) && (step.exact_act_hash === null || hasAct(step));

  // Other words do not get a denied act through.
  const isDenied = live.some((step) => step.grant_status === 'denied' && (matches(step) || hasAct(step)));
  const layers = isDenied ? [DENIED_STEP] : [];
  const places = [placeHash(request.agent_id, request.cwd), placeHash(request.agent_id, undefined)];
  // A plan is for a declared id, which its approver's own agent could declare too.
  const barred = owner && barsOwner(await approverSettingsOf(workspace)) ? owner : undefined;
  const own = live.filter(
    (step) => step.grant_status === 'approved' && places.includes(step.place_hash) && step.reviewed_by !== barred,
  );
  const steps = own.filter((step) => matches(step) && step.grant_used_at === null);

  function departure(): Departure | undefined {
    const [step] = steps;
    if (step) {
      const beyond = beyondScope(step, request).join(', ');
      return beyond ? { kind: 'scope_escape', severity: 'high', detail: `Not declared: ${beyond}`, step } : undefined;
    }
    const kinds: [Departure, (step: StepRow) => boolean][] = [
      [{ kind: 'budget_overrun', severity: 'medium', detail: 'The step was already used' }, matches],
      [{ kind: 'act_substitution', severity: 'high', detail: 'The act is not the one that was approved' }, hasGoal],
      [
        { kind: 'goal_drift', severity: 'low', detail: 'The goal is not the one that was approved' },
        (step) => hasAct(step) || (hasType(step) && step.exact_act_hash === null),
      ],
    ];
    const [kind, fits] = kinds.find(([, fits]) => own.some(fits)) ?? [];
    if (kind && fits) return { ...kind, step: own.find(fits) };
    // A plan whose steps are all used is done, and what follows is no part of it.
    const isUnderWay = own.some((step) => step.grant_used_at === null);
    return isUnderWay
      ? { kind: 'unplanned_action', severity: 'medium', detail: 'No step is like this call' }
      : undefined;
  }

  const found = departure();
  const planId = (steps[0] ?? found?.step ?? own.at(-1))?.plan_id;
  return { planId, steps, deviations: found ? [found] : [], layers };
}

/** Uses the first of these steps that is still free, inside a claim's transaction. */
export async function spendStep({ db, workspace }: Store, stepIds: readonly string[], actionId: string, now: string) {
  const live = db
    .selectFrom('plans')
    .select('plan_id')
    .where('workspace_id', '=', workspace)
    .where('expires_at', '>', now);
  for (const step_id of stepIds) {
    const { numUpdatedRows } = await db
      .updateTable('plan_steps')
      .set({ grant_used_at: now, matched_action_id: actionId })
      .where((step) => step.and({ workspace_id: workspace, step_id, grant_status: 'approved', grant_used_at: null }))
      .where('plan_id', 'in', live)
      .executeTakeFirst();
    if (numUpdatedRows > 0n) return true;
  }
  return false;
}
