import type { CreatedInvite, InviteRow, inviteRequest } from '@checkrein/sdk/wire';
import type * as z from 'zod';
import { newSecret } from '../access/secret.ts';
import { notFound } from '../http/api-error.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { sha256 } from '../ledger/chain.ts';
import { column } from '../ledger/draft.ts';
import type { Signer } from '../ledger/entry.ts';
import { laptopOwner } from '../people/owners.ts';
import { newId } from '../storage/ids.ts';
import { refuseIfFull } from '../storage/refuse-if-full.ts';
import { after, HOUR_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';

const MAX_INVITES = 5000;
const SHOWN = ['id', 'owner', 'silent_after_hours', 'created_by', 'created_at', 'expires_at'] as const;

export const openInvites = ({ store: { db, workspace }, now }: Workspace) =>
  db
    .selectFrom('device_invites')
    .select(SHOWN)
    .where('workspace_id', '=', workspace)
    .where('expires_at', '>', now().toISOString())
    .orderBy('created_at', 'desc');

const dropping = ({ store: { db, workspace } }: Workspace) =>
  db.deleteFrom('device_invites').where('workspace_id', '=', workspace);

export async function createInvite(
  workspace: Workspace,
  by: Signer,
  { owner, expires_in_hours, silent_after_hours }: z.output<typeof inviteRequest>,
): Promise<CreatedInvite> {
  await refuseIfFull(openInvites(workspace), MAX_INVITES, 'open invites');
  const code = newSecret('invite');
  const now = workspace.now();
  const invite: InviteRow = {
    id: newId('inv', 16),
    owner: await laptopOwner(workspace.store, column(owner)),
    silent_after_hours,
    created_by: by.id,
    created_at: now.toISOString(),
    expires_at: after(now, expires_in_hours * HOUR_MS),
  };
  const row = { ...invite, workspace_id: workspace.id, hash: sha256(code) };
  await workspace.store.db.insertInto('device_invites').values(row).execute();
  await recordChange(workspace, by, 'device.invite', { invite: invite.id, owner: invite.owner });
  return { ...invite, code };
}

export async function withdrawInvite(workspace: Workspace, by: Signer, id: string): Promise<InviteRow> {
  const invite = await dropping(workspace).where('id', '=', id).returning(SHOWN).executeTakeFirst();
  if (!invite) throw notFound('Invite');
  await recordChange(workspace, by, 'device.withdraw', { invite: id, owner: invite.owner });
  return invite;
}

export async function dropExpiredInvites(workspace: Workspace): Promise<void> {
  await dropping(workspace).where('expires_at', '<=', workspace.now().toISOString()).execute();
}
