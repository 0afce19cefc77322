import { verify } from 'node:crypto';
import { signedText } from '@checkrein/sdk/acts';
import { ApiError } from '../http/api-error.ts';
import { sha256 } from '../ledger/chain.ts';
import { durably } from '../storage/durable.ts';
import type { Store } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { identityOf } from './pairings.ts';

const FRESH_MS = 5 * 60_000;
/** An undated signature must be remembered for ever, so past this many they are refused. */
const MAX_UNDATED = 100_000;

const refused = (message: string, code = 'INVALID_AGENT_SIGNATURE') => new ApiError(401, message, { code });

/** When a signature with this date stops being accepted. */
function expiryOf(signedAt: unknown, now: Date): string {
  const time = typeof signedAt === 'string' ? Date.parse(signedAt) : Number.NaN;
  if (Math.abs(now.getTime() - time) <= FRESH_MS) return new Date(time + FRESH_MS).toISOString();
  throw refused("_signed_at must be an ISO 8601 time within five minutes of the server's clock");
}

async function checkRoomForUndated({ db, workspace }: Store): Promise<void> {
  const undated = db
    .selectFrom('used_signatures')
    .where('workspace_id', '=', workspace)
    .where('expires_at', 'is', null);
  if (await undated.select('expires_at').limit(1).offset(MAX_UNDATED).executeTakeFirst()) {
    throw refused('No more undated signatures can be remembered. Put _signed_at in the signed body.');
  }
}

/**
 * A restore forgets the signatures used since the backup. A mark among the used ones stands for them: one for the dated
 * signatures that expire no later than it does, and one for the undated signatures of each key.
 */
const DATED_MARK = 'restore';
const undatedMark = (publicKey: string) => `restore ${sha256(publicKey)}`;

export async function refuseEarlierSignatures(db: Store['db'], now: Date): Promise<void> {
  const dated = { hash: DATED_MARK, expires_at: new Date(now.getTime() + FRESH_MS).toISOString() };
  for (const { workspace_id, public_key } of await db.selectFrom('identities').selectAll().execute()) {
    for (const mark of [dated, { hash: undatedMark(public_key), expires_at: null }])
      await db
        .insertInto('used_signatures')
        .values({ workspace_id, ...mark })
        .onConflict((conflict) => conflict.columns(['workspace_id', 'hash']).doUpdateSet(mark))
        .execute();
  }
}

async function refuseIfForgotten({ db, workspace }: Store, publicKey: string, expiresAt: string | null) {
  const marks = db.selectFrom('used_signatures').select('hash').where('workspace_id', '=', workspace);
  const covering = expiresAt
    ? marks.where('hash', '=', DATED_MARK).where('expires_at', '>=', expiresAt)
    : marks.where('hash', '=', undatedMark(publicKey));
  if (!(await covering.executeTakeFirst())) return;
  const message = 'This body may have been sent before the server was restored. Sign it again with a new _signed_at.';
  throw refused(message, 'SIGNATURE_REPLAYED');
}

/**
 * Whether the agent's paired key signed this body. One that is unsigned, or from an agent with no key, is unverified.
 * @throws a 401 if the signature is false, stale or has been used before.
 */
export async function verifySignature({ store, now }: Workspace, agentId: string, rawBody: unknown): Promise<boolean> {
  const body = rawBody as Record<string, unknown>;
  const { _signature: signature, _signed_at: signedAt } = body;
  const identity = signature == null ? undefined : await identityOf(store, agentId);
  if (!identity) return false;
  const text = signedText(body);
  if (
    typeof signature !== 'string' ||
    !verify('sha256', Buffer.from(text), identity.public_key, Buffer.from(signature, 'base64'))
  ) {
    throw refused("_signature was not made over this body with the agent's paired key");
  }
  const expires_at = signedAt == null ? null : expiryOf(signedAt, now());
  await refuseIfForgotten(store, identity.public_key, expires_at);
  if (!expires_at) await checkRoomForUndated(store);
  // The body is what is remembered, since base64 can spell one signature in many ways.
  const first = await durably(store, ({ db, workspace }) =>
    db
      .insertInto('used_signatures')
      .values({ workspace_id: workspace, hash: sha256(`${identity.public_key}${text}`), expires_at })
      .onConflict((conflict) => conflict.doNothing())
      .returning('hash')
      .executeTakeFirst(),
  );
  if (!first) throw refused('This signed body was sent before. Sign it again with a new _nonce.', 'SIGNATURE_REPLAYED');
  return true;
}

export async function forgetStaleSignatures({ store, now }: Workspace): Promise<void> {
  // The margin covers a server whose clock is behind.
  const cutoff = new Date(now().getTime() - FRESH_MS).toISOString();
  const used = store.db.deleteFrom('used_signatures').where('workspace_id', '=', store.workspace);
  await used.where('expires_at', '<', cutoff).execute();
}
