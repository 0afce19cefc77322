import { counts } from '@checkrein/hooks-core';
import { askerOf, awaitsTeam, isFromLaptop, linesOf, omissionsIn, statedGoal, textOf } from '@checkrein/sdk/acts';
import type { InboxPlan, InboxRequest } from '@checkrein/sdk/wire';
import { RecentMap } from '@checkrein/sdk/world';
import type { Principal } from '../access/principal.ts';
import { type ActionRow, actionRecord } from '../actions/action-row.ts';
import { overridesReviewer } from '../approvals/answer.ts';
import { isEditable } from '../approvals/edits.ts';
import { askBehind, offerFor } from '../controls/grants.ts';
import type { Ask } from '../controls/lessons.ts';
import { GRANT_TAKES_ADMIN, mayGrant, type Roster, rosterOf, subjectOf } from '../people/approvers.ts';
import { expirePlans } from '../plans/expiry.ts';
import { planDetail } from '../plans/plan-table.ts';
import { stepSubjects, storedSteps } from '../plans/reviewers.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';
import { waitingIn, waitingTally } from './waiting.ts';

const MAX_REQUESTS = 100;
const MAX_OTHERS = 20;
/** A command may do much that no snapshot holds. */
const ONE_PATH: Ask['action'][] = ['write', 'edit', 'delete'];

/** The inbox is read again at each change, and what lies behind a request stays the same. */
const origins = perWorkspace(() => new RecentMap<string, { ask?: Ask; snapshot?: string }>(2 * MAX_REQUESTS));

async function originOf(workspace: Workspace, { action_id, guard_decision_id }: ActionRow) {
  const known = origins(workspace).get(guard_decision_id);
  if (known) return known;
  const ask = await askBehind(workspace.store, action_id);
  const origin = { ask, snapshot: ask && (await workspace.guard.snapshots?.takenFor(ask)) };
  if (ask) origins(workspace).set(guard_decision_id, origin);
  return origin;
}

function coverOf(ask: Ask | undefined, snapshot: string | undefined) {
  if (!snapshot) return 'none';
  return ONE_PATH.includes(ask?.action) ? 'whole' : 'project';
}

interface Reader {
  by: Principal;
  roster?: Roster;
}

async function requestOf(workspace: Workspace, row: ActionRow, { by, roster }: Reader): Promise<InboxRequest> {
  const action = actionRecord(row);
  const { ask, snapshot } = await originOf(workspace, row);
  const lines = action.act ? linesOf(action.act).filter(Boolean) : [];
  // Spans point into the ledger's text, which for some acts is a part of the line.
  const offset = ask ? (lines[0]?.indexOf(ask.input) ?? -1) : -1;
  const spans = (offset < 0 ? [] : (ask?.findings ?? []))
    .filter(counts)
    .flatMap(({ span }) => (span ? { start: span.start + offset, end: span.end + offset } : []));
  return {
    action,
    asker: askerOf(action),
    goal: statedGoal(action) ?? null,
    awaits_team: awaitsTeam(action),
    lines,
    spans,
    editable: action.act && isEditable(row) ? textOf(action.act) : null,
    hosts: ask?.profile.hosts ?? [],
    offer: mayGrant(roster, by)
      ? await offerFor(workspace, ask)
      : { offers: [], withheld: GRANT_TAKES_ADMIN, advice: [] },
    approvers: (await roster?.approversOf([subjectOf(row)], by)) ?? null,
    high_risk: action.findings.some(({ high_risk }) => high_risk),
    reviewer_denied: overridesReviewer(row),
    undo: isFromLaptop(action) ? 'unknown' : coverOf(ask, snapshot),
    snapshot_id: snapshot ?? null,
  };
}

async function planOf({ store }: Workspace, id: string, { by, roster }: Reader): Promise<InboxPlan> {
  const { plan, steps } = await planDetail(store, id);
  const stored = roster ? await storedSteps(store, id) : [];
  const approversOf = async (stepId: string) =>
    (await roster?.approversOf(
      stepSubjects(
        plan,
        stored.filter(({ step_id }) => step_id === stepId),
      ),
      by,
    )) ?? null;
  const approvers = await Promise.all(steps.map(({ step_id }) => approversOf(step_id)));
  return {
    plan,
    steps: steps.map((step, index) => ({
      ...step,
      approvers: approvers[index] ?? null,
      lines: step.act ? linesOf(step.act).filter(Boolean) : [],
      not_shown: step.act ? omissionsIn(step.act) : [],
    })),
  };
}

/** The oldest of all that waits, each with what its approver must know. */
export async function readInbox(workspace: Workspace, by: Principal) {
  const reader = { by, roster: await rosterOf(workspace) };
  await expirePlans(workspace);
  const waiting = waitingIn(workspace);
  const actions = await waiting.actions.selectAll().orderBy('created_at').limit(MAX_REQUESTS).execute();
  const plans = await waiting.plans.select('plan_id').orderBy('created_at').limit(MAX_OTHERS).execute();
  const tally = await waitingTally(workspace);
  // A pairing gives an agent permissions, which is an admin's to do.
  const pairs = by.role === 'admin';
  return {
    requests: await Promise.all(actions.map((row) => requestOf(workspace, row, reader))),
    plans: await Promise.all(plans.map(({ plan_id }) => planOf(workspace, plan_id, reader))),
    pairings: pairs ? await waiting.pairings.selectAll().orderBy('created_at').limit(MAX_OTHERS).execute() : [],
    total: tally.total - (pairs ? 0 : tally.pairings),
  };
}
