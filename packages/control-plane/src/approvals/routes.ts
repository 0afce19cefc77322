import {
  approvalAnsweredSchema,
  approvalAnswerSchema,
  approvalWaitQuerySchema,
  approvalWaitSchema,
  errorBody,
  idParams,
} from '@checkrein/sdk/wire';
import { actionRecord } from '../actions/action-row.ts';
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
      params: idParams,
      body: approvalAnswerSchema,
      responses: { 200: approvalAnsweredSchema, 409: errorBody, 422: errorBody },
      handle: async ({ workspace, principal, params, body }) =>
        reply(await answerRequest(workspace, principal, params.id, body)),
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
