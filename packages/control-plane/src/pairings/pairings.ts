import { createHash, createPublicKey, type KeyObject } from 'node:crypto';
import type { IdentityRecord, PairingRecord } from '@checkrein/sdk/wire';
import type { Principal } from '../access/principal.ts';
import { ApiError, invalid, notFound } from '../http/api-error.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { durably } from '../storage/durable.ts';
import { newId } from '../storage/ids.ts';
import type { Stored } from '../storage/rows.ts';
import type { Store } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';

export type PairingRow = Stored<Omit<PairingRecord, 'pairing_url'>> & { public_key: string; created_by: string };

export interface PairingTables {
  pairings: PairingRow;
  identities: Stored<IdentityRecord> & { public_key: string };
  /** A signature with no date never expires. */
  used_signatures: { workspace_id: string; hash: string; expires_at: string | null };
}

const PENDING_MS = 15 * 60_000;
const MIN_KEY_BITS = 2048;
const MAX_IDENTITIES = 10_000;

function rsaKeyFrom(pem: string): KeyObject {
  if (pem.includes('PRIVATE KEY')) throw invalid('public_key: is a private key. Send only the public one.');
  let key: KeyObject;
  try {
    key = createPublicKey(pem);
  } catch {
    throw invalid('public_key: is not a public key in PEM form');
  }
  if (key.asymmetricKeyType === 'rsa' && (key.asymmetricKeyDetails?.modulusLength ?? 0) >= MIN_KEY_BITS) return key;
  throw invalid(`public_key: must be an RSA key of at least ${MIN_KEY_BITS} bits`);
}

export function createPairing(
  { store, now }: Workspace,
  given: Pick<PairingRow, 'agent_id' | 'algorithm' | 'public_key' | 'created_by'> & { agent_name?: string },
): Promise<PairingRow> {
  const key = rsaKeyFrom(given.public_key);
  const at = now();
  return store.db
    .insertInto('pairings')
    .values({
      ...given,
      workspace_id: store.workspace,
      id: newId('pair'),
      public_key: String(key.export({ type: 'spki', format: 'pem' })),
      fingerprint: createHash('sha256')
        .update(key.export({ type: 'spki', format: 'der' }))
        .digest('hex'),
      status: 'pending',
      created_at: at.toISOString(),
      updated_at: at.toISOString(),
      expires_at: new Date(at.getTime() + PENDING_MS).toISOString(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

const pendingIn = ({ db, workspace }: Store) =>
  db.updateTable('pairings').where('workspace_id', '=', workspace).where('status', '=', 'pending');

const notPending = () => new ApiError(409, 'The pairing is not pending', { code: 'PAIRING_NOT_PENDING' });

/** Marks the pairings that are past their time, and returns a query on them all. */
async function current({ store, now }: Workspace) {
  const at = now().toISOString();
  await pendingIn(store).where('expires_at', '<=', at).set({ status: 'expired', updated_at: at }).execute();
  return { pairings: store.db.selectFrom('pairings').selectAll().where('workspace_id', '=', store.workspace) };
}

export async function findPairing(workspace: Workspace, id: string): Promise<PairingRow> {
  const row = await (await current(workspace)).pairings.where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('Pairing');
  return row;
}

export async function listPairings(
  workspace: Workspace,
  { status, limit, offset }: { status: PairingRow['status']; limit: number; offset: number },
): Promise<PairingRow[]> {
  const { pairings } = await current(workspace);
  return pairings.where('status', '=', status).orderBy('created_at', 'desc').limit(limit).offset(offset).execute();
}

export async function rejectPairing(workspace: Workspace, id: string, by: Principal): Promise<PairingRow> {
  const { agent_id } = await findPairing(workspace, id);
  const ending = pendingIn(workspace.store)
    .where('id', '=', id)
    .set({ status: 'expired', updated_at: workspace.now().toISOString() });
  const rejected = await ending.returningAll().executeTakeFirst();
  if (!rejected) throw notPending();
  await recordChange(workspace, by, 'pairing.reject', { id, agent_id });
  return rejected;
}

const identitiesIn = ({ db, workspace }: Store) => db.selectFrom('identities').where('workspace_id', '=', workspace);

/** The key and permission level with which an agent is paired. */
export const identityOf = (store: Store, agentId: string) =>
  identitiesIn(store).selectAll().where('agent_id', '=', agentId).executeTakeFirst();

/** Makes the pairing's key the agent's, in place of any earlier one. */
export async function approvePairing(
  workspace: Workspace,
  id: string,
  approver: Principal,
  permission_level: IdentityRecord['permission_level'],
): Promise<IdentityRecord> {
  const { status, created_by, workspace_id, agent_id, algorithm, public_key } = await findPairing(workspace, id);
  if (status === 'expired') throw new ApiError(410, 'The pairing has expired');
  if (created_by === approver.id) {
    throw new ApiError(403, 'The key that asked for a pairing cannot approve it', { code: 'SELF_APPROVAL_FORBIDDEN' });
  }
  const at = workspace.now().toISOString();
  return durably(workspace.store, async (store) => {
    const approval = pendingIn(store).where('id', '=', id).set({ status: 'approved', updated_at: at });
    if (!(await approval.returning('id').executeTakeFirst())) throw notPending();
    const others = identitiesIn(store).select('agent_id').where('agent_id', '!=', agent_id);
    if (
      await others
        .limit(1)
        .offset(MAX_IDENTITIES - 1)
        .executeTakeFirst()
    ) {
      throw new ApiError(409, `A workspace holds at most ${MAX_IDENTITIES} paired agents`);
    }
    const key = { algorithm, public_key, permission_level, approved_by: approver.id, updated_at: at };
    return store.db
      .insertInto('identities')
      .values({ ...key, workspace_id, agent_id, created_at: at })
      .onConflict((conflict) => conflict.columns(['workspace_id', 'agent_id']).doUpdateSet(key))
      .returning(['agent_id', 'algorithm', 'permission_level', 'approved_by', 'created_at', 'updated_at'])
      .executeTakeFirstOrThrow();
  });
}
