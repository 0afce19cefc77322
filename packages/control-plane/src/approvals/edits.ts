import { actHash, wireFindings } from '@checkrein/sdk/acts';
import type { Act } from '@checkrein/sdk/wire';
import { type ActionRow, fromJson } from '../actions/action-row.ts';
import { proposalOf } from '../actions/claim.ts';
import { assess } from '../guard/assess.ts';
import { reasonsOf } from '../guard/guard-response.ts';
import { ApiError, invalid } from '../http/api-error.ts';
import { masked } from '../http/masking.ts';
import type { Signer } from '../ledger/entry.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { exactActHash } from './binding.ts';
import { refuseForTeam } from './refusals.ts';

export const isEditable = ({ act, origin }: ActionRow): boolean =>
  act !== null && origin !== 'invoke' && (origin !== 'hook' || fromJson(act)?.kind === 'shell');

export function faultIn(edit: Act, row: ActionRow): string | undefined {
  const asked: Act | null = fromJson(row.act);
  if (!asked || !isEditable(row)) {
    return 'this call cannot be edited. Deny it with a reason that says what to do instead';
  }
  if (edit.kind !== asked.kind) return `must be of the kind that was asked for, ${asked.kind}`;
  if (edit.kind === 'tool' && edit.name !== asked.name) return 'must be for the tool that was asked for';
  // The agent reads the edited act from the store, which keeps no secret.
  const hasSecret = JSON.stringify(masked({ edit }).fields).includes('[REDACTED:');
  return hasSecret ? 'holds a secret or a redaction marker. Name a variable in its place' : undefined;
}

/** The columns that put an edited act in place of the one asked for, once the guard has seen it. */
export async function edited(workspace: Workspace, by: Signer, row: ActionRow, edit: Act): Promise<Partial<ActionRow>> {
  const fault = faultIn(edit, row);
  if (fault) throw invalid(`act: ${fault}`);
  const act = row.origin === 'hook' ? ({ kind: 'shell', command: String(edit.command) } as const) : edit;
  const { evaluation } = await assess(workspace, proposalOf(row, act), {
    verified: row.verified === 1,
    occasion: 'claim',
  });
  const entry = evaluation.draft();
  const findings = wireFindings(entry.findings);
  refuseForTeam(workspace, by, findings);
  if (entry.decision === 'deny') {
    await workspace.ledger.append({
      ...entry,
      kind: 'answer',
      event: 'refused',
      by,
      about: row.action_id,
      actionType: undefined,
    });
    throw new ApiError(422, `The edited act is blocked: ${reasonsOf(findings).join('; ')}`, {
      code: 'EDIT_BLOCKED',
      findings,
    });
  }
  return {
    act: JSON.stringify(act),
    act_content_hash: actHash(act),
    exact_act_hash: exactActHash(act),
    original_act: row.act,
    original_act_hash: row.exact_act_hash,
    findings: JSON.stringify(findings),
    explanation: JSON.stringify(entry.explain?.() ?? null),
    risk_score: entry.risk,
    seen_rules: JSON.stringify([...new Set([...JSON.parse(row.seen_rules), ...evaluation.askingRules])]),
  };
}
