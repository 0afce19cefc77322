import type { Grant } from '@checkrein/hooks-core';
import type { ActionRow } from '../actions/action-row.ts';
import { actionsIn } from '../actions/action-table.ts';
import type { Evaluation } from '../guard/evaluation.ts';
import { prepared } from '../storage/prepared.ts';
import type { Store } from '../storage/schema.ts';
import { after, MINUTE_MS } from '../storage/times.ts';
import { isTeamRequest, isTeamSigner } from '../team-link/ownership.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';
import type { Binding } from './binding.ts';

/** For how long an answer holds. */
export const ANSWER_MS = 15 * MINUTE_MS;

/** A request for approval that still bears on a call. With `edited`, another act was approved in the call's place. */
export interface EarlierRequest {
  state: 'pending' | 'approved' | 'edited' | 'denied';
  row: ActionRow;
}

/** Of a request that still waits, it is the grant that an approval would be. */
export const approvalGrant = (row: ActionRow): Grant => ({
  id: 'builtin:operator_approval',
  ofThisCall: true,
  rules: JSON.parse(row.seen_rules),
  team: row.approved_by === null ? isTeamRequest(row) : isTeamSigner(row.approved_by),
});

export const isUnspentApproval = (row: ActionRow, now: string): boolean =>
  row.status === 'running' && row.execution_attempt_id === null && (row.grant_expires_at ?? '') > now;

/** For as long as an approval lasts, a denial answers a retry without troubling a person again. */
export const isStandingDenial = ({ denied_by, timestamp_end }: ActionRow, now: Date): boolean =>
  denied_by !== null && (timestamp_end ?? '') > after(now, -ANSWER_MS);

function stateOf(row: ActionRow, actHash: string, now: Date): EarlierRequest['state'] | undefined {
  const at = now.toISOString();
  if (row.status === 'pending_approval') return (row.due_at ?? '') > at ? 'pending' : undefined;
  if (row.denied_by !== null) {
    const isRecent = (row.approval_expires_at ?? '') > at || isStandingDenial(row, now);
    return isRecent && !row.answer_told ? 'denied' : undefined;
  }
  if (!isUnspentApproval(row, at)) return undefined;
  if (row.exact_act_hash === actHash) return 'approved';
  return row.answer_told ? undefined : 'edited';
}

const MAX_CANDIDATES = 20;

/** The requests that were made for a call, or edited into it. Each half of the union has an index. */
export function requestsFor(store: Store, { retry_key, exact_act_hash }: Binding) {
  const requests = actionsIn(store).where('retry_key', '=', retry_key);
  const edited = requests.where('original_act_hash', '=', exact_act_hash).where('exact_act_hash', '!=', exact_act_hash);
  return store.db.selectFrom(requests.where('exact_act_hash', '=', exact_act_hash).unionAll(edited).as('requests'));
}

const latestRequests = perWorkspace(({ store }) =>
  prepared(store, (binding: Binding) =>
    requestsFor(store, binding).selectAll().orderBy('created_at', 'desc').limit(MAX_CANDIDATES),
  ),
);

export async function earlierRequests(workspace: Workspace, binding: Binding): Promise<EarlierRequest[]> {
  const rows = await latestRequests(workspace)(binding);
  return rows.flatMap((row, laterRequests) => {
    const state = stateOf(row, binding.exact_act_hash, workspace.now());
    const isOverruled = state === 'denied' && rows.slice(0, laterRequests).some((later) => later.approved_by);
    return state && !isOverruled ? [{ state, row }] : [];
  });
}

/**
 * The earlier request that speaks for a call, and the evaluation under it. An approval counts only if it settles
 * every ask, and a pending request only if it shows them all: otherwise the person has to be asked again.
 */
export function applyEarlier(
  evaluation: Evaluation,
  requests: readonly EarlierRequest[],
): { evaluation: Evaluation; earlier?: EarlierRequest } {
  for (const state of ['approved', 'pending'] as const) {
    for (const earlier of requests.filter((request) => request.state === state)) {
      const relieved = evaluation.given(approvalGrant(earlier.row));
      if (relieved.decision !== 'ask') return { evaluation: state === 'approved' ? relieved : evaluation, earlier };
    }
  }
  return { evaluation, earlier: requests.find(({ state }) => state === 'edited' || state === 'denied') };
}
