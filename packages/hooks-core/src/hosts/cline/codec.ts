import { type HostCodec, UNWATCHED_SETTINGS } from '../host.ts';
import { namedEvents } from '../named-events.ts';
import { type Fields, firstOf, idFromArguments, isFields, requiredText } from '../payload.ts';
import { askAsDenial, fullText } from '../replies.ts';
import { decodeTool } from './tools.ts';

const ID = 'cline';

const decodeNamed = namedEvents({
  id: ID,
  // The editor extension's names, then the command line's.
  events: {
    PreToolUse: 'pre-tool',
    PostToolUse: 'post-tool',
    UserPromptSubmit: 'prompt',
    TaskStart: 'session-start',
    TaskResume: 'session-start',
    TaskComplete: 'stop',
    TaskCancel: 'stop',
    tool_call: 'pre-tool',
    tool_result: 'post-tool',
    prompt_submit: 'prompt',
    agent_start: 'session-start',
    agent_resume: 'session-start',
    agent_end: 'stop',
    agent_abort: 'stop',
    session_shutdown: 'session-end',
  },
  call: (tool, payload, cwd) => ({ action: decodeTool(tool, payload.tool_input, cwd) }),
});

/** The command line gives the arguments as they are. The extension turns each into text, and gives no call id. */
function toolFields(payload: Fields): Fields {
  const call = payload.tool_call ?? payload.tool_result;
  if (isFields(call))
    return { tool_name: call.name, tool_input: call.input, tool_use_id: call.id, tool_response: call.output };
  const use = payload.preToolUse ?? payload.postToolUse;
  if (!isFields(use)) return {};
  return {
    tool_name: use.toolName ?? use.tool,
    tool_input: use.parameters,
    tool_response: use.result,
    tool_use_id: idFromArguments(use.parameters),
  };
}

export const cline: HostCodec = {
  id: ID,
  // The editor extension waits a fixed 30 seconds for a hook, and then runs the call.
  asking: { prompts: false, maxHoldSeconds: 15 },

  decode: (payload) =>
    decodeNamed({
      hook_event_name: requiredText(payload, 'hookName'),
      session_id: (isFields(payload.sessionContext) && payload.sessionContext.rootSessionId) || payload.taskId,
      cwd: firstOf(payload.workspaceRoots),
      ...(payload.parent_agent_id ? { agent_id: payload.agent_id, agent_type: 'subagent' } : {}),
      prompt: isFields(payload.userPromptSubmit) ? payload.userPromptSubmit.prompt : undefined,
      ...toolFields(payload),
    }),

  encode(kind, answer) {
    // Cline reads `review`, its word for an ask, and then runs the call.
    const { decision, message } = askAsDenial(answer);
    const context = fullText(answer) || undefined;
    const fields =
      decision === 'deny' ? { cancel: true, errorMessage: message } : { cancel: false, contextModification: context };
    // Only the JSON counts. An exit code blocks nothing.
    return { exitCode: 0, stdout: JSON.stringify(kind === 'pre-tool' || context ? fields : {}), stderr: '' };
  },

  ...UNWATCHED_SETTINGS,
};
