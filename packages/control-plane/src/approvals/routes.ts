import {
  approvalAnsweredSchema,
  approvalAnswerSchema,
  approvalWaitQuerySchema,
  approvalWaitSchema,
  errorBody,
  idParams,
  offerSchema,
} from '@checkrein/sdk/wire';
import { actionRecord } from '../actions/action-row.ts';
import { currentAction } from '../actions/sweep.ts';
import { askBehind, offerFor } from '../controls/grants.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { SECOND_MS } from '../storage/times.ts';
import { answerRequest } from './answer.ts';
import { approvalState, waitForAnswer } from './wait.ts';

export const approvalsDomain: Domain = {
  routes: [
    defineRoute({
      method: 'post',
      path: '/api/approvals/:id',
      aliases: ['/api/actions/:id/approve'],
      summary: 'Allow, edit or deny a held action. The first answer wins.',
      admin: true,
      approver: true,
      params: idParams,
      body: approvalAnswerSchema,
      responses: { 200: approvalAnsweredSchema, 409: errorBody, 422: errorBody },
      handle: async ({ workspace, principal, params, body }) =>
        reply(await answerRequest(workspace, principal, params.id, body)),
    }),
    defineRoute({
      method: 'get',
      path: '/api/approvals/:id/offer',
      summary: 'List the grains at which a held action may always be allowed',
      params: idParams,
      responses: { 200: offerSchema },
      async handle({ workspace, params }) {
        const { action_id } = await currentAction(workspace, params.id);
        return reply(await offerFor(workspace, await askBehind(workspace.store, action_id)));
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/approvals/:id/wait',
      summary: 'Wait for the answer to a held action',
      params: idParams,
      query: approvalWaitQuerySchema,
      responses: { 200: approvalWaitSchema },
      async handle({ workspace, site, request, params, query: { timeout_seconds = 25 } }) {
        const row = await waitForAnswer(workspace, params.id, timeout_seconds * SECOND_MS, [
          request.signal,
          site.closing,
        ]);
        return reply({ state: approvalState(row), action: actionRecord(row) });
      },
    }),
  ],
};
