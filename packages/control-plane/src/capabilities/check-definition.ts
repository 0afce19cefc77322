import { redact } from '@checkrein/hooks-core';
import type { CapabilityDefinition } from '@checkrein/sdk/wire';
import type { Machine } from '@checkrein/sdk/world';
import { invalid } from '../http/api-error.ts';
import { refusalOf } from '../outbound/outbound.ts';

const MAX_LENGTH = 64_000;
const INPUT_IN_HOST = /^(?:https?:\/\/)?[^/?#]*\$\{input\./i;
const SECRET_IN_HOST = /^(?:https?:\/\/)?[^/?#]*\$\{/i;

async function endpointFault(machine: Machine, endpoint: string): Promise<string | undefined> {
  if (INPUT_IN_HOST.test(endpoint)) return 'an input may stand in the path or the query, not in the host';
  if (endpoint.includes('#')) return 'a fragment is never sent';
  const sample = endpoint.replace(/\$\{[^{}]+\}/g, 'x');
  if (redact(sample) !== sample && /[\w-]{20}/.test(sample)) {
    return 'it holds a credential, which every key could read. Put that in the vault and name it in a placeholder';
  }
  return SECRET_IN_HOST.test(endpoint) ? undefined : refusalOf(machine, sample);
}

/** @throws a 400 for a capability that could never be invoked. */
export async function checkDefinition(machine: Machine, definition: CapabilityDefinition): Promise<void> {
  const { invocation_schema: invocation, source_type } = definition;
  if (JSON.stringify(definition).length > MAX_LENGTH)
    throw invalid(`invocation_schema: is over ${MAX_LENGTH} characters`);
  if (!invocation) {
    if (source_type === 'http_api') throw invalid('invocation_schema: an http_api capability needs one');
    return;
  }
  const fault = await endpointFault(machine, invocation.endpoint);
  if (fault) throw invalid(`invocation_schema.endpoint: ${fault}`);
  if (!invocation.input_schema) return;
  const { inputCheck } = await import('./input-schema.ts');
  try {
    inputCheck(invocation.input_schema);
  } catch (error) {
    throw invalid(`invocation_schema.input_schema: ${(error as Error).message}`);
  }
}
