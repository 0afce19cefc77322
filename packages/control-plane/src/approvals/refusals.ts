import { asksTeam } from '@checkrein/sdk/acts';
import type { WireFinding } from '@checkrein/sdk/wire';
import type { ActionRow } from '../actions/action-row.ts';
import { ApiError } from '../http/api-error.ts';
import type { Signer } from '../ledger/entry.ts';
import { isTeamSigner } from '../team-link/ownership.ts';
import type { Workspace } from '../workspaces/workspace.ts';

export function refuseSelfApproval(createdBy: string, by: Signer): void {
  if (createdBy !== by.id) return;
  const message = 'The credential that asked cannot approve. Ask with a member key, and approve with an admin key';
  throw new ApiError(403, message, { code: 'SELF_APPROVAL_FORBIDDEN' });
}

/** On a laptop, the user may deny what the team asks about, but never allow it. */
export function refuseForTeam({ guard }: Workspace, by: Signer, findings: WireFinding[]): void {
  if (guard.machine.remote || isTeamSigner(by.id) || !asksTeam(findings)) return;
  const message = "The team's policy asks about this call, so it can only be approved on the team's server";
  throw new ApiError(403, message, { code: 'TEAM_APPROVAL_REQUIRED' });
}

export function tooLate({ status, retry_key, approved_by, denied_by }: ActionRow): ApiError {
  const fields = { current_status: status };
  if (retry_key === null)
    return new ApiError(400, 'The action was never held for approval', { ...fields, code: 'illegal_transition' });
  const first = (approved_by && `approved by ${approved_by}`) || (denied_by && `denied by ${denied_by}`);
  if (first) return new ApiError(409, `The request was already ${first}`, { ...fields, code: 'ALREADY_ANSWERED' });
  if (status === 'cancelled')
    return new ApiError(409, 'The request was cancelled', { ...fields, code: 'ALREADY_ANSWERED' });
  return new ApiError(409, 'The request has expired', { ...fields, code: 'APPROVAL_EXPIRED' });
}
