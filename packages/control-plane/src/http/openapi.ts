import { errorBody } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { version } from '../../package.json';
import type { Route } from './route.ts';

type Described = Omit<Route, 'handle'>;

const REFUSAL = {
  description: 'A refusal',
  content: { 'application/json': { schema: { $ref: '#/components/schemas/Error' } } },
};

function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return described;
}

function parametersOf(where: 'path' | 'query', fields: z.ZodType | undefined) {
  const { properties = {}, required = [] } = fields ? jsonSchemaOf(fields, 'input') : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: where,
    required: required.includes(name),
    schema,
  }));
}

function contentOf(fields: z.ZodType, io: 'input' | 'output') {
  const schema = jsonSchemaOf(fields, io);
  return { [schema.contentMediaType ?? 'application/json']: { schema } };
}

function operationOf({ method, summary, admin, params, query, body, responses }: Described, path: string) {
  const answers = Object.entries(responses).map(([status, schema]) => [
    status,
    { description: Number(status) < 400 ? 'The result' : REFUSAL.description, content: contentOf(schema, 'output') },
  ]);
  return {
    operationId: `${method}${path.replace(/\W+/g, '_')}`,
    summary,
    description: admin && 'Needs an admin key.',
    parameters: [...parametersOf('path', params), ...parametersOf('query', query)],
    requestBody: body && { required: true, content: contentOf(body, 'input') },
    responses: { ...Object.fromEntries(answers), default: REFUSAL },
  };
}

/** OpenAPI 3.1 takes JSON Schema as it is, so the schemas that validate also document. */
export function openApiDocument(routes: Described[], publicRoutes: Described[]) {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const route of [...publicRoutes, ...routes]) {
    for (const path of [route.path, ...(route.aliases ?? [])]) {
      const template = path.replace(/:(\w+)/g, '{$1}');
      const security = publicRoutes.includes(route) ? [] : undefined;
      paths[template] = { ...paths[template], [route.method]: { ...operationOf(route, path), security } };
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Checkrein', version },
    security: [{ key: [] }],
    paths,
    components: {
      securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'x-api-key' } },
      schemas: { Error: jsonSchemaOf(errorBody, 'output') },
    },
  };
}
