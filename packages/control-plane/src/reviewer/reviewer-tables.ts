import type { DenialStore } from '@checkrein/sdk/reviewer';
import type { ReviewerSettings } from '@checkrein/sdk/wire';
import { sha256 } from '../ledger/chain.ts';
import { durably } from '../storage/durable.ts';
import { prepared } from '../storage/prepared.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';

export interface ReviewerTables {
  reviewers: { workspace_id: string; settings: string };
  reviewer_denials: { workspace_id: string; session_hash: string; denials: string; created_at: string };
}

/** Every ask looks for a reviewer. */
const settingsQuery = perWorkspace(({ store, id }) =>
  prepared(store, () => store.db.selectFrom('reviewers').select('settings').where('workspace_id', '=', id)),
);

export async function storedSettings(workspace: Workspace): Promise<ReviewerSettings | undefined> {
  const [row] = await settingsQuery(workspace)({});
  return row && JSON.parse(row.settings);
}

/** New settings also end every suspension. */
export function storeSettings({ store, id }: Workspace, given: ReviewerSettings | undefined): Promise<void> {
  return durably(store, async ({ db }) => {
    await db.deleteFrom('reviewer_denials').where('workspace_id', '=', id).execute();
    if (!given) return void (await db.deleteFrom('reviewers').where('workspace_id', '=', id).execute());
    const settings = JSON.stringify(given);
    await db
      .insertInto('reviewers')
      .values({ workspace_id: id, settings })
      .onConflict((conflict) => conflict.column('workspace_id').doUpdateSet({ settings }))
      .execute();
  });
}

export function denialTable({ store: { db }, id, now }: Workspace): DenialStore {
  return {
    async get(session) {
      const row = await db
        .selectFrom('reviewer_denials')
        .select('denials')
        .where((is) => is.and({ workspace_id: id, session_hash: sha256(session) }))
        .executeTakeFirst();
      return row && JSON.parse(row.denials);
    },
    set(session, denials) {
      const fields = { denials: JSON.stringify(denials), created_at: now().toISOString() };
      return db
        .insertInto('reviewer_denials')
        .values({ workspace_id: id, session_hash: sha256(session), ...fields })
        .onConflict((conflict) => conflict.columns(['workspace_id', 'session_hash']).doUpdateSet(fields))
        .execute();
    },
  };
}
