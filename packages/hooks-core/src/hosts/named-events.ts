// The payload that most hosts have in common: `hook_event_name`, `session_id`, `cwd`, `tool_name`, `tool_input`.

import type { Call } from '../call/call.ts';
import { type ToolResult, toolResult } from '../session/result.ts';
import type { HookContext, HookEvent } from './host.ts';
import { absolutePath, type Fields, isFields, optionalText, PayloadError, requiredText } from './payload.ts';

export type EventKinds = Record<string, HookEvent['kind']>;

interface Dialect {
  id: string;
  events: EventKinds;
  /** What the call does, and any other part of it that this host tells in its own way. */
  call(tool: string, payload: Fields, cwd: string): Pick<Call, 'action'> & Partial<Call>;
}

/** Claude Code's names for the events, which other hosts have taken up. */
export const COMMON_EVENTS: EventKinds = {
  PreToolUse: 'pre-tool',
  PostToolUse: 'post-tool',
  PostToolUseFailure: 'post-tool',
  UserPromptSubmit: 'prompt',
  SessionStart: 'session-start',
  SessionEnd: 'session-end',
  SubagentStart: 'subagent-start',
  SubagentStop: 'subagent-stop',
  Stop: 'stop',
  PermissionRequest: 'other',
  PermissionDenied: 'other',
};

function decodeCall({ id, call }: Dialect, payload: Fields, { session, cwd, subagent }: HookContext): Call {
  const tool = requiredText(payload, 'tool_name');
  if (tool === '') throw new PayloadError('"tool_name" is empty');
  if (cwd === undefined)
    throw new PayloadError('it names no absolute working folder, as when an editor has no folder open');
  const turn = optionalText(payload.prompt_id ?? payload.turn_id);
  const who = subagent ? { agent: `${id}/${subagent.type ?? subagent.id}`, parent: id } : { agent: id };
  return { ...who, subagent, turn, session, cwd, tool, ...call(tool, payload, cwd) };
}

function contextOf(payload: Fields): HookContext {
  const id = optionalText(payload.agent_id);
  return {
    session: optionalText(payload.session_id) ?? '',
    cwd: absolutePath(payload.cwd),
    subagent: id ? { id, type: optionalText(payload.agent_type) } : undefined,
    usageFile: absolutePath(payload.agent_transcript_path ?? payload.transcript_path),
  };
}

/** A call that has run must not make its result unreadable. */
function callBehind(dialect: Dialect, payload: Fields, context: HookContext): Call | undefined {
  try {
    return decodeCall(dialect, payload, context);
  } catch (error) {
    if (error instanceof PayloadError) return undefined;
    throw error;
  }
}

function resultOf(payload: Fields, response: unknown, failed: boolean): ToolResult {
  const { tool_input: input, tool_name: tool } = payload;
  const background =
    (isFields(response) && response.status === 'async_launched') ||
    (isFields(input) && (input.run_in_background === true || input.mode === 'background')) ||
    /spawn/.test(optionalText(tool) ?? '');
  return { ...toolResult(response, failed), background };
}

export function namedEvents(dialect: Dialect): (payload: Fields) => HookEvent {
  const kinds = new Map(Object.entries(dialect.events));
  return (payload) => {
    const kind = kinds.get(requiredText(payload, 'hook_event_name'));
    const context = contextOf(payload);
    const callId = optionalText(payload.tool_use_id);
    const parentCallId = optionalText(payload.parent_tool_use_id);
    const transcript = absolutePath(payload.transcript_path);
    if (kind === 'pre-tool') {
      const call = decodeCall(dialect, payload, context);
      return { kind, ...context, call, callId, parentCallId, transcript, input: payload.tool_input };
    }
    if (kind === 'prompt') return { kind, ...context, text: optionalText(payload.prompt) };
    if (kind === 'post-tool') {
      const failed = payload.hook_event_name === 'PostToolUseFailure';
      const of = callBehind(dialect, payload, context);
      const value = payload.tool_response ?? payload.tool_result ?? payload.tool_output ?? payload.error;
      const call = callId === undefined ? of : undefined;
      return {
        kind,
        ...context,
        callId,
        call,
        failed,
        result: resultOf(payload, value, failed),
        output: { value, of },
      };
    }
    if (!kind && 'tool_input' in payload) throw new PayloadError('it holds a tool call under an unknown event name');
    return { kind: kind ?? 'other', ...context };
  };
}
