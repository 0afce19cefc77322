import type { Action } from '../../call/call.ts';
import { MAX_HOLD_SECONDS } from '../../decision/asking.ts';
import { type HostCodec, UNWATCHED_SETTINGS } from '../host.ts';
import { namedEvents } from '../named-events.ts';
import { absolutePath, type Fields, firstOf, isFields, optionalText, requiredText, unpacked } from '../payload.ts';
import { askAsDenial, contextOf } from '../replies.ts';
import { edit, fetchUrl, loosePatch, other, read, search, shell, spawn, workingFolder, write } from '../tool-shapes.ts';
import { toolTable } from '../tool-table.ts';

const ID = 'cursor';
const MCP_PREFIX = 'MCP:';

const decodeListed = toolTable({
  Shell: shell('command'),
  Read: read('path'),
  Grep: search('path', 'glob'),
  Glob: other,
  Write: write('path', 'content'),
  StrReplace: edit('path'),
  Edit: edit('path'),
  EditNotebook: edit('target_notebook'),
  Delete: (input) => ({ kind: 'delete', path: requiredText(input, 'path') }),
  WebFetch: fetchUrl('url'),
  Task: spawn('subagent_type', 'prompt'),
});

function decodeTool(name: string, payload: Fields, cwd: string): Action {
  const input = unpacked(payload.tool_input);
  if (name.startsWith(MCP_PREFIX)) {
    const [tool = '', server = optionalText(payload.mcp_server_name) ?? ''] = name.split(':').slice(1).reverse();
    return { kind: 'mcp', server, tool, input };
  }
  if (name === 'ApplyPatch') return loosePatch(input);
  // Cursor's documentation leaves the name of the path argument open.
  const hasPath = isFields(input) && ('file_path' in input || 'target_file' in input);
  return decodeListed(name, hasPath ? { ...input, path: input.file_path ?? input.target_file } : input, cwd);
}

const decodeNamed = namedEvents({
  id: ID,
  events: {
    preToolUse: 'pre-tool',
    beforeShellExecution: 'pre-tool',
    beforeMCPExecution: 'pre-tool',
    beforeReadFile: 'pre-tool',
    postToolUse: 'post-tool',
    postToolUseFailure: 'post-tool',
    afterMCPExecution: 'other',
    beforeSubmitPrompt: 'prompt',
    sessionStart: 'session-start',
    sessionEnd: 'session-end',
    subagentStart: 'subagent-start',
    subagentStop: 'subagent-stop',
    stop: 'stop',
  },
  call(tool, payload, root) {
    const input = isFields(payload.tool_input) && tool === 'Shell' ? payload.tool_input : {};
    const cwd = workingFolder(root, input.working_directory || input.cwd || payload.call_folder);
    return { cwd, action: decodeTool(tool, payload, cwd) };
  },
});

/** The events that are about one kind of tool, in the words of `preToolUse`. */
function toolFields(payload: Fields): Fields {
  switch (payload.hook_event_name) {
    case 'beforeShellExecution':
      return { tool_name: 'Shell', tool_input: { command: payload.command } };
    case 'beforeReadFile':
      return { tool_name: 'Read', tool_input: { path: payload.file_path } };
    case 'beforeMCPExecution':
      return { tool_name: MCP_PREFIX + requiredText(payload, 'tool_name') };
    default:
      return {};
  }
}

export const cursor: HostCodec = {
  id: ID,
  // Cursor does not enforce an ask from `preToolUse`.
  asking: { prompts: false, maxHoldSeconds: MAX_HOLD_SECONDS },
  rewrites: { output: ({ failed, output }) => (!failed && output?.of?.action.kind === 'mcp' ? 'in-place' : undefined) },
  hearsAfterCalls: true,

  borrows: { from: 'claude-code', sent: (payload) => 'cursor_version' in payload || 'workspace_roots' in payload },

  decode(payload) {
    const name = requiredText(payload, 'hook_event_name');
    return decodeNamed({
      ...payload,
      ...toolFields(payload),
      hook_event_name: name.replace(/^./, (first) => first.toLowerCase()),
      session_id: payload.conversation_id ?? payload.session_id,
      // The payload's own `cwd` is often empty, and is the agent's choice when it is not.
      cwd: absolutePath(firstOf(payload.workspace_roots)) ?? payload.cwd,
      call_folder: payload.cwd,
      tool_output: unpacked(payload.tool_output),
    });
  },

  encode(kind, answer) {
    const { decision, message, notice } = askAsDenial(answer);
    if (decision === 'deny' && kind === 'prompt')
      return { exitCode: 0, stdout: JSON.stringify({ continue: false, user_message: message }), stderr: '' };
    if (decision === 'deny') {
      const stdout = JSON.stringify({ permission: 'deny', user_message: message, agent_message: message });
      return { exitCode: 2, stdout, stderr: `${message}\n` };
    }
    // Cursor takes silence for a failure. Its own approval step still follows an "allow".
    const allowed = { permission: 'allow', user_message: notice, agent_message: contextOf(answer) };
    // These events have no field for the user, so the agent is asked to pass the notice on.
    const context = [contextOf(answer), notice && `Tell the user: ${notice}`].filter(Boolean).join('\n') || undefined;
    const told = { additional_context: context, updated_mcp_tool_output: answer.output };
    const fields =
      kind === 'pre-tool' || kind === 'subagent-start' ? allowed : kind === 'prompt' ? { continue: true } : told;
    return { exitCode: 0, stdout: JSON.stringify(fields), stderr: '' };
  },

  ...UNWATCHED_SETTINGS,
};
