import { exposesKey, reviewerSettings, reviewerState, reviewerTest } from '@checkrein/sdk/wire';
import { invalid } from '../http/api-error.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { refusalOf } from '../outbound/outbound.ts';
import { keepNewest } from '../storage/keep-newest.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { reviewerOf } from './referrals.ts';
import { storeSettings } from './reviewer-tables.ts';

const MAX_SESSIONS = 10_000;

const stateOf = async (workspace: Workspace) =>
  reply((await reviewerOf(workspace))?.state ?? { reviewer: null, breaker: null });

export const reviewerDomain: Domain = {
  upkeep: ({ store }) => keepNewest(store, 'reviewer_denials', MAX_SESSIONS),
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/reviewer',
      summary: 'Show the reviewer and its breaker',
      admin: true,
      responses: { 200: reviewerState },
      handle: ({ workspace }) => stateOf(workspace),
    }),
    defineRoute({
      method: 'post',
      path: '/api/reviewer',
      summary: 'Set the model that settles asks',
      admin: true,
      body: reviewerSettings,
      responses: { 200: reviewerState },
      async handle({ body, principal, workspace }) {
        const { url, secret, protocol, model } = body;
        if (url && secret && exposesKey(url)) throw invalid('url: a key needs an https URL, or one on this machine');
        const refusal = url && (await refusalOf(workspace.guard.machine, url));
        if (refusal) throw invalid(`url: ${refusal}`);
        await storeSettings(workspace, body);
        await recordChange(workspace, principal, 'reviewer.set', { protocol, url, model });
        return stateOf(workspace);
      },
    }),
    defineRoute({
      method: 'post',
      path: '/api/reviewer/test',
      summary: 'Send the reviewer a made-up call',
      admin: true,
      responses: { 200: reviewerTest },
      async handle({ workspace }) {
        const reviewer = await reviewerOf(workspace);
        return reply((await reviewer?.test()) ?? { ok: false, detail: 'no reviewer is set.', elapsed_ms: 0 });
      },
    }),
    defineRoute({
      method: 'delete',
      path: '/api/reviewer',
      summary: 'Turn the reviewer off',
      admin: true,
      responses: { 200: reviewerState },
      async handle({ principal, workspace }) {
        await storeSettings(workspace, undefined);
        await recordChange(workspace, principal, 'reviewer.off', {});
        return stateOf(workspace);
      },
    }),
  ],
};
