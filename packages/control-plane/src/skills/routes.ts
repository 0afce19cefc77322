import {
  placeQuery,
  skill,
  skillAudit,
  skillAuditRequest,
  skillList,
  skillScan,
  skillTrust,
} from '@checkrein/sdk/wire';
import { type Domain, defineRoute, reply } from '../http/route.ts';

// The scanner is large, and most daemons never need it.
const actions = () => import('./actions.ts');

export const skillsDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/skills',
      summary: "List this machine's skills, with their findings",
      admin: true,
      query: placeQuery,
      responses: { 200: skillList },
      handle: async ({ workspace, query }) => reply({ skills: await (await actions()).listSkills(workspace, query) }),
    }),
    defineRoute({
      method: 'post',
      path: '/api/skills/scan',
      summary: 'Scan a skill as its first use would',
      admin: true,
      body: skillScan,
      responses: { 200: skill },
      handle: async ({ workspace, principal, body }) =>
        reply(await (await actions()).rescanSkill(workspace, principal, body.folder)),
    }),
    defineRoute({
      method: 'post',
      path: '/api/skills/trust',
      summary: "Set a skill's trust level",
      admin: true,
      body: skillTrust,
      responses: { 200: skill },
      handle: async ({ workspace, principal, body }) =>
        reply(await (await actions()).trustSkill(workspace, principal, body)),
    }),
    defineRoute({
      method: 'post',
      path: '/api/skills/audit',
      summary: "Ask the reviewer's model about a skill's text",
      admin: true,
      body: skillAuditRequest,
      responses: { 200: skillAudit },
      handle: async ({ workspace, body }) => reply(await (await actions()).auditSkill(workspace, body)),
    }),
  ],
};
