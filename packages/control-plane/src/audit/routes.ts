import { configAudit, configFix, placeQuery } from '@checkrein/sdk/wire';
import { type Domain, defineRoute, reply } from '../http/route.ts';

const audits = () => import('./run-audit.ts');

export const auditDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/audit',
      summary: 'Score the configuration, by checker',
      admin: true,
      query: placeQuery,
      responses: { 200: configAudit },
      handle: async ({ workspace, query }) => reply(await (await audits()).runAudit(workspace, query)),
    }),
    defineRoute({
      method: 'post',
      path: '/api/audit/fix',
      summary: 'Close gaps in the policy',
      admin: true,
      body: configFix,
      responses: { 200: configAudit },
      handle: async ({ workspace, principal, body }) =>
        reply(await (await audits()).runFixes(workspace, principal, body)),
    }),
  ],
};
