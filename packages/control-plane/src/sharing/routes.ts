import { bundleSchema, exportQuery, importRequest, importResult } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { exportBundle } from './export.ts';
import { importBundle } from './import.ts';

export const sharingDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/config/export',
      summary: 'Export the configuration without credentials, home paths and metadata',
      admin: true,
      query: exportQuery,
      responses: { 200: z.object({ bundle: bundleSchema }) },
      handle: async ({ workspace, query }) =>
        reply({ bundle: await exportBundle(workspace, query.agents?.split(',')) }),
    }),
    defineRoute({
      method: 'post',
      path: '/api/config/import',
      summary: 'Import an exported configuration, all or nothing',
      admin: true,
      body: importRequest,
      responses: { 200: importResult },
      handle: async ({ workspace, principal, body }) => reply(await importBundle(workspace, principal, body)),
    }),
  ],
};
