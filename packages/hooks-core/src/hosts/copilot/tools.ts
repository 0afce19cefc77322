import type { Action } from '../../call/call.ts';
import { isFields, optionalText } from '../payload.ts';
import {
  allOf,
  edit,
  fetchUrl,
  loosePatch,
  other,
  powerShell,
  read,
  search,
  shell,
  spawn,
  type ToolShape,
  write,
} from '../tool-shapes.ts';
import { toolTable } from '../tool-table.ts';

const view = read('path');
const create = write('path', 'file_text');
const replace = edit('path', 'old_str', 'new_str');
const searchOne = search('path', 'glob');

const grep: ToolShape = (input, cwd) =>
  allOf(
    [input.paths ?? input.path].flat().map((path) => searchOne({ ...input, path }, cwd)),
    input,
  );

/** Older models get one tool for all three, chosen by `command`. */
const editor: ToolShape = (input, cwd) =>
  (input.command === 'view' ? view : input.command === 'create' ? create : replace)(input, cwd);

const decodeListed = toolTable({
  bash: shell('command'),
  powershell: powerShell,
  write_bash: (input) => ({ kind: 'shell', command: (optionalText(input.input) ?? '').replaceAll('{enter}', '\n') }),
  view,
  create,
  edit: replace,
  str_replace_editor: editor,
  grep,
  rg: grep,
  glob: other,
  web_fetch: fetchUrl('url'),
  task: spawn('agent_type', 'prompt'),
});

/** Only MCP tools have a hyphen: `SERVER-TOOL`. Either part may hold more, but a snake-case tool holds none. */
const MCP_NAME = /^(?:(.+)-([^-_]*_[^-]*)|([^-]+)-(.+))$/;

export function decodeTool(name: string, input: unknown, cwd: string): Action {
  if (name === 'apply_patch') return loosePatch(input);
  const [server, tool] = MCP_NAME.exec(name.slice(0, 256))?.slice(1).filter(Boolean) ?? [];
  return server && tool ? { kind: 'mcp', server, tool, input } : decodeListed(name, input, cwd);
}

const OWN_NAMES = new Map(
  Object.entries({
    Bash: 'bash',
    Read: 'view',
    Write: 'create',
    Grep: 'grep',
    Glob: 'glob',
    WebFetch: 'web_fetch',
    Agent: 'task',
  }),
);

/** Copilot renames its tools for a Claude Code hook. An approval has to match whichever hook asks. */
export function ownName(name: string, input: unknown): string {
  if (name !== 'Edit') return OWN_NAMES.get(name) ?? name;
  if (!isFields(input) || !('path' in input)) return 'apply_patch';
  return 'command' in input ? 'str_replace_editor' : 'edit';
}
