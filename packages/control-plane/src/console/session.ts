// A console session has two halves: an HttpOnly cookie, and a proof that the page keeps and sends as a header.
// A browser gives the cookie to every port of the host, so a dev server there can replay it, but it never sees the proof.
// The header also stops cross-site requests, which cannot set one.
import type { IncomingHttpHeaders } from 'node:http';
import { deleteCookie, setCookie } from 'hono/cookie';
import { parse } from 'hono/utils/cookie';
import * as z from 'zod';
import { newSecret } from '../access/secret.ts';
import { ApiError } from '../http/api-error.ts';
import { readJson } from '../http/body.ts';
import type { Site } from '../http/site.ts';
import { validate } from '../http/validate.ts';
import type { OpenRoute, Visit } from '../http/visit.ts';
import { sha256 } from '../ledger/chain.ts';
import { admitPerson } from '../sign-in/attempts.ts';
import { issueTicket, type Person, spendTicket, ticketHolder } from '../sign-in/tickets.ts';

const PATH = '/api/console/session';
const PROOF = 'x-checkrein-proof';

const meansSchema = z.object({ key: z.string().optional(), link: z.string().optional() });

/** Each server on a host has a cookie of its own. The prefix keeps a sibling domain from planting one. */
function cookieFor({ publicUrl, innerUrl }: Site, { host = '' }: IncomingHttpHeaders) {
  const secure = publicUrl?.startsWith('https:') ?? innerUrl !== undefined;
  const name = `${secure ? '__Host-' : ''}checkrein_console_${sha256(publicUrl ?? host).slice(0, 8)}`;
  return { name, options: { httpOnly: true, sameSite: 'Strict', secure, path: '/' } as const };
}

const joined = (cookie = '', proof: unknown = '') => `${cookie} ${proof}`;

function secretIn(site: Site, headers: IncomingHttpHeaders): string {
  const { name } = cookieFor(site, headers);
  return joined(parse(headers.cookie ?? '', name)[name], headers[PROOF]);
}

export async function consoleUser(site: Site, headers: IncomingHttpHeaders): Promise<Person | undefined> {
  if (!headers[PROOF]) return undefined;
  const home = await site.workspaces.open(site.homeWorkspace);
  return ticketHolder({ site, home }, 'console', secretIn(site, headers));
}

async function signIn(visit: Visit): Promise<Response> {
  const { context, site, incoming } = visit;
  const admitted = await admitPerson(visit, validate(meansSchema, await readJson(incoming)));
  if (admitted === 'limited') throw new ApiError(429, 'Too many attempts have failed', { code: 'SIGN_IN_FAILED' });
  if (admitted === 'wrong') throw new ApiError(403, 'That is no admin key or live link', { code: 'SIGN_IN_FAILED' });
  const [cookie, proof] = [newSecret('console'), newSecret('proof')];
  const { expires_at } = await issueTicket(admitted.workspace, 'console', admitted.keyHash, joined(cookie, proof));
  const { name, options } = cookieFor(site, incoming.headers);
  setCookie(context, name, cookie, { ...options, expires: new Date(expires_at) });
  return context.json({ proof, expires_at }, 201);
}

async function signOut(visit: Visit): Promise<Response> {
  const { context, site, incoming } = visit;
  const { name, options } = cookieFor(site, incoming.headers);
  if (await spendTicket(visit, 'console', secretIn(site, incoming.headers))) deleteCookie(context, name, options);
  return context.json({ ok: true });
}

export const CONSOLE_SESSION_ROUTES: OpenRoute[] = [
  { methods: ['POST'], paths: [PATH], handle: signIn },
  { methods: ['DELETE'], paths: [PATH], handle: signOut },
];
