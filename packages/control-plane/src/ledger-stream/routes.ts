import { ledgerStreamRequest, ledgerStreamState } from '@checkrein/sdk/wire';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { endStream, setStream } from './settings.ts';
import { streamStatus } from './status.ts';

const STREAM = { path: '/api/ledger/stream', admin: true, responses: { 200: ledgerStreamState } } as const;

export const ledgerStreamDomain: Domain = {
  routes: [
    defineRoute({
      ...STREAM,
      method: 'get',
      summary: "Show where the ledger is streamed, and the stream's lag",
      handle: async ({ workspace }) => reply({ stream: await streamStatus(workspace) }),
    }),
    defineRoute({
      ...STREAM,
      method: 'post',
      summary: 'Stream the ledger to a webhook as JSON Lines',
      body: ledgerStreamRequest,
      async handle({ workspace, principal, body }) {
        const signing_secret = await setStream(workspace, principal, body);
        return reply({ stream: await streamStatus(workspace), signing_secret });
      },
    }),
    defineRoute({
      ...STREAM,
      method: 'delete',
      summary: 'Stop streaming the ledger',
      async handle({ workspace, principal }) {
        await endStream(workspace, principal);
        return reply({ stream: null });
      },
    }),
  ],
};
