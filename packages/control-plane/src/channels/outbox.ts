import { randomBytes } from 'node:crypto';
import type { Workspace } from '../workspaces/workspace.ts';
import type { Card } from './card.ts';

/** Past this, new alerts and notes are dropped until the service takes some. */
const MAX_QUEUED = 200;

export interface MessageRow {
  workspace_id: string;
  channel_id: string;
  /** A channel gets one message on a subject. */
  subject: string;
  /** Names the message in buttons and replies. */
  code: string;
  kind: 'request' | 'list' | 'alert' | 'note';
  /** A request or a list is `open` from when it is shown until it is answered. */
  state: 'queued' | 'open' | 'closed';
  chat: string;
  /** JSON, screened. It is emptied when the message closes. */
  card: string;
  /** A request's action, or the codes of a list's requests with spaces between them. */
  about: string | null;
  message_id: string | null;
  /** By the service's clock, as the times of replies are. */
  shown_at: string | null;
  closed_at: string | null;
  /** Who answered the request. */
  closed_by: string | null;
  created_at: string;
}

let lastAddedAt = 0;

export const newCode = (): string => randomBytes(4).toString('hex');

type Draft = Pick<MessageRow, 'chat'> & Partial<Pick<MessageRow, 'subject' | 'code' | 'kind' | 'about'>>;

/** One channel's messages. They are stored before they are sent, so a restart or another server goes on with them. */
export class Outbox {
  private readonly key;

  constructor(
    private readonly workspace: Workspace,
    channel: string,
  ) {
    this.key = { workspace_id: workspace.id, channel_id: channel };
  }

  get rows() {
    return this.workspace.store.db
      .selectFrom('channel_messages')
      .selectAll()
      .where((is) => is.and(this.key));
  }

  /** Oldest first. */
  inState(...states: MessageRow['state'][]): Promise<MessageRow[]> {
    return this.rows.where('state', 'in', states).orderBy('created_at').execute();
  }

  async has(subject: string): Promise<boolean> {
    return (await this.rows.where('subject', '=', subject).executeTakeFirst()) !== undefined;
  }

  async add(card: Card, { code = newCode(), subject = code, kind = 'note', ...draft }: Draft): Promise<void> {
    const last = this.rows.where('state', '=', 'queued').limit(1);
    if (kind !== 'request' && (await last.offset(MAX_QUEUED - 1).executeTakeFirst())) return;
    // Messages are sent and counted in the order of this time, so no two share it.
    lastAddedAt = Math.max(lastAddedAt + 1, Date.now());
    const created_at = new Date(lastAddedAt).toISOString();
    await this.workspace.store.db
      .insertInto('channel_messages')
      .values({ ...this.key, ...draft, code, subject, kind, state: 'queued', card: JSON.stringify(card), created_at })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async update({ subject }: MessageRow, set: Partial<MessageRow>): Promise<void> {
    await this.workspace.store.db
      .updateTable('channel_messages')
      .set(set)
      .where((is) => is.and({ ...this.key, subject }))
      .execute();
  }

  close(row: MessageRow, set: Partial<MessageRow> = {}): Promise<void> {
    return this.update(row, { state: 'closed', card: '{}', closed_at: this.workspace.now().toISOString(), ...set });
  }
}
