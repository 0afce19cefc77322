// A browser has one cookie: a random value before it signs in, its session after. Its forms carry that value's hash.
import { getCookie, setCookie } from 'hono/cookie';
import { html } from 'hono/html';
import { newSecret } from '../access/secret.ts';
import { readForm } from '../http/body.ts';
import type { Visit } from '../http/visit.ts';
import { sha256 } from '../ledger/chain.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { PageError } from './page.ts';
import { issueTicket, type Person, spendTicket, ticketHolder } from './tickets.ts';

const isSecure = ({ origin }: Visit) => origin.startsWith('https:');
/** The prefix keeps a sibling domain from planting the cookie. */
const cookieName = (visit: Visit) => `${isSecure(visit) ? '__Host-' : ''}checkrein_session`;
const csrfToken = (cookie: string) => sha256(`csrf ${cookie}`);

const cookieOf = (visit: Visit): string => getCookie(visit.context, cookieName(visit)) ?? '';

function giveCookie(visit: Visit, value = newSecret('guest')): string {
  // Lax, since an OAuth client sends a signed-in person here from its own site.
  const options = { httpOnly: true, sameSite: 'Lax', secure: isSecure(visit), path: '/' } as const;
  setCookie(visit.context, cookieName(visit), value, options);
  return value;
}

/**
 * Without TLS the server is on a host whose other ports get the cookie too. There half of the session travels in the
 * address, which they never see.
 */
const proofOf = (visit: Visit) => (isSecure(visit) ? '' : (visit.context.req.query('proof') ?? ''));
const sessionOf = (visit: Visit) => `${cookieOf(visit)} ${proofOf(visit)}`;

/** A path on this server at which the browser is still signed in. */
export function withinSession(visit: Visit, path: string, proof = proofOf(visit)): string {
  const url = new URL(visit.origin + path);
  if (proof) url.searchParams.set('proof', proof);
  // A path such as "/.//host" must not come out as another host's address.
  return url.pathname.replace(/^\/+/, '/') + url.search;
}

export const signedIn = (visit: Visit): Promise<Person | undefined> => ticketHolder(visit, 'session', sessionOf(visit));

/** Returns the address to go on to. */
export async function startSession(visit: Visit, workspace: Workspace, keyHash: string, next: string): Promise<string> {
  const proof = isSecure(visit) ? '' : newSecret('proof');
  await issueTicket(workspace, 'session', keyHash, `${giveCookie(visit, newSecret('session'))} ${proof}`);
  return withinSession(visit, next, proof);
}

export async function endSession(visit: Visit): Promise<void> {
  await spendTicket(visit, 'session', sessionOf(visit));
  giveCookie(visit);
}

/** Goes into every form. */
export const csrfField = (visit: Visit) =>
  html`<input type="hidden" name="csrf" value="${csrfToken(cookieOf(visit) || giveCookie(visit))}">`;

/** @throws unless the form came from one of our pages in this browser. */
export async function readOwnForm(visit: Visit): Promise<URLSearchParams> {
  const form = await readForm(visit.incoming);
  const cookie = cookieOf(visit);
  // Comparing hashes gives no timing clue to the token.
  if (cookie && sha256(form.get('csrf') ?? '') === sha256(csrfToken(cookie))) return form;
  throw new PageError(403, 'This form is out of date, or cookies are blocked. Go back, reload the page and try again.');
}
