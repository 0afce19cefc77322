import { ledgerCursorSchema, ledgerPageSchema, ledgerReportSchema } from '@checkrein/sdk/wire';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { inSnapshot } from '../storage/durable.ts';
import { exportPage } from './export.ts';

export const ledgerDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/ledger/verify',
      summary: "Check that no entry of the workspace's ledger was edited, removed or reordered",
      admin: true,
      responses: { 200: ledgerReportSchema },
      handle: async ({ workspace }) => reply(await workspace.ledger.verify()),
    }),
    defineRoute({
      method: 'get',
      path: '/api/ledger/export',
      summary: 'Read a page of the ledger as it is stored, with its hashes and signatures',
      admin: true,
      query: ledgerCursorSchema,
      responses: { 200: ledgerPageSchema },
      async handle({ workspace: { ledger, store }, query }) {
        await ledger.checkpoint();
        return reply(await inSnapshot(store, (snapshot) => exportPage(snapshot, query)));
      },
    }),
  ],
};
