import type { Action } from '../../call/call.ts';
import { singleQuoted } from '../../shell/quote.ts';
import { isFields, optionalText, PayloadError, requiredText, unpacked } from '../payload.ts';
import { allOf, edit, fetchUrl, loosePatch, other, read, search, shell, spawn, write } from '../tool-shapes.ts';
import { toolTable } from '../tool-table.ts';

const decodeListed = toolTable(
  {
    // The editor extension's tools.
    execute_command: shell('command'),
    read_file: read('path'),
    search_files: search('path', 'file_pattern'),
    write_to_file: (input, cwd) => write('path' in input ? 'path' : 'absolutePath', 'content')(input, cwd),
    new_rule: write('path', 'content'),
    replace_in_file: (input, cwd) => edit('path' in input ? 'path' : 'absolutePath', 'before', 'diff')(input, cwd),
    web_fetch: fetchUrl('url'),
    browser_action: (input, cwd) => (input.url ? fetchUrl('url') : other)(input, cwd),
    use_mcp_tool: (input) => ({
      kind: 'mcp',
      server: requiredText(input, 'server_name'),
      tool: requiredText(input, 'tool_name'),
      input: unpacked(input.arguments),
    }),
    // The command line's.
    editor: edit('path', 'old_text', 'new_text'),
    spawn_agent: spawn('type', 'task'),
  },
  '__',
);

const quoted = (word: unknown) => singleQuoted(requiredText({ word }, 'word'));

/** A tool that takes a list. Cline accepts it bare, under any of `keys`, or as a single item. */
interface ListTool {
  keys: string[];
  action(item: string): Action;
}

const LIST_TOOLS = new Map<string, ListTool>([
  ['run_commands', { keys: ['commands', 'command', 'cmd'], action: (command) => ({ kind: 'shell', command }) }],
  [
    'read_files',
    {
      keys: ['files', 'file_paths', 'paths', 'path', 'file_path', 'filePath'],
      action: (path) => ({ kind: 'read', path }),
    },
  ],
  ['fetch_web_content', { keys: ['requests', 'url'], action: (url) => ({ kind: 'fetch', url }) }],
]);

const MAX_LIST_DEPTH = 4;

function itemsOf(value: unknown, keys: string[], depth = 0): string[] {
  const list = typeof value === 'string' && value.startsWith('[') ? unpacked(value) : value;
  if (typeof list === 'string') return [list];
  if (depth < MAX_LIST_DEPTH) {
    if (Array.isArray(list)) return list.flatMap((item) => itemsOf(item, keys, depth + 1));
    const given = isFields(list) ? keys.filter((key) => list[key] !== undefined) : [];
    if (isFields(list) && given.length > 0) {
      return given.flatMap((key) => {
        const program = key === 'command' && optionalText(list.command);
        if (!program || !Array.isArray(list.args)) return itemsOf(list[key], keys, depth + 1);
        return [program, ...list.args.map(quoted)].join(' ');
      });
    }
  }
  throw new PayloadError(`"${keys[0]}" is missing or holds something that is not text`);
}

export function decodeTool(name: string, input: unknown, cwd: string): Action {
  const listTool = LIST_TOOLS.get(name);
  if (listTool) return allOf(itemsOf(input, listTool.keys).map(listTool.action), input);
  return name === 'apply_patch' ? loosePatch(input) : decodeListed(name, input, cwd);
}
