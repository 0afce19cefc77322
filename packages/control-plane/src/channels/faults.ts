import { redact } from '@checkrein/hooks-core';
import { shortened } from '@checkrein/sdk/printable';
import { log } from '../daemon/log.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { updateChannel } from './channel-table.ts';

export const faultOf = (error: unknown): string =>
  shortened(redact(error instanceof Error ? error.message : String(error)), 300);

/** Stores why a channel fails, or that it no longer does, where every server can show it. */
export async function noteFault(
  { store, events }: Workspace,
  id: string,
  side: 'send_fault' | 'listen_fault',
  fault: string | null,
): Promise<void> {
  const { numUpdatedRows } = await updateChannel(store, id, { [side]: fault })
    .where(side, 'is distinct from', fault)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return;
  if (fault) log(`the channel ${id} fails: ${fault}`);
  events.publish('channel.updated', { change: 'channel.state' });
}
