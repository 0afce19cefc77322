import { ruleList } from '@checkrein/hooks-core/privacy';
import {
  modelToTest,
  privacyLayers,
  restoredText,
  reviewerTest,
  riskRules,
  screenedText,
  testedText,
  textToRestore,
  textToScreen,
  textToTest,
  toolHits,
} from '@checkrein/sdk/wire';
import * as z from 'zod';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { contentDecision, recordScreening } from '../screening/record.ts';
import { restoreText, tendPseudonyms } from './pseudonyms.ts';
import { policyInForce, screenAndRecord, tryOut } from './screening.ts';

const PATH = '/api/privacy';

export const privacyDomain: Domain = {
  upkeep: tendPseudonyms,
  routes: [
    defineRoute({
      method: 'get',
      path: `${PATH}/rules`,
      summary: 'List the risk rules, with what the policy makes of each',
      responses: { 200: riskRules },
      handle: async ({ workspace }) => reply(ruleList(await policyInForce(workspace))),
    }),
    defineRoute({
      method: 'get',
      path: `${PATH}/layers`,
      summary: "Read each layer's privacy settings, to screen text in another process",
      responses: { 200: privacyLayers },
      async handle({ workspace }) {
        const policy = await policyInForce(workspace);
        // A layer that only observes changes no text.
        const layers = policy.flatMap(({ name, trusted, observes, privacy }) =>
          privacy && !observes ? { name, trusted, observes, privacy } : [],
        );
        return reply({ layers });
      },
    }),
    defineRoute({
      method: 'post',
      path: `${PATH}/screen`,
      summary: 'Screen a text, keep its pseudonyms and record its hits',
      body: textToScreen,
      responses: { 200: screenedText },
      handle: async ({ body: { agent_id: agent = 'api', session_id: session, ...passage }, workspace }) =>
        reply(await screenAndRecord(workspace, passage, { agent, session })),
    }),
    defineRoute({
      method: 'post',
      path: `${PATH}/hits`,
      summary: "Record what another process found in a tool's result",
      body: toolHits,
      responses: { 200: z.object({ id: z.string() }) },
      async handle({ body: { agent_id: agent = 'api', session_id: session, tool: source, findings }, workspace }) {
        const screening = {
          what: 'tool-output',
          agent,
          session,
          source,
          findings,
          decision: contentDecision(findings),
        };
        return reply({ id: (await recordScreening(workspace.guard.records, screening)).id });
      },
    }),
    defineRoute({
      method: 'post',
      path: `${PATH}/test`,
      summary: 'Show what the policy, or a draft of it, would make of a text',
      body: textToTest,
      responses: { 200: testedText },
      handle: async ({ body: { draft, ...passage }, workspace }) => reply(await tryOut(workspace, passage, draft)),
    }),
    defineRoute({
      method: 'post',
      path: `${PATH}/restore`,
      summary: 'Put values back in the place of their pseudonyms',
      admin: true,
      body: textToRestore,
      responses: { 200: restoredText },
      async handle({ body, principal, workspace }) {
        const result = await restoreText(workspace, body.text);
        if (result.restored > 0)
          await recordChange(workspace, principal, 'privacy.restore', { count: result.restored });
        return reply(result);
      },
    }),
    defineRoute({
      method: 'post',
      path: `${PATH}/model-test`,
      summary: 'Have a local model scan a made-up sentence',
      admin: true,
      body: modelToTest,
      responses: { 200: reviewerTest },
      handle: async ({ body, workspace }) =>
        reply(await (await import('./local-model.ts')).testModel(workspace, body.model)),
    }),
  ],
};
