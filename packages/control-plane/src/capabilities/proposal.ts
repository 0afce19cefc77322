import { isFields } from '@checkrein/hooks-core';
import { exactHash, excerptOfRequest } from '@checkrein/sdk/acts';
import type { ActionCreate, CapabilityDefinition, Invocation, InvokeRequest } from '@checkrein/sdk/wire';
import { type Fields, valueAt } from './mapping.ts';
import type { Prepared } from './prepare.ts';
import { badInput } from './refusal.ts';

const RISK = { low: 20, medium: 50, high: 75, critical: 95 };
const CONTROL_FIELD =
  /^(?:agent_?(?:id|name)|declared_?goal|session_?id|idempotency_?key|_signature|_signed_at|_nonce)$/i;

/** A lone `payload` is the input. Otherwise the body is, less the fields that are for us and not in the input's schema. */
export async function inputOf(body: Fields, { input_schema: schema }: Invocation): Promise<Fields> {
  const names = Object.keys(body).filter((name) => !CONTROL_FIELD.test(name));
  const isInput = (name: string) => !CONTROL_FIELD.test(name) || valueAt(schema, `properties.${name}`) !== undefined;
  const isWrapped = names.length === 1 && names[0] === 'payload' && (body.payload === null || isFields(body.payload));
  const input = isWrapped
    ? { ...(body.payload as Fields) }
    : Object.fromEntries(Object.entries(body).filter(([name]) => isInput(name)));
  const problem = schema && (await import('./input-schema.ts')).inputCheck(schema)(input);
  if (problem) throw badInput(problem);
  return input;
}

/** The action that an invoke asks for. Its act's hash covers the whole input and the whole definition. */
export function proposalFor(
  definition: CapabilityDefinition,
  request: InvokeRequest & { agent_id: string },
  input: Fields,
  { shown, request: { method } }: Prepared,
): ActionCreate {
  const { agent_id, agent_name, session_id, declared_goal, idempotency_key } = request;
  return {
    agent_id,
    agent_name,
    session_id,
    idempotency_key,
    action_type: 'capability_invoke',
    declared_goal: declared_goal || `Invoke ${definition.name}`,
    risk_score: RISK[definition.risk_level],
    status: definition.requires_approval ? 'pending_approval' : 'running',
    metadata: { capability: definition.slug },
    act: {
      kind: 'http',
      request: {
        ...excerptOfRequest(method, shown.url, shown.body ? Buffer.from(shown.body) : undefined),
        body_hash: exactHash([definition, input]),
      },
    },
  };
}
