import { type Act, ApiError, ConnectionError } from '@checkrein/sdk';
import { messageOf } from '@checkrein/sdk/printable';
import * as z from 'zod';
import { act, agentId, defineTool, optional, required, row, rows, sessionId } from './tool.ts';

const MAX_CONTENT = 50_000;

/** The fields by which a guard call and its record are known for the same action. */
const intent = {
  action_type: required('The kind of action, such as deploy, migrate or send_email.'),
  declared_goal: required('What the action is for, in one sentence.'),
  agent_id: agentId,
  confidence: z.int().optional().describe('0 to 100: how sure you are that it will succeed.'),
  systems_touched: z.array(z.string()).optional().describe('Such as "production" or "stripe".'),
  reversible: z.boolean().optional().describe('Whether it can be undone.'),
  act,
  approval_wait_seconds: z.int().default(300).describe('How long you will wait if it needs approval.'),
};
const riskScore = z.int().describe('0 (harmless) to 100 (severe and irreversible).');

/** A refused request is no outage, or an oversized act would get past the guard. */
const isOutage = (error: unknown) =>
  error instanceof ConnectionError || (error instanceof ApiError && error.status >= 500);

export const guard = defineTool({
  name: 'dashclaw_guard',
  title: 'Check an action',
  description:
    'Check a risky action against policy before you take it. On allow or warn, go on. On block, do not take it by any ' +
    'means. On require_approval, pass action_id to dashclaw_wait_for_approval. Give `act` whenever you can.',
  effect: 'records',
  input: z.object({
    ...intent,
    risk_score: riskScore,
    target: optional('The path, URL or resource that it acts on.'),
    write_paths: z.array(z.string()).optional().describe('Up to 100 files that it writes.'),
    content: optional('The text that it sends or writes, to be scanned for secrets.'),
    tool_name: optional('The tool that will take the action.'),
    session_id: sessionId,
  }),
  output: {
    decision: z.string(),
    decision_id: z.string(),
    action_id: z.string(),
    reasons: z.array(z.string()),
    findings: rows,
    degraded: z.boolean(),
  },
  async run({ tool_name, content, ...input }, { client, conversation, agentFor, cwd, failsOpen }) {
    const request = {
      ...conversation.inSession(input),
      agent_id: agentFor(input.agent_id),
      act: input.act as Act | undefined,
      content: content?.slice(0, MAX_CONTENT).replace(/\p{Cs}$/u, ''),
      tool: tool_name ? { name: tool_name } : undefined,
      cwd,
    };
    if (input.confidence !== undefined) conversation.noteConfidence(request, input.confidence);
    try {
      const response = await client.guard(request);
      if (typeof response.decision !== 'string') throw new Error('The reply holds no decision');
      return response;
    } catch (error) {
      const allows = failsOpen && isOutage(error);
      return {
        decision: allows ? 'allow' : 'block',
        degraded: true,
        reason: `The action could not be checked. ${messageOf(error)}`,
        guidance: allows
          ? 'DASHCLAW_GUARD_UNAVAILABLE_POLICY lets it go on. Tell the user that it was not checked.'
          : 'Do not take the action. Correct the request if the reason names a field, or else tell the user.',
      };
    }
  },
});

export const record = defineTool({
  name: 'dashclaw_record',
  title: 'Record an action',
  description:
    'Put an action on the ledger. Give action_id to close one that is recorded already, such as one that was approved. ' +
    'The status pending_approval asks a person first.',
  effect: 'records',
  input: z.object({
    ...intent,
    status: z.enum(['running', 'completed', 'failed', 'pending_approval']),
    action_id: optional('The action to close. Then only status, output_summary and error_message are stored.'),
    risk_score: riskScore.default(30),
    reasoning: optional('Why you chose this action.'),
    output_summary: optional('What came of it.'),
    error_message: optional('Why it failed.'),
    tokens_in: z.int().optional(),
    tokens_out: z.int().optional(),
    model: z.string().optional(),
    cost_estimate: z.number().optional().describe('In US dollars.'),
    session_id: sessionId,
    plan_step_id: optional('The approved plan step that this carries out.'),
    deviation_note: optional('How and why it departs from the plan.'),
  }),
  output: { action: row, action_id: z.string(), recorded: z.boolean() },
  async run({ action_id, ...input }, { client, conversation, agentFor, cwd }) {
    const { status, output_summary, error_message } = input;
    try {
      if (action_id) return await client.actions.update(action_id, { status, output_summary, error_message });
      const action = { ...input, agent_id: agentFor(input.agent_id), act: input.act as Act | undefined, cwd };
      const stated = conversation.takeConfidence(action);
      return await client.actions.create({
        ...conversation.inSession(action),
        confidence: input.confidence ?? stated,
      });
    } catch (error) {
      const refusal = error instanceof ApiError ? error.body : undefined;
      const guidance = refusal?.decision
        ? 'Policy blocks this action. Do not take it.'
        : 'The ledger has not confirmed this record. Do not report it as recorded.';
      return { ...refusal, recorded: false, error: messageOf(error), guidance, ...(action_id && { action_id }) };
    }
  },
});

export const waitForApproval = defineTool({
  name: 'dashclaw_wait_for_approval',
  title: 'Wait for approval',
  description:
    'Wait until a person answers a held action. Go on only if `approved` is true. If `action.original_act` is set, the ' +
    'person edited the act: take `action.act` in its place. After a timeout you may wait again.',
  effect: 'reads',
  waits: true,
  input: z.object({
    action_id: required('The held action.'),
    timeout_seconds: z.number().min(0).default(300),
    poll_interval_seconds: z.number().optional().describe('Has no effect: the answer is pushed.'),
  }),
  output: {
    approved: z.boolean(),
    denied: z.boolean(),
    expired: z.boolean(),
    timed_out: z.boolean(),
    action: row,
    waited_seconds: z.number(),
  },
  async run({ action_id, timeout_seconds }, { client, signal }) {
    const started = performance.now();
    const result = await client.waitForApproval(action_id, { waitMs: timeout_seconds * 1000, signal }).then(
      ({ state, action }) =>
        state === 'pending'
          ? { approved: false, timed_out: true, action, status_confirmed: true }
          : {
              approved: state === 'approved',
              denied: state === 'denied',
              ...(state === 'expired' && { expired: true }),
              denial_reason: state === 'approved' ? null : action.error_message,
              action,
            },
      (error) => ({ approved: false, error: messageOf(error), status_confirmed: false }),
    );
    return { ...result, waited_seconds: Math.round((performance.now() - started) / 1000) };
  },
});
