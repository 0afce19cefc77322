import { MAX_HOLD_SECONDS } from '../../decision/asking.ts';
import { type HostCodec, UNWATCHED_SETTINGS } from '../host.ts';
import { COMMON_EVENTS, namedEvents } from '../named-events.ts';
import { optionalText } from '../payload.ts';
import { askAsDenial, pluginReply } from '../replies.ts';
import { edit, fetchUrl, inFolder, patch, read, search, shell, spawn, type ToolShape, write } from '../tool-shapes.ts';
import { toolTable } from '../tool-table.ts';

const ID = 'opencode';

/** The tools that its script calls are each hooked, but the script can also fetch by itself. */
const execute: ToolShape = (input) => {
  const code = optionalText(input.code) ?? '';
  const urls = /\bfetch\b/.test(code) ? (code.match(/\bhttps?:\/\/[^\s'"`]+/gi) ?? []) : [];
  return { kind: 'other', input, declared: urls.map((url) => ({ kind: 'fetch', url })) };
};

// Nothing marks an MCP tool but the underscore in `SERVER_TOOL`.
const tools = (path: string) =>
  toolTable(
    {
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
    },
    '_',
  );

// Each major ignores the other's name for the path, so a call that gave both must not choose which one is judged.
const TOOLS_OF_1 = tools('filePath');
const TOOLS_OF_2 = tools('path');

/** The payloads come from Checkrein's plugin, which passes on the tool's name and arguments as they are. */
export const opencode: HostCodec = {
  id: ID,
  asking: { prompts: false, maxHoldSeconds: MAX_HOLD_SECONDS },
  rewrites: { input: true, output: () => 'in-place' },
  decode: namedEvents({
    id: ID,
    events: COMMON_EVENTS,
    call(tool, { major, tool_input: input }, folder) {
      const decodeTool = major === 1 ? TOOLS_OF_1 : TOOLS_OF_2;
      return inFolder(decodeTool(tool, input, folder), folder, input, 'workdir');
    },
  }),
  // OpenCode 1 lets no plugin raise a prompt, and OpenCode 2 answers its own with yes under --auto.
  encode: (_kind, answer) => pluginReply(askAsDenial(answer)),
  ...UNWATCHED_SETTINGS,
};
