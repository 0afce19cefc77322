import { createHash } from 'node:crypto';
import type { Principal } from '../access/principal.ts';
import { ApiError } from '../http/api-error.ts';
import { readForm } from '../http/body.ts';
import type { Visit } from '../http/visit.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { personWith } from '../sign-in/tickets.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { findClient } from './clients.ts';
import { ACCESS_SECONDS, deleteGrant, findToken, type GrantRow, rotate, type TokenRow } from './grants.ts';
import { checkResource, oauthError, READ, resourceOf, type Scope, scopeIn } from './terms.ts';

const VERIFIER = /^[\w.~-]{43,128}$/;

/** A connector is never an admin, and is not the person who let it in, who can therefore approve its requests. */
export const principalOf = (grant: GrantRow, scope: Scope): Principal => ({
  id: `oauth:client:${grant.client_id}:user:${grant.granted_by}`,
  name: grant.client_name,
  role: scope === READ ? 'readonly' : 'member',
  workspace: grant.workspace_id,
});

/** Finds a token of one kind that is meant for this server, and whose person still holds an admin key. */
export async function validToken(visit: Visit, kind: TokenRow['kind'], secret: string) {
  const token = await findToken(visit.home, secret);
  const isOurs = token?.kind === kind && token.resource === resourceOf(visit);
  return isOurs && (await personWith(visit, token.key_hash)) ? token : undefined;
}

export async function revokeGrant(workspace: Workspace, id: string, by: Principal, why: string): Promise<boolean> {
  const grant = await deleteGrant(workspace, id);
  if (grant) await recordChange(workspace, by, 'connector.revoke', { id, client: grant.client_name, why });
  return grant !== undefined;
}

function need(form: URLSearchParams, name: string): string {
  const [value, second] = form.getAll(name);
  if (!value || second !== undefined) throw oauthError('invalid_request', `Send ${name} once, in a form body.`);
  return value;
}

function checkProof(form: URLSearchParams, grant: GrantRow): void {
  const verifier = need(form, 'code_verifier');
  if (!VERIFIER.test(verifier) || createHash('sha256').update(verifier).digest('base64url') !== grant.code_challenge) {
    throw oauthError('invalid_grant', 'The code_verifier does not match the challenge.');
  }
  if ((form.get('redirect_uri') ?? grant.redirect_uri) !== grant.redirect_uri) {
    throw oauthError('invalid_grant', 'The code was issued for another redirect_uri.');
  }
}

async function presentedToken(visit: Visit, form: URLSearchParams) {
  const type = need(form, 'grant_type');
  const isCode = type === 'authorization_code';
  if (!isCode && type !== 'refresh_token') throw oauthError('unsupported_grant_type', 'Use a code or a refresh token.');
  const secret = need(form, isCode ? 'code' : 'refresh_token');
  // On invalid_client, a client that was dropped registers again.
  const client = await findClient(visit, need(form, 'client_id'));
  if (!client) throw new ApiError(401, 'invalid_client', { error_description: 'The client is not registered.' });
  checkResource(visit, form);
  const token = await validToken(visit, isCode ? 'code' : 'refresh', secret);
  if (token?.client_id !== client.id) throw oauthError('invalid_grant', 'It is unknown, expired or revoked.');
  if (isCode) checkProof(form, token);
  return token;
}

export async function issueTokens(visit: Visit): Promise<Response> {
  const form = await readForm(visit.incoming);
  const token = await presentedToken(visit, form);
  // The person may have allowed less than the client asks for.
  const scope = token.scope === READ ? READ : scopeIn(form.get('scope'), token.scope);
  const workspace = await visit.site.workspaces.open(token.workspace_id);
  const pair = await rotate(workspace, token, scope);
  if (pair) return visit.context.json({ ...pair, token_type: 'Bearer', expires_in: ACCESS_SECONDS, scope });
  // Two parties hold it, and there is no telling which is the client.
  await revokeGrant(workspace, token.id, principalOf(token, scope), `a ${token.kind} token was used twice`);
  throw oauthError('invalid_grant', 'It was used before, so the connection is revoked. Connect again.');
}

/** Holding a token is enough to end its connection. An unknown one gets the same answer (RFC 7009). */
export async function revokeToken({ incoming, home, site, context }: Visit): Promise<Response> {
  const token = await findToken(home, need(await readForm(incoming), 'token'));
  if (token) {
    const workspace = await site.workspaces.open(token.workspace_id);
    await revokeGrant(workspace, token.id, principalOf(token, token.scope), 'the client asked');
  }
  return context.json({});
}
