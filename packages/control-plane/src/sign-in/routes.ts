import { type SignInLink, signInLink } from '@checkrein/sdk/wire';
import { ApiError } from '../http/api-error.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { sha256 } from '../ledger/chain.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { SIGN_IN } from './pages.ts';
import { issueTicket } from './tickets.ts';

export async function linkFor(workspace: Workspace, keyHash: string, base: string): Promise<SignInLink> {
  const { secret, expires_at } = await issueTicket(workspace, 'link', keyHash);
  const at = (path: string) => new URL(path, base).href;
  return { url: at(`${SIGN_IN}?link=${secret}`), console_url: at(`/#link=${secret}`), expires_at };
}

export const signInDomain: Domain = {
  routes: [
    defineRoute({
      method: 'post',
      path: '/api/sign-in/links',
      summary: 'Make a link that signs a browser in as this key, once, within five minutes',
      admin: true,
      approver: true,
      responses: { 201: signInLink },
      async handle({ workspace, site, request }) {
        const key = request.headers.get('x-api-key');
        // Or else a browser's session could renew itself for ever.
        if (!key) throw new ApiError(403, 'Only a key makes a link');
        return reply(await linkFor(workspace, sha256(key), site.publicUrl ?? request.url), 201);
      },
    }),
  ],
};
