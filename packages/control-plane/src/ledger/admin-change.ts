import type { Workspace } from '../workspaces/workspace.ts';
import { draftEntry } from './draft.ts';
import type { Entry, Signer } from './entry.ts';

export function draftChange(by: Signer, change: string, subject: object): Entry {
  const who = { agent: by.id, session: '', cwd: '' };
  const input = JSON.stringify({ by: by.name, ...subject });
  return draftEntry({ kind: 'config-change', ...who, tool: change, input, decision: 'allow', findings: [] });
}

/** Puts an admin's change, such as `policy.create`, on the ledger and the event stream. */
export async function recordChange(
  { ledger, events }: Workspace,
  by: Signer,
  change: string,
  subject: object,
): Promise<void> {
  const entry = draftChange(by, change, subject);
  await ledger.append(entry);
  events.publish(`${change.split('.')[0]}.updated`, { change, entry_id: entry.id });
}
