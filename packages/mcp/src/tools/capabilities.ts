import { ApiError, ConnectionError } from '@checkrein/sdk';
import { messageOf } from '@checkrein/sdk/printable';
import type { CapabilityQuery } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { agentId, defineTool, limit, optional, required, row, rows, sessionId, ToolFailure } from './tool.ts';

/** Where the server has not said what became of the call, only a request that it never acted on is safe to repeat. */
function failureOf(error: unknown): ToolFailure {
  const refusal = error instanceof ApiError ? error : undefined;
  const mayHaveRun = refusal ? refusal.status >= 500 : error instanceof ConnectionError && error.mayHaveArrived;
  const state = refusal?.body.execution_state ?? (mayHaveRun ? 'unknown' : 'not_started');
  return new ToolFailure({
    success: false,
    error: messageOf(error),
    execution_state: state,
    retry_safe: state === 'not_started',
    ...(state === 'unknown' && { guidance: 'The call may have run. Check the other system before you repeat it.' }),
    ...refusal?.body,
  });
}

export const invoke = defineTool({
  name: 'dashclaw_invoke',
  title: 'Invoke a capability',
  description:
    'Have the server check, make and record a call to a registered API. On pending_approval, wait with ' +
    'dashclaw_wait_for_approval and then repeat the same call. After an error, repeat it only if retry_safe is true.',
  effect: 'acts',
  waits: true,
  input: z.object({
    capability_id: required('An id or slug from dashclaw_capabilities_list.'),
    declared_goal: required('What the call is for, in one sentence.'),
    agent_id: agentId,
    payload: row.optional().describe("The capability's input."),
    session_id: sessionId,
  }),
  output: {
    success: z.boolean(),
    action_id: z.string(),
    result: z.unknown().describe("The API's reply."),
    execution_state: z.string(),
    retry_safe: z.boolean(),
  },
  run({ capability_id, declared_goal, agent_id, payload = {}, session_id }, { client, conversation, agentFor }) {
    const request = conversation.inSession({ agent_id: agentFor(agent_id), declared_goal, payload, session_id });
    return client.capabilities.invoke(capability_id, request).catch((error) => Promise.reject(failureOf(error)));
  },
});

export const listCapabilities = defineTool({
  name: 'dashclaw_capabilities_list',
  title: 'List capabilities',
  description: 'List the registered APIs that dashclaw_invoke can call, with their inputs and risk.',
  effect: 'reads',
  input: z.object({
    category: z.string().optional(),
    risk_level: optional('low, medium, high or critical.'),
    search: optional('Text to look for.'),
    limit,
  }),
  output: { capabilities: rows },
  run: (query, { client }) => client.capabilities.list(query as CapabilityQuery),
});
