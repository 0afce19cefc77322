import { MAX_HOLD_SECONDS } from '../../decision/asking.ts';
import { type HostCodec, UNWATCHED_SETTINGS } from '../host.ts';
import { COMMON_EVENTS, namedEvents } from '../named-events.ts';
import { isFields } from '../payload.ts';
import { pluginReply } from '../replies.ts';
import { edit, fetchUrl, inFolder, patch, read, search, shell, spawn, write } from '../tool-shapes.ts';
import { toolTable } from '../tool-table.ts';

const ID = 'openclaw';

const decodeTool = toolTable(
  {
    exec: shell('command'),
    bash: shell('command'),
    read: read('path'),
    grep: search('path', 'glob'),
    write: write('path', 'content'),
    edit: edit('path', 'oldText', 'newText'),
    apply_patch: patch('input'),
    web_fetch: fetchUrl('url'),
    sessions_spawn: spawn('agentId', 'task'),
  },
  '__',
);

/** The payloads come from Checkrein's plugin, which passes on the tool's name and arguments as they are. */
export const openclaw: HostCodec = {
  id: ID,
  asking: { prompts: true, maxHoldSeconds: MAX_HOLD_SECONDS },
  decode: namedEvents({
    id: ID,
    events: COMMON_EVENTS,
    call(tool, { tool_input: input, tool_kind }, folder) {
      // In code mode `exec` takes JavaScript that can only call other tools, and each of those calls is hooked.
      if (tool_kind === 'code_mode_exec') return { action: { kind: 'other', input } };
      // The file tools also take Claude Code's name for the path.
      const isFileTool = !tool.includes('__') && isFields(input) && 'file_path' in input;
      const action = decodeTool(tool, isFileTool ? { path: input.file_path, ...input } : input, folder);
      // Nothing tells which program gets what the `process` tool types, so that text cannot be judged.
      return action.kind === 'shell'
        ? { ...inFolder(action, folder, input, 'workdir'), unguardedInput: true }
        : { action };
    },
  }),
  encode: (_kind, answer) => pluginReply(answer),
  ...UNWATCHED_SETTINGS,
};
