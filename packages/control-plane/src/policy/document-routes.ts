import {
  policyContext,
  policyDraft,
  policyHistoryQuery,
  policyPreview,
  policyPush,
  policyRollback,
  policyVersion,
  policyVersionQuery,
  storedPolicy,
} from '@checkrein/sdk/wire';
import * as z from 'zod';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { contextOf } from './document-context.ts';
import { previewDraft } from './document-preview.ts';
import { readVersion, saveVersion, versionsIn } from './document-versions.ts';

const PATH = '/api/policy';
const responses = { 200: z.object({ policy: storedPolicy }) };

export const policyFileDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: PATH,
      summary: "Read the workspace's policy file",
      query: policyVersionQuery,
      responses,
      handle: async ({ query, workspace }) => reply({ policy: await readVersion(workspace.store, query.version) }),
    }),
    defineRoute({
      method: 'get',
      path: `${PATH}/history`,
      summary: 'List its versions, newest first',
      query: policyHistoryQuery,
      responses: { 200: z.object({ versions: z.array(policyVersion) }) },
      handle: async ({ query: { limit, offset }, workspace }) =>
        reply({ versions: await versionsIn(workspace.store).limit(limit).offset(offset).execute() }),
    }),
    defineRoute({
      method: 'get',
      path: `${PATH}/context`,
      summary: "Read what holds beside it: the user's own file, and the built-in rules as they are in force",
      admin: true,
      responses: { 200: policyContext },
      handle: async ({ workspace }) => reply(await contextOf(workspace)),
    }),
    defineRoute({
      method: 'post',
      path: `${PATH}/preview`,
      summary: 'Check a draft, and show its diff and what it would have made of recent calls',
      body: policyDraft,
      responses: { 200: policyPreview },
      handle: async ({ body, workspace }) => reply(await previewDraft(workspace, body)),
    }),
    defineRoute({
      method: 'post',
      path: PATH,
      summary: 'Put a text in force as its next version',
      admin: true,
      body: policyPush,
      responses,
      handle: async ({ body, principal, workspace }) =>
        reply({ policy: await saveVersion(workspace, principal, body) }),
    }),
    defineRoute({
      method: 'post',
      path: `${PATH}/rollback`,
      summary: "Put an earlier version's text back in force",
      admin: true,
      body: policyRollback,
      responses,
      async handle({ body: { version, base_version, note = `Back to version ${version}` }, principal, workspace }) {
        const { text } = await readVersion(workspace.store, version);
        return reply({ policy: await saveVersion(workspace, principal, { text, base_version, note }) });
      },
    }),
  ],
};
