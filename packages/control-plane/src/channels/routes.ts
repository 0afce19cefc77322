import {
  type ChannelKind,
  channelAdded,
  channelChange,
  channelInvite,
  channelList,
  channelRequest,
  channelTest,
  idParams,
} from '@checkrein/sdk/wire';
import * as z from 'zod';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { policyInForce } from '../privacy/screening.ts';
import { channelsIn } from './channel-table.ts';
import { invite } from './invites.ts';
import { KINDS, takesAnswers } from './kinds.ts';
import { addChannel, changeChannel, channelRecord, existingChannel, removeChannel } from './manage.ts';
import { sendTest } from './test-message.ts';

const OFFERED = (Object.keys(KINDS) as ChannelKind[]).map((kind) => ({
  kind,
  credentials: Object.keys(KINDS[kind].credentials).filter((name) => name !== 'signing_secret'),
  takes_answers: takesAnswers(kind),
}));

export const channelsDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/channels',
      summary: 'List the chats, webhooks and desktop that are told of requests, without their credentials',
      admin: true,
      responses: { 200: channelList },
      handle: async ({ workspace }) =>
        reply({
          channels: (await channelsIn(workspace.store)).map(channelRecord),
          kinds: OFFERED.filter(({ kind }) => kind !== 'desktop' || !workspace.guard.machine.remote),
          asks_at_host: (await policyInForce(workspace)).every(({ approvals }) => approvals?.via !== 'inbox'),
        }),
    }),
    defineRoute({
      method: 'post',
      path: '/api/channels',
      summary: 'Add a channel',
      admin: true,
      body: channelRequest,
      responses: { 201: channelAdded },
      handle: async ({ workspace, principal, body }) => reply(await addChannel(workspace, principal, body), 201),
    }),
    defineRoute({
      method: 'patch',
      path: '/api/channels/:id',
      summary: 'Change a channel. What is left out stays as it was.',
      admin: true,
      params: idParams,
      body: channelChange,
      responses: { 200: channelAdded.pick({ channel: true }) },
      handle: async ({ workspace, principal, params, body }) =>
        reply({ channel: await changeChannel(workspace, principal, params.id, body) }),
    }),
    defineRoute({
      method: 'post',
      path: '/api/channels/:id/test',
      summary: 'Send a test message',
      admin: true,
      params: idParams,
      responses: { 200: channelTest },
      handle: async ({ workspace, params, request }) =>
        reply(await sendTest(workspace, await existingChannel(workspace.store, params.id), request.signal)),
    }),
    defineRoute({
      method: 'post',
      path: '/api/channels/:id/invite',
      summary: 'Make a one-use message by which a person lists themselves as a user',
      admin: true,
      params: idParams,
      responses: { 200: channelInvite },
      handle: async ({ workspace, principal, params }) =>
        reply(await invite(workspace, principal, await existingChannel(workspace.store, params.id))),
    }),
    defineRoute({
      method: 'delete',
      path: '/api/channels/:id',
      summary: 'Remove a channel and its credentials',
      admin: true,
      params: idParams,
      responses: { 200: z.object({ deleted: z.literal(true), id: z.string() }) },
      async handle({ workspace, principal, params: { id } }) {
        await removeChannel(workspace, principal, id);
        return reply({ deleted: true, id });
      },
    }),
  ],
};
