import { redactJson } from '@checkrein/hooks-core';
import type { InvokeResult } from '@checkrein/sdk/wire';
import type { ApiError } from '../http/api-error.ts';
import { durably } from '../storage/durable.ts';
import type { Workspace } from '../workspaces/workspace.ts';

export const KEPT_REPLIES = 1000;
const MAX_KEPT_LENGTH = 256 * 1024;

export interface InvokeReply {
  status: ApiError['status'];
  body: InvokeResult;
}

export async function findReply({ store }: Workspace, key_hash: string): Promise<InvokeReply | undefined> {
  const row = await store.db
    .selectFrom('capability_replies')
    .select(['status', 'body'])
    .where((is) => is.and({ workspace_id: store.workspace, key_hash }))
    .executeTakeFirst();
  return (
    row && { status: row.status as InvokeReply['status'], body: { ...JSON.parse(row.body), idempotent_replay: true } }
  );
}

export async function saveReply(
  { store, now }: Workspace,
  key_hash: string,
  { status, body }: InvokeReply,
): Promise<void> {
  const isLarge = JSON.stringify(body).length > MAX_KEPT_LENGTH;
  const kept = isLarge ? { ...body, result: null, message: 'The result was too large to keep.' } : redactJson(body);
  const fields = { status, body: JSON.stringify(kept), created_at: now().toISOString() };
  await durably(store, ({ db, workspace }) =>
    db
      .insertInto('capability_replies')
      .values({ workspace_id: workspace, key_hash, ...fields })
      .onConflict((conflict) => conflict.columns(['workspace_id', 'key_hash']).doUpdateSet(fields))
      .execute(),
  );
}
