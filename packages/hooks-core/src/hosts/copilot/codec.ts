import { MAX_HOLD_SECONDS } from '../../decision/asking.ts';
import { type HookAnswer, type HookEvent, type HostCodec, UNWATCHED_SETTINGS } from '../host.ts';
import { COMMON_EVENTS, namedEvents } from '../named-events.ts';
import { type Fields, idFromArguments, isFields, optionalText, unpacked } from '../payload.ts';
import { fullText, SILENCE } from '../replies.ts';
import { decodeTool, ownName } from './tools.ts';

const ID = 'copilot';

const decodeNamed = namedEvents({
  id: ID,
  events: { ...COMMON_EVENTS, Other: 'other' },
  call(name, { tool_input: input }, cwd) {
    const tool = ownName(name, input);
    return { tool, action: decodeTool(tool, input, cwd) };
  },
});

/** Copilot's own dialect names no event, so each is known by a field that the ones after it lack. */
const TELLTALES = Object.entries({
  toolResult: 'PostToolUse',
  toolInput: 'Other',
  toolName: 'PreToolUse',
  toolArgs: 'PreToolUse',
  transformedPrompt: 'Other',
  prompt: 'UserPromptSubmit',
  source: 'SessionStart',
  reason: 'SessionEnd',
  response: 'SubagentStop',
  agentName: 'SubagentStart',
  stopReason: 'Stop',
});

function eventName(payload: Fields): string | undefined {
  if ('toolName' in payload && 'error' in payload) return 'PostToolUseFailure';
  return TELLTALES.find(([field]) => field in payload)?.[1];
}

/** The payload as Copilot words it for a Claude Code hook. */
function inClaudeDialect(payload: Fields): Fields {
  if ('hook_event_name' in payload) return payload;
  return {
    hook_event_name: eventName(payload),
    session_id: payload.sessionId,
    cwd: payload.cwd,
    tool_name: payload.toolName,
    tool_input: payload.toolArgs,
    tool_response: payload.toolResult ?? payload.error,
    prompt: payload.prompt,
    agent_id: payload.agentId,
    agent_type: payload.agentType,
    parent_agent_id: payload.parentAgentId,
  };
}

function replyFields(kind: HookEvent['kind'], answer: HookAnswer): object {
  const { decision, message, notice, output } = answer;
  if (kind === 'prompt' && decision === 'deny') return { decision: 'block', reason: message };
  // An explicit "allow" would skip the host's prompt, and even the user's own deny rules.
  if (decision === 'ask' || decision === 'deny') {
    return {
      permissionDecision: decision,
      permissionDecisionReason: message,
      additionalContext: notice,
    };
  }
  const modifiedResult = output === undefined ? undefined : { resultType: 'success', textResultForLlm: output };
  return { additionalContext: fullText(answer) || undefined, modifiedResult };
}

export const copilot: HostCodec = {
  id: ID,
  asking: { prompts: true, maxHoldSeconds: MAX_HOLD_SECONDS },
  // It also takes new arguments, but then shows them to the model as the model's own.
  rewrites: { output: ({ failed }) => (failed ? undefined : 'in-place') },

  borrows: {
    from: 'claude-code',
    sent: (payload) => 'timestamp' in payload && !('tool_use_id' in payload || 'permission_mode' in payload),
  },

  decode(original) {
    const payload = inClaudeDialect(original);
    const input = unpacked(payload.tool_input);
    const event = decodeNamed({
      ...payload,
      // A subagent has a session id of its own, but works in its parent's project.
      session_id: optionalText(payload.parent_agent_id) ?? payload.session_id,
      tool_input: input,
      tool_use_id: idFromArguments(input),
    });
    const { timestamp } = original;
    if (event.kind === 'pre-tool')
      event.batch = typeof timestamp === 'number' ? timestamp : Date.parse(optionalText(timestamp) ?? '');
    if (event.kind === 'post-tool' && isFields(event.output?.value))
      event.output.value = event.output.value.textResultForLlm ?? event.output.value.text_result_for_llm;
    return event;
  },

  encode(kind, answer) {
    const stdout = JSON.stringify(replyFields(kind, answer));
    // On exit code 2 the model would not be told the reason.
    return stdout === '{}' ? SILENCE : { ...SILENCE, stdout };
  },

  ...UNWATCHED_SETTINGS,
};
