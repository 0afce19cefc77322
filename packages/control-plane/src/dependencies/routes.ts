import { dependencyScanRequestSchema, dependencyScanSchema } from '@checkrein/sdk/wire';
import { type Domain, defineRoute, reply } from '../http/route.ts';

export const dependenciesDomain: Domain = {
  routes: [
    defineRoute({
      method: 'post',
      path: '/api/dependencies/scan',
      summary: "Look a project's locked dependencies up in OSV",
      admin: true,
      body: dependencyScanRequestSchema,
      responses: { 200: dependencyScanSchema },
      async handle({ workspace, body }) {
        const { scanForApi } = await import('./api-scan.ts');
        return reply(await scanForApi(body, workspace.guard.machine));
      },
    }),
  ],
};
