// What the tests across all routes need: a valid request for each, made from its schema, and data to aim it at.
import { generateKeyPairSync } from 'node:crypto';
import { expect } from 'vitest';
import * as z from 'zod';
import { raiseAlert } from '../src/alerts/alerts.ts';
import { ROUTES } from '../src/http/domains.ts';
import type { Api } from './api.ts';

const PUBLIC_KEY = generateKeyPairSync('rsa', { modulusLength: 2048 }).publicKey.export({
  type: 'spki',
  format: 'pem',
});

/** What a schema cannot say. No capability here has an endpoint, so none is ever called. */
const VALID: Record<string, object> = {
  'POST /api/pairings': { public_key: PUBLIC_KEY },
  'POST /api/policies': { policy_type: 'risk_threshold', rules: { threshold: 100 } },
  'POST /api/policies/simulate': { policy_type: 'risk_threshold', rules: { threshold: 1 } },
  'POST /api/policy': { text: '# Nothing is changed.' },
  'POST /api/policy/rollback': { version: 0 },
  'POST /api/reviewer': { secret: 'ABSENT' }, // Without its key, a reviewer sends nothing.
  'POST /api/channels': { kind: 'desktop' }, // A server has none, so nothing is sent.
  'POST /api/capabilities': { source_type: 'internal_sdk' },
  'PATCH /api/sessions/:id': { status: 'running' },
  'PATCH /api/team-tasks/:id': { status: 'open' },
  'PATCH /api/assumptions/:id': { validated: true },
  'PATCH /api/actions/:id': { model: 'small' },
};

/** Routes whose parameter names a thing of another path. */
const OWNERS = { approvals: 'actions' };

export const ALL_ROUTES = ROUTES.map((route) => ({
  ...route,
  method: route.method.toUpperCase(),
  name: `${route.method.toUpperCase()} ${route.path}`,
  resource: OWNERS[route.path.split('/')[2]] ?? route.path.split('/')[2],
}));

export type AnyRoute = (typeof ALL_ROUTES)[number];

const describe = (schema) => (schema ? z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) : {});
const branchesOf = (schema) => schema.anyOf ?? schema.oneOf ?? [schema];

export const fieldsOf = (schema): string[] =>
  branchesOf(describe(schema)).flatMap((branch) => Object.keys(branch.properties ?? {}));

let serial = 0;

function sampleOf(described, word: string) {
  const schema = branchesOf(described)[0];
  if (schema.enum || 'const' in schema) return schema.enum?.[0] ?? schema.const;
  if (schema.type === 'array') return [sampleOf(schema.items, word)];
  if (schema.type === 'boolean') return true;
  if (schema.type === 'integer' || schema.type === 'number') return Math.max(1, schema.minimum ?? 1);
  if (schema.type !== 'object') return `${word}${String(++serial).padStart(12, '0')}`;
  return Object.fromEntries((schema.required ?? []).map((name) => [name, sampleOf(schema.properties[name], word)]));
}

/** The id of one thing of each resource. */
export type Ids = Record<string, string>;

export const pathOf = (route: AnyRoute, ids: Ids) => route.path.replace(/:\w+/g, ids[route.resource] ?? 'unknown');

/** A body that passes the schema and refers to `ids`. Its texts begin with `word`. */
export function bodyOf(route: AnyRoute, ids: Ids, word: string) {
  if (!route.body) return undefined;
  const body = { ...sampleOf(describe(route.body), word), ...VALID[route.name] };
  if (body.action_id) body.action_id = ids.actions;
  if (body.id && route.method === 'PATCH') body.id = ids[route.resource];
  return body;
}

/** Makes one of everything that a POST can make, and an alert, in the first workspace. */
export async function seed(api: Api, word: string): Promise<Ids> {
  const ids: Ids = {};
  const makers = ALL_ROUTES.filter((route) => route.name === `POST /api/${route.path.split('/')[2]}`);
  const actionsFirst = makers.toSorted((a, b) => Number(b.resource === 'actions') - Number(a.resource === 'actions'));
  for (const route of actionsFirst) {
    const { status, body } = await api.operator.post(route.path, bodyOf(route, ids, word));
    expect(status, `${route.name}: ${JSON.stringify(body)}`).toBeLessThan(300);
    const [made = body] = Object.values(body).filter((value) => value?.created_at);
    ids[route.resource] =
      made.id ?? Object.entries(made).find(([name]) => name === `${singular(route.resource)}_id`)?.[1] ?? made.name;
  }
  const text = { en: word, zh: word };
  ids.alerts = (
    await raiseAlert(api.workspace, { kind: 'failed-sign-ins', subject: word, severity: 'critical', text })
  ).id;
  return ids;
}

const singular = (resource: string) => resource.replace(/ies$/, 'y').replace(/s$/, '');
