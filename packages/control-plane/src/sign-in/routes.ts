import * as z from 'zod';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { sha256 } from '../ledger/chain.ts';
import { SIGN_IN } from './pages.ts';
import { issueTicket } from './tickets.ts';

export const signInDomain: Domain = {
  routes: [
    defineRoute({
      method: 'post',
      path: '/api/sign-in/links',
      summary: 'Make a link that signs a browser in as this key, once, within five minutes',
      admin: true,
      responses: { 201: z.object({ url: z.string(), expires_at: z.string() }) },
      async handle({ workspace, site, request }) {
        const keyHash = sha256(request.headers.get('x-api-key') ?? '');
        const { secret, expires_at } = await issueTicket(workspace, 'link', keyHash);
        return reply(
          { url: new URL(`${SIGN_IN}?link=${secret}`, site.publicUrl ?? request.url).href, expires_at },
          201,
        );
      },
    }),
  ],
};
