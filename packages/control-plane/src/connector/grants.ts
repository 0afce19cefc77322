import { newSecret } from '../access/secret.ts';
import { ApiError } from '../http/api-error.ts';
import { sha256 } from '../ledger/chain.ts';
import { durably } from '../storage/durable.ts';
import { newId } from '../storage/ids.ts';
import type { Store } from '../storage/schema.ts';
import { after, DAY_MS, HOUR_MS, MINUTE_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { Scope } from './terms.ts';

const KINDS = {
  code: { prefix: 'oac', lifeMs: 5 * MINUTE_MS },
  access: { prefix: 'oat', lifeMs: HOUR_MS },
  refresh: { prefix: 'ort', lifeMs: 30 * DAY_MS },
};
export const ACCESS_SECONDS = KINDS.access.lifeMs / 1000;

const MAX_GRANTS = 1000;
/** Spent tokens are kept, so that their reuse shows. This is a month of hourly refreshes. */
const MAX_TOKENS_OF_GRANT = 1500;

/** One consent of one person to one client. All of its tokens end with it. */
export interface GrantRow {
  workspace_id: string;
  id: string;
  client_id: string;
  client_name: string;
  agent_id: string;
  granted_by: string;
  /** The admin key with which the person signed in. The grant ends with that key. */
  key_hash: string;
  scope: Scope;
  resource: string;
  redirect_uri: string;
  code_challenge: string;
  created_at: string;
  /** When its last token does. */
  expires_at: string;
}

export interface TokenRow extends Pick<GrantRow, 'workspace_id' | 'scope' | 'created_at' | 'expires_at'> {
  hash: string;
  grant_id: string;
  kind: keyof typeof KINDS;
  used_at: string | null;
}

async function addToken({ db, workspace }: Store, token: Pick<TokenRow, 'grant_id' | 'kind' | 'scope'>, now: Date) {
  const { prefix, lifeMs } = KINDS[token.kind];
  const secret = newSecret(prefix);
  const times = { created_at: now.toISOString(), expires_at: after(now, lifeMs) };
  await db
    .insertInto('oauth_tokens')
    .values({ workspace_id: workspace, hash: sha256(secret), ...token, ...times })
    .execute();
  return secret;
}

export const liveGrants = ({ store, now }: Workspace) =>
  store.db
    .selectFrom('oauth_grants')
    .where('workspace_id', '=', store.workspace)
    .where('expires_at', '>', now().toISOString());

/** Stores a consent and returns its authorization code. */
export async function createGrant(
  workspace: Workspace,
  consent: Omit<GrantRow, 'workspace_id' | 'id' | 'created_at' | 'expires_at'>,
): Promise<string> {
  if ((await liveGrants(workspace).select('id').execute()).length >= MAX_GRANTS) {
    throw new ApiError(409, `A workspace holds at most ${MAX_GRANTS} connections. Revoke one first.`);
  }
  const now = workspace.now();
  const times = { created_at: now.toISOString(), expires_at: after(now, KINDS.code.lifeMs) };
  const grant = { workspace_id: workspace.id, id: newId('ogr'), ...consent, ...times };
  return durably(workspace.store, async (store) => {
    await store.db.insertInto('oauth_grants').values(grant).execute();
    return addToken(store, { grant_id: grant.id, kind: 'code', scope: grant.scope }, now);
  });
}

/** The grant behind a token that has not expired, with that token's own scope. The token may be spent. */
export function findToken({ store, now }: Workspace, secret: string) {
  return store.db
    .selectFrom('oauth_tokens as token')
    .innerJoin('oauth_grants as granted', 'granted.id', 'token.grant_id')
    .selectAll('granted')
    .select(['token.hash', 'token.kind', 'token.scope as token_scope'])
    .where('token.hash', '=', sha256(secret))
    .where('token.expires_at', '>', now().toISOString())
    .executeTakeFirst();
}

/** Spends a code or a refresh token for a new pair. Gives nothing if it was spent before. */
export function rotate(workspace: Workspace, spent: GrantRow & { hash: string }, scope: Scope) {
  const { id: grant_id, hash } = spent;
  const now = workspace.now();
  return durably(workspace.store, async (store) => {
    const { db } = store;
    const unspent = db.updateTable('oauth_tokens').where('hash', '=', hash).where('used_at', 'is', null);
    if (!(await unspent.set({ used_at: now.toISOString() }).returning('hash').executeTakeFirst())) return undefined;
    const expires_at = after(now, KINDS.refresh.lifeMs);
    await db.updateTable('oauth_grants').set({ expires_at }).where('id', '=', grant_id).execute();
    const own = db.selectFrom('oauth_tokens').select('hash').where('grant_id', '=', grant_id);
    const surplus = own.orderBy('created_at', 'desc').limit(MAX_TOKENS_OF_GRANT).offset(MAX_TOKENS_OF_GRANT);
    await db.deleteFrom('oauth_tokens').where('hash', 'in', surplus).execute();
    return {
      access_token: await addToken(store, { grant_id, kind: 'access', scope }, now),
      refresh_token: await addToken(store, { grant_id, kind: 'refresh', scope: spent.scope }, now),
    };
  });
}

export function deleteGrant({ store }: Workspace, id: string): Promise<GrantRow | undefined> {
  return durably(store, async ({ db, workspace: workspace_id }) => {
    await db
      .deleteFrom('oauth_tokens')
      .where((is) => is.and({ workspace_id, grant_id: id }))
      .execute();
    return db
      .deleteFrom('oauth_grants')
      .where((is) => is.and({ workspace_id, id }))
      .returningAll()
      .executeTakeFirst();
  });
}

export async function deleteExpired({ store, now }: Workspace): Promise<void> {
  for (const table of ['oauth_tokens', 'oauth_grants'] as const) {
    const own = store.db.deleteFrom(table).where('workspace_id', '=', store.workspace);
    await own.where('expires_at', '<=', now().toISOString()).execute();
  }
}
