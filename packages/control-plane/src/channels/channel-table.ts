import type { ChannelKind, ChannelSettings } from '@checkrein/sdk/wire';
import type { Store } from '../storage/schema.ts';
import { Listeners } from '../workspaces/event-bus.ts';
import type { MessageRow } from './outbox.ts';

export interface ChannelRow {
  workspace_id: string;
  id: string;
  kind: ChannelKind;
  /** JSON. */
  settings: string;
  /** Changes with the credentials, so that every server connects again. */
  connection: string;
  api_url: string | null;
  host: string | null;
  /** A hash that tells one bot from another. */
  bot: string | null;
  /** The hash of the open invite's code. */
  invite: string | null;
  invite_expires_at: string | null;
  send_fault: string | null;
  listen_fault: string | null;
  created_at: string;
}

export interface ChannelTables {
  channels: ChannelRow;
  channel_messages: MessageRow;
  /** What the services have delivered, since they may deliver it again. */
  channel_events: { workspace_id: string; channel_id: string; event_id: string; created_at: string };
}

export type Channel = Omit<ChannelRow, 'settings'> & ChannelSettings;

export const channelOf = ({ settings, ...row }: ChannelRow): Channel => ({ ...row, ...JSON.parse(settings) });

/** Told when this process has added, changed or removed a channel, in whatever workspace. */
export const channelChanges = new Listeners<void>();

export const channelRows = ({ db, workspace }: Store) =>
  db.selectFrom('channels').selectAll().where('workspace_id', '=', workspace);

export const channelsIn = async (store: Store): Promise<Channel[]> =>
  (await channelRows(store).orderBy('created_at').execute()).map(channelOf);

export async function storedChannel(store: Store, id: string): Promise<Channel | undefined> {
  const row = await channelRows(store).where('id', '=', id).executeTakeFirst();
  return row && channelOf(row);
}

export const updateChannel = ({ db, workspace }: Store, id: string, set: Partial<ChannelRow>) =>
  db
    .updateTable('channels')
    .set(set)
    .where((is) => is.and({ workspace_id: workspace, id }));
