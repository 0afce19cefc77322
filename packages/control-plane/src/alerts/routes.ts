import { alertList, alertQuery, alertRecord } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { notFound } from '../http/api-error.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { dismissAlert, listAlerts } from './alerts.ts';

export const alertsDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/alerts',
      summary: 'List alerts',
      admin: true,
      query: alertQuery,
      responses: { 200: alertList },
      handle: async ({ workspace, query }) => reply({ alerts: await listAlerts(workspace.store, query.status) }),
    }),
    defineRoute({
      method: 'post',
      path: '/api/alerts/:id/dismiss',
      summary: 'Dismiss an alert for everyone',
      admin: true,
      params: z.object({ id: z.string() }),
      responses: { 200: alertRecord },
      async handle({ workspace, principal, params }) {
        const alert = await dismissAlert(workspace, principal, params.id);
        if (!alert) throw notFound('Alert');
        return reply(alert);
      },
    }),
  ],
};
