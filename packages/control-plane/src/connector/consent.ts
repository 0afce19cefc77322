import { html } from 'hono/html';
import { ApiError } from '../http/api-error.ts';
import type { Visit } from '../http/visit.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { csrfField, readOwnForm, signedIn } from '../sign-in/browser.ts';
import { PageError, pageRoute, showPage } from '../sign-in/page.ts';
import { askToSignIn } from '../sign-in/pages.ts';
import { agentIdOf, findClient, mayRedirectTo } from './clients.ts';
import { createGrant } from './grants.ts';
import { checkResource, PATHS, READ, resourceOf, scopeIn, WRITE } from './terms.ts';

/** A fault is shown and never redirected: anyone can register a redirect, so that would be an open one. */
async function authorizationRequest(visit: Visit) {
  const query = new URL(visit.context.req.url).searchParams;
  const refuse = (code: string, text: string) => new PageError(400, `${text} (${code})`);
  const client = await findClient(visit, query.get('client_id'));
  if (!client) throw refuse('invalid_client', 'This client is not registered. Remove the connector and add it again.');
  const redirect_uri = query.get('redirect_uri') ?? '';
  if (!mayRedirectTo(client, redirect_uri))
    throw refuse('invalid_request', 'The client did not register this redirect_uri.');
  if (query.get('response_type') !== 'code') throw refuse('unsupported_response_type', 'response_type must be code.');
  const code_challenge = query.get('code_challenge') ?? '';
  if (query.get('code_challenge_method') !== 'S256' || !/^[\w-]{43}$/.test(code_challenge)) {
    throw refuse('invalid_request', 'The client must send a PKCE challenge with the method S256.');
  }
  try {
    checkResource(visit, query);
    const scope = scopeIn(query.get('scope'), WRITE);
    return { client, redirect_uri, code_challenge, scope, state: query.get('state'), redirect: new URL(redirect_uri) };
  } catch (error) {
    throw error instanceof ApiError ? refuse(error.message, String(error.fields.error_description)) : error;
  }
}

async function showConsent(visit: Visit): Promise<Response> {
  const { client, redirect, scope } = await authorizationRequest(visit);
  const person = await signedIn(visit);
  if (!person) return askToSignIn(visit);
  const writing = html`<label><input type="checkbox" name="write" checked>
    It may also check and record actions, ask for approval and invoke capabilities.</label>`;
  const body = html`<dl>
      <dt>It calls itself</dt><dd><bdi>${client.name}</bdi></dd>
      <dt>Access goes to</dt><dd><strong>${redirect.host}</strong></dd>
      <dt>It acts as the agent</dt><dd><bdi>${agentIdOf(client, redirect)}</bdi></dd>
      <dt>In the workspace</dt><dd>${person.workspace}, allowed by <bdi>${person.name}</bdi></dd>
    </dl>
    <form method="post">
      <p>It may read policies, capabilities, plans and the ledger.</p>
      ${scope === WRITE && writing}${csrfField(visit)}
      <button class="main" name="decision" value="allow">Allow</button>
      <button name="decision" value="deny">Deny</button>
    </form>
    <small>It can never approve a request or change a policy. Anyone can choose any name, so allow it only if you
      started this and know the address.</small>`;
  return showPage(visit, { title: 'Connect this client?', body, leavesTo: redirect.protocol });
}

async function answerConsent(visit: Visit): Promise<Response> {
  const form = await readOwnForm(visit);
  const { client, redirect, state, scope: asked, ...proof } = await authorizationRequest(visit);
  const person = await signedIn(visit);
  if (!person) return askToSignIn(visit);
  if (form.get('decision') === 'allow') {
    const scope = form.has('write') ? asked : READ;
    const workspace = await visit.site.workspaces.open(person.workspace);
    const parties = { client_id: client.id, client_name: client.name, agent_id: agentIdOf(client, redirect) };
    const consent = { granted_by: person.id, key_hash: person.keyHash, scope, resource: resourceOf(visit) };
    redirect.searchParams.set('code', await createGrant(workspace, { ...parties, ...consent, ...proof }));
    await recordChange(workspace, person, 'connector.allow', { ...parties, scope, to: redirect.host });
  } else {
    redirect.searchParams.set('error', 'access_denied');
  }
  if (state !== null) redirect.searchParams.set('state', state);
  redirect.searchParams.set('iss', visit.origin);
  return visit.context.redirect(redirect.href, 303);
}

export const CONSENT_PAGES = [
  pageRoute('GET', PATHS.authorize, showConsent),
  pageRoute('POST', PATHS.authorize, answerConsent),
];
