import * as z from 'zod';
import { isLoopback } from '../access/gate.ts';
import { RateLimit } from '../access/rate-limit.ts';
import { ApiError } from '../http/api-error.ts';
import { readJson } from '../http/body.ts';
import type { Visit } from '../http/visit.ts';
import { newId } from '../storage/ids.ts';
import { perWorkspace } from '../workspaces/workspace.ts';
import { oauthError } from './terms.ts';

export interface ClientRow {
  workspace_id: string;
  id: string;
  name: string;
  /** JSON. */
  redirect_uris: string;
  created_at: string;
}

/** Anyone may register, so clients that nobody has let in are dropped, oldest first. */
const MAX_UNUSED_CLIENTS = 1000;
const MAX_NAME = 100;
const rateOf = perWorkspace(({ counts }) => new RateLimit(60, counts('registrations')));

const isLocal = ({ protocol, hostname }: URL) => protocol === 'http:' && isLoopback(hostname.replace(/^\[|\]$/g, ''));

function isSafeRedirect(uri: string): boolean {
  if (!/^[!-~]+$/.test(uri) || uri.includes('#') || !URL.canParse(uri)) return false;
  const url = new URL(uri);
  return !url.username && !url.password && (url.protocol === 'https:' || isLocal(url));
}

const registration = z.object({
  redirect_uris: z
    .array(z.string().max(2048).refine(isSafeRedirect, 'must be https or loopback http, with no fragment or user name'))
    .min(1)
    .max(10),
  client_name: z.string().nullish(),
});

/** Control and format characters could reorder or hide text on the consent page. */
const plainName = (name: string) => [...name.replace(/\p{C}/gu, '').trim()].slice(0, MAX_NAME).join('');

export async function registerClient({ context, incoming, home }: Visit): Promise<Response> {
  const { data, error } = registration.safeParse(await readJson(incoming));
  if (!data) {
    const { path = [], message } = error.issues[0] ?? {};
    const code = path[0] === 'redirect_uris' ? 'invalid_redirect_uri' : 'invalid_client_metadata';
    throw oauthError(code, `${path.join('.') || 'body'}: ${message}`);
  }
  if (!rateOf(home).take('')) throw new ApiError(429, 'too_many_requests', {}, { 'Retry-After': '60' });
  const { db, workspace } = home.store;
  const client = { id: newId('ocl', 32), name: plainName(data.client_name ?? '') || 'Unnamed client' };
  const stored = { redirect_uris: JSON.stringify(data.redirect_uris), created_at: home.now().toISOString() };
  await db
    .insertInto('oauth_clients')
    .values({ workspace_id: workspace, ...client, ...stored })
    .execute();
  const unused = db
    .selectFrom('oauth_clients')
    .select('id')
    .where('id', 'not in', db.selectFrom('oauth_grants').select('client_id'));
  const surplus = unused.orderBy('created_at', 'desc').limit(MAX_UNUSED_CLIENTS).offset(MAX_UNUSED_CLIENTS);
  await db.deleteFrom('oauth_clients').where('id', 'in', surplus).execute();
  const registered = {
    client_id: client.id,
    client_id_issued_at: Math.floor(home.now().getTime() / 1000),
    client_name: client.name,
    redirect_uris: data.redirect_uris,
    grant_types: ['authorization_code', 'refresh_token'],
    response_types: ['code'],
    token_endpoint_auth_method: 'none',
  };
  return context.json(registered, 201);
}

export async function findClient({ home }: Visit, id: string | null): Promise<ClientRow | undefined> {
  if (!id || !/^\w+$/.test(id)) return undefined;
  return home.store.db.selectFrom('oauth_clients').selectAll().where('id', '=', id).executeTakeFirst();
}

/** The match is exact, except that a program on the person's own machine takes whichever port is free (RFC 8252). */
export function mayRedirectTo(client: ClientRow, uri: string): boolean {
  const portless = (text: string) =>
    isLocal(new URL(text)) ? text.replace(/^(http:\/\/[^/?]*?):\d+(?=[/?]|$)/, '$1') : text;
  const registered: string[] = JSON.parse(client.redirect_uris);
  return isSafeRedirect(uri) && registered.map(portless).includes(portless(uri));
}

/** Claude's connector keeps the agent id that DashClaw gives it. Any other client goes by its own name. */
export function agentIdOf({ name }: ClientRow, redirect: URL): string {
  if (/^claude\.(ai|com)$/.test(redirect.hostname)) return 'claude-desktop';
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'connector'
  )
    .slice(0, 128)
    .replace(/\p{Cs}$/u, '');
}
