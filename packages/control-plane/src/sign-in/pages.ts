import { html } from 'hono/html';
import type { Visit } from '../http/visit.ts';
import { admitPerson } from './attempts.ts';
import { csrfField, endSession, readOwnForm, signedIn, startSession, withinSession } from './browser.ts';
import { pageRoute, showPage } from './page.ts';

export const SIGN_IN = '/sign-in';

const FAULTS = {
  key: { status: 401, text: 'That is not an admin key of this server.' },
  link: { status: 401, text: 'That link has expired or was used already. Make a new one, or enter a key.' },
  limited: { status: 429, text: 'Too many attempts have failed. Wait a minute, or use a one-use link.' },
} as const;

/** Sends a browser to sign in, and then back to the page that it asked for. */
export const askToSignIn = ({ context, incoming }: Visit): Response =>
  context.redirect(`${SIGN_IN}?${new URLSearchParams({ next: incoming.url ?? '' })}`, 303);

/** Only a path on this server may follow, so that the page is no open redirect. */
const nextOf = (next: string | null | undefined) => (next && /^\/(?![/\\])[!-~]*$/.test(next) ? next : SIGN_IN);

function showForm(visit: Visit, next: string, link?: string, fault?: (typeof FAULTS)[keyof typeof FAULTS]) {
  // A link is spent by the button, since chat programs fetch every link for a preview.
  const proof = link
    ? html`<input type="hidden" name="link" value="${link}"><p>This link works once.</p>`
    : html`<label for="key">Admin key</label>
      <input id="key" name="key" type="password" autocomplete="current-password" required autofocus>`;
  const body = html`${fault && html`<p role="alert">${fault.text}</p>`}
    <form method="post" action="${SIGN_IN}">
      ${csrfField(visit)}<input type="hidden" name="next" value="${next}">${proof}
      <button class="main">Sign in</button>
    </form>`;
  return showPage(visit, { title: 'Sign in', body, status: fault?.status });
}

async function showSignIn(visit: Visit): Promise<Response> {
  const { link, next } = visit.context.req.query();
  const person = link ? undefined : await signedIn(visit);
  if (!person) return showForm(visit, nextOf(next), link);
  if (nextOf(next) !== SIGN_IN) return visit.context.redirect(withinSession(visit, nextOf(next)), 303);
  const body = html`<p>You are <bdi>${person.name}</bdi>, in the workspace ${person.workspace}.</p>
    <form method="post" action="${withinSession(visit, '/sign-out')}">${csrfField(visit)}<button>Sign out</button></form>`;
  return showPage(visit, { title: 'Signed in', body });
}

async function signIn(visit: Visit): Promise<Response> {
  const form = await readOwnForm(visit);
  const [link, next] = [form.get('link'), nextOf(form.get('next'))];
  const admitted = await admitPerson(visit, { link, key: form.get('key') }, 'admin');
  if (typeof admitted === 'string')
    return showForm(visit, next, undefined, FAULTS[admitted === 'wrong' ? (link ? 'link' : 'key') : admitted]);
  return visit.context.redirect(await startSession(visit, admitted.workspace, admitted.keyHash, next), 303);
}

async function signOut(visit: Visit): Promise<Response> {
  await readOwnForm(visit);
  await endSession(visit);
  return visit.context.redirect(SIGN_IN, 303);
}

export const SIGN_IN_PAGES = [
  pageRoute('GET', SIGN_IN, showSignIn),
  pageRoute('POST', SIGN_IN, signIn),
  pageRoute('POST', '/sign-out', signOut),
];
