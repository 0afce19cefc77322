import type { Kysely } from 'kysely';
import { required, workspaceSchema } from './workspace-schema.ts';

export async function channels(db: Kysely<unknown>): Promise<void> {
  const { table, index } = workspaceSchema(db);
  const keyed = (name: string, key: string[], columns: string[], optional: string[] = []) =>
    [...key, ...columns, 'created_at', ...optional]
      .reduce(
        (built, column) => built.addColumn(column, 'text', optional.includes(column) ? undefined : required),
        table(name),
      )
      .addPrimaryKeyConstraint(`${name}_key`, ['workspace_id', ...(key as never[])]);
  const steps = [
    keyed(
      'channels',
      ['id'],
      ['kind', 'settings', 'connection'],
      ['api_url', 'host', 'bot', 'invite', 'invite_expires_at', 'send_fault', 'listen_fault'],
    ),
    keyed(
      'channel_messages',
      ['channel_id', 'subject'],
      ['code', 'kind', 'state', 'chat', 'card'],
      ['about', 'message_id', 'shown_at', 'closed_at', 'closed_by'],
    ),
    keyed('channel_events', ['channel_id', 'event_id'], []),
    index('channel_messages_by_state', 'channel_messages').columns(['channel_id', 'state']),
  ];
  for (const step of steps) await step.execute();
}
