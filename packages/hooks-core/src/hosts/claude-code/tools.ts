import type { Action } from '../../call/call.ts';
import { type Fields, isFields, optionalText, PayloadError, requiredText } from '../payload.ts';

type Decoder = (input: Fields, cwd: string) => Action;

const shell: Decoder = (input) => ({ kind: 'shell', command: requiredText(input, 'command') });
const other: Decoder = (input) => ({ kind: 'other', input });
const spawn: Decoder = (input) => ({
  kind: 'spawn',
  type: optionalText(input.subagent_type),
  prompt: optionalText(input.prompt),
});

function edit(path: string, edits: readonly unknown[]): Action {
  const joined = (key: string) => edits.map((one) => (isFields(one) && optionalText(one[key])) || '').join('\n');
  return { kind: 'edit', path, before: joined('old_string'), after: joined('new_string') };
}

/** A filter that names one file, such as `.env` or `.env*`, makes the search a read of that file. */
function search(input: Fields, cwd: string): Action {
  const path = optionalText(input.path) || cwd;
  const name = /^(?:\*\*\/)?\*?([^*?[{!,\s]+)\*?$/.exec(optionalText(input.glob) ?? '')?.[1];
  return { kind: 'read', path: name ? `${path}/${name}` : path };
}

const DECODERS = new Map<string, Decoder>(
  Object.entries({
    Bash: shell,
    PowerShell: (input) => ({ kind: 'shell', command: requiredText(input, 'command'), shell: 'powershell' }),
    Read: (input) => ({ kind: 'read', path: requiredText(input, 'file_path') }),
    NotebookRead: (input) => ({ kind: 'read', path: requiredText(input, 'notebook_path') }),
    Grep: search,
    // It lists names and shows no file's content.
    Glob: other,
    Write: (input) => ({ kind: 'write', path: requiredText(input, 'file_path'), content: optionalText(input.content) }),
    Edit: (input) => edit(requiredText(input, 'file_path'), [input]),
    MultiEdit: (input) => edit(requiredText(input, 'file_path'), Array.isArray(input.edits) ? input.edits : []),
    NotebookEdit: (input) => ({
      kind: 'edit',
      path: requiredText(input, 'notebook_path'),
      after: optionalText(input.new_source),
    }),
    WebFetch: (input) => ({ kind: 'fetch', url: requiredText(input, 'url') }),
    Agent: spawn,
    Task: spawn,
    // Their `command` is a slash command.
    SlashCommand: other,
    Skill: other,
  } satisfies Record<string, Decoder>),
);

const MCP_PREFIX = 'mcp__';

function mcp(name: string, input: unknown): Action {
  const [server = '', ...tool] = name.slice(MCP_PREFIX.length).split('__');
  return { kind: 'mcp', server, tool: tool.join('__'), input };
}

export function decodeTool(name: string, input: unknown, cwd: string): Action {
  if (name.startsWith(MCP_PREFIX)) return mcp(name, input);
  const decoder = DECODERS.get(name);
  if (isFields(input)) {
    // Monitor runs a command too, and so may tools that are newer than this list.
    return (decoder ?? (input.command === undefined ? other : shell))(input, cwd);
  }
  if (decoder) throw new PayloadError('"tool_input" is missing or is not an object');
  return { kind: 'other', input };
}
