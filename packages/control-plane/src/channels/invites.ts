// Nobody knows their own id on a chat service. With an invite, a person shows it by writing to the bot.
import { randomBytes } from 'node:crypto';
import type { ChannelInvite } from '@checkrein/sdk/wire';
import { ApiError } from '../http/api-error.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { sha256 } from '../ledger/chain.ts';
import type { Signer } from '../ledger/entry.ts';
import { after, MINUTE_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type Channel, updateChannel } from './channel-table.ts';
import { takesAnswers } from './kinds.ts';

const INVITE_MS = 15 * MINUTE_MS;

export async function invite(workspace: Workspace, by: Signer, { id, kind }: Channel): Promise<ChannelInvite> {
  if (!takesAnswers(kind)) throw new ApiError(409, `A ${kind} channel takes no answers, so it has no users`);
  const code = randomBytes(8).toString('hex');
  const expires_at = after(workspace.now(), INVITE_MS);
  await updateChannel(workspace.store, id, { invite: sha256(code), invite_expires_at: expires_at }).execute();
  await recordChange(workspace, by, 'channel.invite', { id });
  // In a group, a Telegram bot hears only commands. Slack keeps a command that it does not know to itself.
  return { message: `${kind === 'telegram' ? '/' : ''}link ${code}`, expires_at };
}

/** Whether the code is that of the open invite, which it then closes. */
export async function spendInvite({ store, now }: Workspace, channel: string, code: string): Promise<boolean> {
  const { numUpdatedRows } = await updateChannel(store, channel, { invite: null })
    .where('invite', '=', sha256(code))
    .where('invite_expires_at', '>', now().toISOString())
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}
