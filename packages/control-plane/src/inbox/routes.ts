import { editCheckRequestSchema, editCheckSchema, idParams, inboxSchema } from '@checkrein/sdk/wire';
import { currentAction } from '../actions/sweep.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { pairingRecord } from '../pairings/routes.ts';
import { checkEdit } from './check-edit.ts';
import { readInbox } from './inbox.ts';

export const inboxDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/inbox',
      summary: 'List the requests, plans and pairings that wait, oldest first, with what an approver must know',
      admin: true,
      approver: true,
      responses: { 200: inboxSchema },
      async handle({ workspace, principal, site, request }) {
        const inbox = await readInbox(workspace, principal);
        const pairings = inbox.pairings.map((row) => pairingRecord(row, site.publicUrl ?? request.url));
        return reply({ ...inbox, pairings });
      },
    }),
    defineRoute({
      method: 'post',
      path: '/api/approvals/:id/check',
      summary: "Judge an edit of a held action's text, without answering it",
      admin: true,
      approver: true,
      params: idParams,
      body: editCheckRequestSchema,
      responses: { 200: editCheckSchema },
      handle: async ({ workspace, params, body }) =>
        reply(await checkEdit(workspace, await currentAction(workspace, params.id), body.text)),
    }),
  ],
};
