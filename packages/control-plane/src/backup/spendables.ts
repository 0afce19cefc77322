// What can be used only once may have been used since the backup, and the backup cannot tell. So all of it ends.
import { refuseEarlierSignatures } from '../pairings/signatures.ts';
import type { Store } from '../storage/schema.ts';

/** Sessions go too, since signing out deletes them. */
const DROPPED = ['sign_in_tickets', 'oauth_tokens', 'oauth_grants', 'device_invites'] as const;

export async function endSpendables(db: Store['db'], now: Date): Promise<void> {
  const at = now.toISOString();
  for (const table of DROPPED) await db.deleteFrom(table).execute();
  await db.updateTable('channels').set({ invite: null, invite_expires_at: null }).execute();
  await db.updateTable('pairings').set({ status: 'expired', updated_at: at }).where('status', '=', 'pending').execute();
  await db
    .updateTable('plan_steps')
    .set({ grant_used_at: at })
    .where((step) => step.and({ grant_status: 'approved', grant_used_at: null }))
    .execute();
  // The sweep closes them on the ledger. The lack of a claim no longer shows that one did not run.
  await db
    .updateTable('actions')
    .set({ due_at: at, grant_expires_at: at, claims_first: 0 })
    .where('status', 'in', ['pending_approval', 'running'])
    .where('execution_attempt_id', 'is', null)
    .execute();
  await refuseEarlierSignatures(db, now);
}
