import { type Fields, isFields, optionalText, unpacked } from '../hosts/payload.ts';
import { workingFolder } from '../hosts/tool-shapes.ts';
import { singleQuoted } from '../shell/quote.ts';
import type { RecordReader } from './record.ts';

interface Tool {
  name: unknown;
  input: unknown;
  folder?: unknown;
}

const SHELL_TOOLS = new Set<unknown>(['exec_command', 'shell', 'shell_command', 'container.exec']);
const PATCH_VERBS: Record<string, string> = { add: 'Add', delete: 'Delete', update: 'Update' };

/** A command may be recorded as its words, which mostly are `bash -lc SCRIPT`. */
function commandText(command: unknown): unknown {
  if (!Array.isArray(command)) return command;
  const words = command.map((word) => optionalText(word) ?? '');
  if (words.length === 3 && /(?:^|\/)(?:ba|z)?sh$/.test(words[0] ?? '') && /^-l?c$/.test(words[1] ?? ''))
    return words[2];
  return words.map(singleQuoted).join(' ');
}

const shell = (command: unknown, folder: unknown): Tool => ({
  name: 'Bash',
  input: { command: commandText(command) },
  folder,
});
const patch = (command: unknown): Tool => ({ name: 'apply_patch', input: { command } });

/** A call as the model made it. */
function calledTool({ type, name, namespace, input, arguments: packed, action }: Fields): Tool | undefined {
  if (type === 'local_shell_call' && isFields(action)) return shell(action.command, action.working_directory);
  // A code-mode script meets no hook. Its inner calls do, and have records of their own.
  if (type === 'custom_tool_call')
    return name === 'exec' ? undefined : name === 'apply_patch' ? patch(input) : { name, input };
  if (type !== 'function_call' || name === 'write_stdin') return undefined;
  const given = unpacked(packed);
  const fields = isFields(given) ? given : {};
  if (SHELL_TOOLS.has(name)) return shell(fields.cmd ?? fields.command, fields.workdir);
  if (name === 'apply_patch') return patch(fields.input);
  const prefix = (optionalText(namespace) ?? '').replace(/^(mcp__.*?)(?:__)?$/, '$1__');
  return { name: prefix + (optionalText(name) ?? ''), input: given };
}

/** A call that a code-mode script made. */
function innerTool({ id, type, command, cwd, changes, server, tool, arguments: input }: Fields): Tool | undefined {
  if (!optionalText(id)?.startsWith('exec-')) return undefined;
  if (type === 'CommandExecution')
    return shell(command, decodeURIComponent(optionalText(cwd)?.replace(/^file:\/\//, '') ?? ''));
  if (type === 'McpToolCall') return { name: `mcp__${optionalText(server)}__${optionalText(tool)}`, input };
  if (type !== 'FileChange' || !isFields(changes)) return undefined;
  const files = Object.entries(changes).map(
    ([path, change]) => `*** ${(isFields(change) && PATCH_VERBS[String(change.type)]) || 'Update'} File: ${path}\n`,
  );
  return patch(`*** Begin Patch\n${files.join('')}*** End Patch\n`);
}

export const codexCalls: RecordReader = ({ type, timestamp, payload }, sitting) => {
  if (!isFields(payload)) return [];
  if (type === 'session_meta') sitting.session ??= optionalText(payload.id);
  if (type === 'session_meta' || type === 'turn_context') sitting.cwd = optionalText(payload.cwd) ?? sitting.cwd;
  const item = isFields(payload.item) && payload.type === 'item_completed' ? payload.item : undefined;
  const tool = item ? innerTool(item) : type === 'response_item' ? calledTool(payload) : undefined;
  if (!tool) return [];
  const { id, call_id } = item ?? payload;
  const cwd = sitting.cwd && workingFolder(sitting.cwd, tool.folder);
  const hook = { hook_event_name: 'PreToolUse', cwd, tool_name: tool.name, tool_input: tool.input };
  return [{ key: `${optionalText(id)} ${optionalText(call_id)}`, at: timestamp, payload: hook }];
};
