import { type HookEvent, type HostCodec, UNWATCHED_SETTINGS } from '../host.ts';
import { absolutePath, type Fields, isFields, optionalText, PayloadError, requiredText } from '../payload.ts';
import { fullText, SILENCE } from '../replies.ts';
import { edit, read, shell, type ToolShape } from '../tool-shapes.ts';

const ID = 'windsurf';

/** Each kind of tool has a `pre_` and a `post_` event of its own. */
const TOOLS = new Map<string, ToolShape>([
  ['run_command', shell('command_line')],
  ['read_code', read('file_path')],
  ['write_code', edit('file_path')],
  [
    'mcp_tool_use',
    (info) => ({
      kind: 'mcp',
      server: requiredText(info, 'mcp_server_name'),
      tool: requiredText(info, 'mcp_tool_name'),
      input: info.mcp_tool_arguments,
    }),
  ],
]);

const OTHER_EVENTS = new Map<string, 'prompt' | 'stop'>([
  ['pre_user_prompt', 'prompt'],
  ['post_cascade_response', 'stop'],
]);

/** No payload names the workspace, but hooks are started in its root. */
function decode(payload: Fields, workspace?: string): HookEvent {
  const name = requiredText(payload, 'agent_action_name');
  const session = optionalText(payload.trajectory_id) ?? '';
  const [, when, tool = ''] = /^(pre|post)_(.+)$/.exec(name) ?? [];
  const shape = TOOLS.get(tool);
  if (when === 'post') return { kind: shape ? 'post-tool' : (OTHER_EVENTS.get(name) ?? 'other'), session };
  if (!shape) {
    const kind = OTHER_EVENTS.get(name);
    const text = isFields(payload.tool_info) ? optionalText(payload.tool_info.user_prompt) : undefined;
    if (kind) return kind === 'prompt' ? { kind, session, text } : { kind, session };
    throw new PayloadError('its event name is unknown');
  }
  const info = payload.tool_info;
  if (!isFields(info)) throw new PayloadError('"tool_info" is missing or is not an object');
  const cwd = absolutePath(info.cwd) ?? workspace ?? '/';
  const call = { agent: ID, session, cwd, tool, action: shape(info, cwd) };
  return { kind: 'pre-tool', session, cwd: workspace ?? cwd, call };
}

export const windsurf: HostCodec = {
  id: ID,
  // Its timeout for hooks is not documented, and a hook that it gave up on would let the call run.
  asking: { prompts: false, maxHoldSeconds: 20 },
  decode,

  // The exit code is all that Windsurf acts on. It shows standard error to the agent and standard output to the person.
  encode(_, answer) {
    const { decision, message, notice } = answer;
    if (decision === 'ask' || decision === 'deny') return { exitCode: 2, stdout: notice ?? '', stderr: `${message}\n` };
    return { ...SILENCE, stdout: fullText(answer) };
  },

  ...UNWATCHED_SETTINGS,
};
