import { healthSchema } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { answerHealth } from '../overview/health.ts';
import { ROUTES } from './domains.ts';
import { openApiDocument } from './openapi.ts';
import { type Answer, type Route, reply } from './route.ts';
import type { Site } from './site.ts';

interface PublicRoute extends Pick<Route, 'method' | 'path' | 'aliases' | 'summary' | 'responses'> {
  handle(site: Site): Promise<Answer> | Answer;
}

let document: object | undefined;

/** These need no key. */
export const PUBLIC_ROUTES: PublicRoute[] = [
  {
    method: 'get',
    path: '/api/health',
    summary: 'Tell whether the server and its database answer',
    responses: { 200: healthSchema, 503: healthSchema },
    handle: answerHealth,
  },
  {
    method: 'get',
    path: '/api/openapi.json',
    aliases: ['/openapi.json'],
    summary: 'Describe the API in OpenAPI 3.1',
    responses: { 200: z.looseObject({ openapi: z.string() }) },
    handle() {
      document ??= openApiDocument(ROUTES, PUBLIC_ROUTES);
      return reply(document);
    },
  },
];
