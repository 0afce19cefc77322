import type { Principal } from '../access/principal.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { draftEntry } from './draft.ts';

/** Puts an admin's change, such as `policy.create`, on the ledger and the event stream. */
export async function recordChange(
  { ledger, events }: Workspace,
  by: Principal,
  change: string,
  subject: object,
): Promise<void> {
  const who = { agent: by.id, session: '', cwd: '' };
  const input = JSON.stringify({ by: by.name, ...subject });
  const entry = draftEntry({ kind: 'config-change', ...who, tool: change, input, decision: 'allow', findings: [] });
  await ledger.append(entry);
  events.publish(`${change.split('.')[0]}.updated`, { change, entry_id: entry.id });
}
