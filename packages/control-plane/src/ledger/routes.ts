import {
  chainStatusSchema,
  entryDownloadSchema,
  entryPageSchema,
  entryQuerySchema,
  entrySchema,
  ledgerCursorSchema,
  ledgerPageSchema,
  ledgerReportSchema,
  whyQuerySchema,
  whySchema,
} from '@checkrein/sdk/wire';
import * as z from 'zod';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { inSnapshot } from '../storage/durable.ts';
import { chainChecks } from './browse/chain-status.ts';
import { entryPage } from './browse/entry-page.ts';
import { explainedEntry } from './browse/explained-entry.ts';
import { exportPage } from './export.ts';

export const ledgerDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/ledger/entries',
      summary: 'Search the entries of every kind, newest first',
      admin: true,
      query: entryQuerySchema,
      responses: { 200: entryPageSchema },
      handle: async ({ workspace, query }) => reply(await entryPage(workspace.store, query)),
    }),
    defineRoute({
      method: 'get',
      path: '/api/ledger/download',
      summary: 'Stream all the entries of a search as JSON or CSV',
      admin: true,
      query: entryDownloadSchema,
      responses: { 200: z.array(entrySchema) },
      async handle({ workspace, query: { format, ...filter }, request, site }) {
        const { download } = await import('./browse/download.ts');
        return download(workspace.store, filter, format, () => request.signal.aborted || site.closing.aborted);
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/ledger/why',
      summary: 'Explain an entry: its findings, steps, history, overrides and snapshot',
      admin: true,
      query: whyQuerySchema,
      responses: { 200: whySchema },
      handle: async ({ workspace, query }) => reply(await explainedEntry(workspace, query.id)),
    }),
    defineRoute({
      method: 'get',
      path: '/api/ledger/status',
      summary: 'Read the last check of the ledger, and start another if it is stale',
      admin: true,
      responses: { 200: chainStatusSchema },
      handle: async ({ workspace }) => reply(await chainChecks(workspace).status()),
    }),
    defineRoute({
      method: 'get',
      path: '/api/ledger/verify',
      summary: "Check that no entry of the workspace's ledger was edited, removed or reordered",
      admin: true,
      responses: { 200: ledgerReportSchema },
      handle: async ({ workspace }) => reply(await chainChecks(workspace).verify()),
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
