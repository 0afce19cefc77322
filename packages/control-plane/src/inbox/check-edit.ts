import { wireFindings, withText } from '@checkrein/sdk/acts';
import { type Act, actSchema, type EditCheck } from '@checkrein/sdk/wire';
import { type ActionRow, fromJson } from '../actions/action-row.ts';
import { proposalOf } from '../actions/claim.ts';
import { faultIn } from '../approvals/edits.ts';
import { assess } from '../guard/assess.ts';
import type { Workspace } from '../workspaces/workspace.ts';

/** The edited act, or else what is wrong with it. */
function actFrom(row: ActionRow, text: string): Act | string {
  try {
    const { data, error } = actSchema.safeParse(withText(fromJson(row.act), text));
    return data ? (faultIn(data, row) ?? data) : (error.issues[0]?.message ?? error.message);
  } catch (error) {
    return (error as Error).message;
  }
}

/** Judges an edit while it is typed. Nothing is recorded, and the answer judges it again. */
export async function checkEdit(workspace: Workspace, row: ActionRow, text: string): Promise<EditCheck> {
  const act = actFrom(row, text);
  if (typeof act === 'string') return { act: null, fault: act, findings: [] };
  const terms = { verified: row.verified === 1, occasion: 'preview' } as const;
  const { decision, findings } = (await assess(workspace, proposalOf(row, act), terms)).evaluation.draft();
  return { act: decision === 'deny' ? null : act, fault: null, findings: wireFindings(findings) };
}
