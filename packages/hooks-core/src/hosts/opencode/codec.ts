import type { Action } from '../../call/call.ts';
import { MAX_HOLD_SECONDS } from '../../decision/asking.ts';
import { type HostCodec, UNWATCHED_SETTINGS } from '../host.ts';
import { COMMON_EVENTS, namedEvents } from '../named-events.ts';
import { type Fields, isFields, optionalText } from '../payload.ts';
import { askAsDenial, pluginReply } from '../replies.ts';
import {
  edit,
  fetchUrl,
  patch,
  read,
  search,
  shell,
  spawn,
  type ToolShape,
  workingFolder,
  write,
} from '../tool-shapes.ts';
import { toolTable } from '../tool-table.ts';

const ID = 'opencode';

/** The tools that its script calls are each hooked, but the script can also fetch by itself. */
const execute: ToolShape = (input) => {
  const code = optionalText(input.code) ?? '';
  const urls = /\bfetch\b/.test(code) ? (code.match(/\bhttps?:\/\/[^\s'"`]+/gi) ?? []) : [];
  return { kind: 'other', input, declared: urls.map((url) => ({ kind: 'fetch', url })) };
};

const tools = (path: string) =>
  toolTable({
    bash: shell('command'),
    shell: shell('command'),
    read: read(path),
    write: write(path, 'content'),
    edit: edit(path, 'oldString', 'newString'),
    multiedit: edit(path, 'oldString', 'newString'),
    apply_patch: patch('patchText'),
    patch: patch('patchText'),
    grep: search('path', 'include'),
    webfetch: fetchUrl('url'),
    task: spawn('subagent_type', 'prompt'),
    subagent: spawn('agent', 'prompt'),
    execute,
  });

// Each major ignores the other's name for the path, so a call that gave both must not choose which one is judged.
const TOOLS_OF_1 = tools('filePath');
const TOOLS_OF_2 = tools('path');

function decodeTool(name: string, { major, tool_input: input }: Fields, cwd: string): Action {
  // Nothing marks an MCP tool but the underscore in `SERVER_TOOL`.
  const cut = name === 'apply_patch' ? -1 : name.indexOf('_');
  if (cut > 0) return { kind: 'mcp', server: name.slice(0, cut), tool: name.slice(cut + 1), input };
  return (major === 1 ? TOOLS_OF_1 : TOOLS_OF_2)(name, input, cwd);
}

/** The payloads come from Checkrein's plugin, which passes on the tool's name and arguments as they are. */
export const opencode: HostCodec = {
  id: ID,
  asking: { prompts: false, maxHoldSeconds: MAX_HOLD_SECONDS },
  decode: namedEvents({
    id: ID,
    events: COMMON_EVENTS,
    call(tool, payload, folder) {
      const action = decodeTool(tool, payload, folder);
      const input = payload.tool_input;
      return {
        action,
        cwd: action.kind === 'shell' && isFields(input) ? workingFolder(folder, input.workdir) : folder,
      };
    },
  }),
  // OpenCode 1 lets no plugin raise a prompt, and OpenCode 2 answers its own with yes under --auto.
  encode: (_kind, answer) => pluginReply(askAsDenial(answer)),
  ...UNWATCHED_SETTINGS,
};
