import { setTimeout as sleep } from 'node:timers/promises';
import {
  healthReport,
  projectList,
  rateLimitList,
  type SecurityStatistics,
  securityStatistics,
} from '@checkrein/sdk/wire';
import { statOf } from '@checkrein/sdk/world';
import { log } from '../daemon/log.ts';
import { healthReportOf } from '../health/monitor.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { addressStatistics, forgetOldAddresses } from './addresses.ts';
import { ledgerTallyOf } from './ledger-tally.ts';
import { recentProjects } from './projects.ts';
import { rateLimitsOf } from './rate-limits.ts';

/** After this long, what has been counted so far is the answer. */
const PATIENCE_MS = 500;

async function statisticsOf(workspace: Workspace): Promise<SecurityStatistics> {
  const tally = ledgerTallyOf(workspace);
  const counting = tally.catchUp();
  const complete = await Promise.race([counting.then(() => true), sleep(PATIENCE_MS, false, { ref: false })]);
  if (!complete) counting.then(() => workspace.events.publish('statistics.updated', {}), log);
  return { complete, ...tally.counts, ...(await addressStatistics(workspace)) };
}

export const securityDomain: Domain = {
  upkeep: forgetOldAddresses,
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/security/health',
      summary: 'Run the health checks, and list the samples of seven days',
      admin: true,
      responses: { 200: healthReport },
      handle: async ({ workspace }) => reply(await healthReportOf(workspace)),
    }),
    defineRoute({
      method: 'get',
      path: '/api/security/statistics',
      summary: 'Count the decisions and requests of 24 hours',
      admin: true,
      responses: { 200: securityStatistics },
      handle: async ({ workspace }) => reply(await statisticsOf(workspace)),
    }),
    defineRoute({
      method: 'get',
      path: '/api/security/rate-limits',
      summary: 'Tell how much of each rate limit is used',
      admin: true,
      responses: { 200: rateLimitList },
      handle: async ({ workspace, site }) => reply({ limits: await rateLimitsOf(workspace, site) }),
    }),
    defineRoute({
      method: 'get',
      path: '/api/security/projects',
      summary: 'List the projects that can be scanned',
      admin: true,
      responses: { 200: projectList },
      async handle({ workspace }) {
        const projects = (await recentProjects(workspace)).filter((path) => statOf(path)?.isDirectory());
        return reply({ local: !workspace.guard.machine.remote, projects });
      },
    }),
  ],
};
